"""The chance of winning from a score, between equal sides and under any rules.

The bots play by a rough model, which their networks were trained on. A small network, which
``python -m training.winning`` fits to whole games, corrects how sure of itself that model is.
"""

from functools import cache

import numpy as np

from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.network import Network, Tensor
from spades_desktop.bots.neural.prospects import Prospects
from spades_desktop.bots.neural.rule_columns import RuleColumns
from spades_desktop.bots.neural.scores import Standing
from spades_desktop.resources import asset

WEIGHTS_FILE = asset("winning.npz")
_LEAST_CHANCE = 1e-6
_FAR_OFF = 1000  # points, which stand for a limit that the rules do not have
_MANY_HANDS = 20
_MOST_STRETCH = 4  # of the rough log odds


def win_chances(rules: RuleColumns, standing: Standing, rough: Prospects) -> Array:
    """Each side's chance of winning the game, ``[side, hand]``."""
    network = _shipped()
    fitted = network.softmax(log_odds(network, inputs(rules, standing, rough)).T).T
    return np.where(rough.game_over, rough.win_chance, fitted)


def inputs(rules: RuleColumns, standing: Standing, rough: Prospects) -> Array:
    """What bears on each side's chance, ``[side, hand, input]``. The rough log odds come first."""
    score, bags, hands_played = standing
    logs = np.log(np.maximum(rough.win_chance, _LEAST_CHANCE))
    lowest, second, highest = np.sort(score, axis=0)[[0, -2, -1]]
    lead = score - np.where(score == highest, second, highest)
    to_target, to_floor = rules.win_at - score, score - rules.lose_at
    points = (lead, rough.lead, to_target, to_floor, rules.win_at - highest, lowest - rules.lose_at)
    values = np.broadcast_arrays(
        logs - logs.mean(axis=0),
        *(np.minimum(each, _FAR_OFF) / 100 for each in points),
        np.minimum(rules.hand_limit - hands_played, _MANY_HANDS) / 2,
        -lead >= rules.blind_nil_behind,
        lead >= rules.blind_nil_behind,
        bags / rules.bag_limit,
        len(score),
        *np.clip(rules, -_FAR_OFF, _FAR_OFF),
    )
    return np.asarray(np.arcsinh(np.stack(values, axis=-1), dtype=np.float32))


def log_odds(network: Network, values: Tensor) -> Tensor:
    """The rough log odds, stretched and shifted by the network. Every side is read alike."""
    hidden = (values - network.weights["mean"]) / network.weights["spread"]
    for layer in ("first", "second"):
        hidden = network.dense(layer, hidden)
        hidden = hidden * network.logistic(hidden)  # smooth, so no small step in score is a leap
    out = network.dense("out", hidden)
    return values[..., 0] * _MOST_STRETCH * network.logistic(out[..., 0]) + out[..., 1]


@cache
def _shipped() -> Network:
    with np.load(WEIGHTS_FILE) as stored:
        return Network(dict(stored))
