"""Values a position from all four hands.

Training shows it real deals. The search shows it only deals that it has sampled itself.
"""

from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.features import (
    AROUND,
    card_inputs,
    count,
    stakes,
    suit_shape,
    thermometers,
)
from spades_desktop.bots.neural.masks import Array, lanes
from spades_desktop.bots.neural.network import RULED_OUT, Network, Tensor
from spades_desktop.bots.neural.simulator import Simulator
from spades_desktop.engine import HAND_SIZE

_MORE_TRICKS = np.arange(HAND_SIZE + 1)[:, None]
_COUNTS = len(_MORE_TRICKS)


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
    """``table`` is the player's own input; ``guests`` says by seat who is not the learner."""
    seats = (seat + AROUND) & 3
    held = sim.held[seats, rows]
    if sim.passing:
        held |= sim.passed[seats ^ 2, rows]
    hands = lanes(held)
    others = np.bitwise_or.reduce(hands) ^ hands
    led = lanes(sim.led[rows])
    winning = lanes(sim.best[rows] - 1) * (led.any(axis=0) & ((led > 0) | (AROUND == 0)))
    suits = thermometers(
        [
            *suit_shape(hands, others, top=3, bottom=2, reach=4),
            (count(hands & winning), 1),
            ((hands & ~winning & led) > 0, 1),
            (led > 0, 1),
            (np.broadcast_to(AROUND == 0, led.shape), 1),
        ],
        axes=2,
    )
    by_tricks, by_nil = stakes(sim, rows, seat, _MORE_TRICKS)
    table = np.concatenate([table, guests[seats, rows].T], axis=1)
    left = np.full(len(rows), HAND_SIZE - sim.cards_played // 4)
    return CriticInputs(suits, table, by_tricks.T, by_nil.T, left)


def predict(network: Network, inputs: CriticInputs) -> Prediction:
    """The critic forecasts tricks and nils; the stakes turn that into worth for the seat's team."""
    out = network.full(network.dense("critic.out", network.trunk("critic", *inputs[:2])[1]))
    too_many = (inputs.tricks_left < _MORE_TRICKS).T * np.float32(RULED_OUT)
    more_tricks, nils_fail = out[:, :_COUNTS] + network.exact(too_many), out[:, _COUNTS:-1]
    by_tricks = (network.softmax(more_tricks) * network.exact(inputs.trick_worth)).sum(1)
    by_nils = (network.logistic(nils_fail) * network.exact(inputs.nil_worth)).sum(1)
    return Prediction(by_tricks + by_nils + 10 * out[:, -1], more_tricks, nils_fail)


def worth_to_the_leader(network: Network, sim: Simulator, guests: Array) -> Array:
    """The critic's word on every hand of ``sim``, for the team that is about to lead."""
    rows = np.arange(len(sim))
    table = card_inputs(sim, rows, sim.turn, sim.legal_cards()).table
    return network.array(predict(network, critic_inputs(sim, rows, sim.turn, table, guests)).worth)
