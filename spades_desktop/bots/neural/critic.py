"""Values a position from all four hands.

Training shows it real deals. The search shows it only deals that it has sampled itself.
"""

from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.card_features import card_inputs, stakes
from spades_desktop.bots.neural.encoding import Features, Gauge, encoded, suit_shape
from spades_desktop.bots.neural.masks import IS_SPADES, Array, count, lanes
from spades_desktop.bots.neural.network import RULED_OUT, Network, Tensor
from spades_desktop.bots.neural.simulator import AROUND, Simulator
from spades_desktop.engine import HAND_SIZE

_MORE_TRICKS = np.arange(HAND_SIZE + 1)[:, None]
_COUNTS = len(_MORE_TRICKS)
_POINTS_PER_UNIT = 10


class CriticInputs(NamedTuple):
    suits: Array  # [suit, position, feature]
    table: Array  # [position, feature]
    trick_worth: Array  # [position, more tricks]
    nil_worth: Array  # [position, seat]
    tricks_left: Array  # [position]


class Prediction(NamedTuple):
    worth: Tensor
    more_tricks: Tensor  # logits
    nils_fail: Tensor  # logits


def critic_inputs(
    sim: Simulator, rows: Array, seat: Array, table: Array, guests: Array
) -> CriticInputs:
    """``table`` is the seat's own input; ``guests`` says by seat who is not the learner."""
    by_tricks, by_nil = stakes(sim, rows, seat, _MORE_TRICKS)
    return CriticInputs(
        suits=encoded(open_suit_features(sim, rows, seat), (4, len(rows))),
        table=np.concatenate([table, guests[(seat + AROUND) % 4, rows].T], axis=1),
        trick_worth=by_tricks.T,
        nil_worth=by_nil.T,
        tricks_left=np.full(len(rows), sim.tricks_left),
    )


def open_suit_features(sim: Simulator, rows: Array, seat: Array) -> Features:
    """Each suit in all four hands, from ``seat`` round."""
    seats = (seat + AROUND) % 4
    held = sim.held[seats, rows]
    if sim.passing:
        held |= sim.passed[(seats + 2) % 4, rows]
    hands = lanes(held)
    others = np.bitwise_or.reduce(hands) ^ hands
    led = lanes(sim.led[rows])
    winning = lanes(sim.best[rows] - 1) * (led.any(axis=0) & ((led > 0) | IS_SPADES))
    return {
        **suit_shape(hands, others, top=3, bottom=2, reach=4),
        "can_win": Gauge(count(hands & winning)),
        "can_duck": Gauge((hands & ~winning & led) > 0),
        "is_led": Gauge(led > 0),
        "is_spades": Gauge(np.broadcast_to(IS_SPADES, led.shape)),
    }


def predict(network: Network, inputs: CriticInputs) -> Prediction:
    """The critic forecasts tricks and nils; the stakes turn that into worth for the seat's team."""
    out = network.full(network.dense("critic.out", network.trunk("critic", *inputs[:2])[1]))
    too_many = (inputs.tricks_left < _MORE_TRICKS).T * np.float32(RULED_OUT)
    more_tricks, nils_fail = out[:, :_COUNTS] + network.exact(too_many), out[:, _COUNTS:-1]
    by_tricks = (network.softmax(more_tricks) * network.exact(inputs.trick_worth)).sum(1)
    by_nils = (network.logistic(nils_fail) * network.exact(inputs.nil_worth)).sum(1)
    return Prediction(by_tricks + by_nils + _POINTS_PER_UNIT * out[:, -1], more_tricks, nils_fail)


def worth_to_the_leader(network: Network, sim: Simulator, guests: Array) -> Array:
    """The worth of every hand of ``sim`` to the team that is about to lead."""
    rows = np.arange(len(sim))
    table = card_inputs(sim, rows, sim.turn, sim.legal_cards()).table
    return network.array(predict(network, critic_inputs(sim, rows, sim.turn, table, guests)).worth)
