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
    "free": (1.08, 0.11, 0, 0),
    "comeback": (0.88, 0.51, 0.38, 0),
    "long-comeback": (0.49, 0.36, 0.37, 0),
    "nil-exchange": (1.89, -0.23, 0, 0),
    "ten-for-200": (0.63, 0.18, 0, 0),
    "suicide": (0.91, -0.06, 0, 0),
    "whiz": (0.57, 0.31, 0, 0),
    "mirror": (0.72, 0.06, 0, 0),
    "solo": (0.59, 0, 0, 0.79),
    "always-trump": (1.06, 0.49, 0, 0.34),
}
_LONG_GAME = 300  # points to win, beyond which there is time for several comebacks
_LEAST_CHANCE = 1e-6


def kind_of(rules: Rules) -> str:
    """What most decides how wildly the score swings."""
    if not rules.partners:
        return "always-trump" if rules.must_beat == "always-trump" else "solo"
    if rules.bidding != "free":
        return rules.bidding
    if RuleColumns.of([rules]).has_comebacks.all():
        return "long-comeback" if (rules.win_at or 0) > _LONG_GAME else "comeback"
    if rules.nil is None:  # so a side that is behind has nothing but a bid of ten to gamble on
        return "ten-for-200" if rules.ten_for_200 else "free"
    return "nil-exchange" if rules.nil_exchange > 1 else "free"


def clues(rules: RuleColumns, standing: Standing) -> Array:
    """``[clue, side, hand]``: what tells on a side's chance.

    1. The rough log odds, damped.
    2. Those odds as the end nears.
    3. Whether it may bid Blind Nil with an exchange, a step that the rough model smooths over.
    4. The odds where they favour it: among four sides, a lead is safer than that model thinks.
    """
    logs = np.log(np.maximum(prospects(rules, standing).win_chance, _LEAST_CHANCE))
    odds = logs - logs.mean(axis=0)
    to_target = standing.score.max(axis=0) / rules.win_at
    to_floor = standing.score.min(axis=0) / np.minimum(rules.lose_at, -1)
    to_limit = standing.hands_played / rules.hand_limit
    progress = np.clip(np.maximum.reduce([to_target, to_floor, to_limit]), 0, 1)
    behind = standing.score.max(axis=0) - standing.score
    may_gamble = (behind >= rules.blind_nil_behind) & rules.has_comebacks
    return np.stack([np.arcsinh(odds), odds * progress, may_gamble, np.maximum(odds, 0)])


def chances_from(weights: Array, found: Array) -> Array:
    odds = np.exp(np.tensordot(weights, found, axes=1))
    return np.asarray(odds / odds.sum(axis=0))


def win_chances(rules: Rules, columns: RuleColumns, standing: Standing) -> Array:
    """``[side, hand]``, for hands that are all under ``rules``."""
    rough = prospects(columns, standing)
    fitted = chances_from(np.array(WEIGHTS[kind_of(rules)]), clues(columns, standing))
    return np.where(rough.game_over, rough.win_chance, fitted)
