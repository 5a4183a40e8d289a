"""The chance of winning from a score, fitted to games between equals.

The bots play by a rough model, which their networks were trained on. This corrects how sure of
itself that model is. ``python -m benchmarks.winning`` checks the figures here, and fits them anew.
"""

import numpy as np

from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.rule_columns import RuleColumns
from spades_desktop.bots.neural.scores import Standing
from spades_desktop.engine import Rules

# The weights of ``clues``, by the kind of game.
WEIGHTS = {
    "free": (1.08, 0.11, 0),
    "total": (0.88, 0.51, 0.38),
    "ten-for-200": (0.44, 0.28, 0),
    "suicide": (0.91, -0.06, 0),
    "whiz": (0.57, 0.31, 0),
    "mirror": (0.72, 0.06, 0),
    "solo": (0.91, 0.52, 0),
}
_LEAST_CHANCE = 1e-6


def kind_of(rules: Rules) -> str:
    """What most decides how wildly the score swings."""
    if not rules.partners:
        return "solo"
    if rules.contract == "total":
        return "total"
    return "ten-for-200" if rules.ten_for_200 and rules.bidding == "free" else rules.bidding


def clues(rules: RuleColumns, standing: Standing) -> Array:
    """``[clue, side, hand]``: the rough log odds, damped; those odds as the end nears; and
    whether the side may bid Blind Nil with an exchange, a step that the rough model smooths over.
    """
    logs = np.log(np.maximum(prospects(rules, standing).win_chance, _LEAST_CHANCE))
    odds = logs - logs.mean(axis=0)
    to_target = standing.score.max(axis=0) / rules.win_at
    to_floor = standing.score.min(axis=0) / np.minimum(rules.lose_at, -1)
    to_limit = standing.hands_played / rules.hand_limit
    progress = np.clip(np.maximum.reduce([to_target, to_floor, to_limit]), 0, 1)
    behind = standing.score.max(axis=0) - standing.score
    may_gamble = (behind >= rules.blind_nil_behind) & (rules.exchange > 0)
    return np.stack([np.arcsinh(odds), odds * progress, may_gamble])


def chances_from(weights: Array, found: Array) -> Array:
    odds = np.exp(np.tensordot(weights, found, axes=1))
    return np.asarray(odds / odds.sum(axis=0))


def win_chances(rules: Rules, columns: RuleColumns, standing: Standing) -> Array:
    """``[side, hand]``, for hands that are all under ``rules``."""
    rough = prospects(columns, standing)
    fitted = chances_from(np.array(WEIGHTS[kind_of(rules)]), clues(columns, standing))
    return np.where(rough.game_over, rough.win_chance, fitted)
