"""The critic: a network that values a position between two tricks, seeing all four hands.

Training shows it real deals. The search shows it only deals that it has sampled itself.
"""

from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.card_features import aims_in_each_suit, stakes, table_features
from spades_desktop.bots.neural.encoding import Features, Gauge, encoded, suit_shape
from spades_desktop.bots.neural.masks import IS_SPADES, Array, best_cards, lanes, worst_cards
from spades_desktop.bots.neural.network import RULED_OUT, Network, Tensor
from spades_desktop.bots.neural.simulator import AROUND, Simulator
from spades_desktop.bots.neural.stakes import TRICK_COUNTS, counted_sides

_COUNTS = len(TRICK_COUNTS)
_POINTS_PER_UNIT = 10
_PLACES = 6  # the critic is told who holds this many cards at each end of a suit


class CriticInputs(NamedTuple):
    suits: Array  # [suit, position, feature]
    table: Array  # [position, feature]
    trick_worth: Array  # [position, (to a counted side, if a counted side takes, so many more)]
    nil_worth: Array  # [position, (to a counted side, if a seat's nil fails)]
    tricks_left: Array  # [position]


class Prediction(NamedTuple):
    worth: Tensor  # [position, counted side]
    more_tricks: Tensor  # [position, counted side, tricks] logits
    nils_fail: Tensor  # [position, seat] logits


def critic_inputs(sim: Simulator, guests: Array) -> CriticInputs:
    """The critic's inputs, with seats counted from the leader.

    ``guests`` marks the seats that training gave to another bot.
    """
    rows, seat = np.arange(len(sim)), sim.turn
    sides = (seat + AROUND[: counted_sides(sim.sides)]) % sim.sides
    each_side = [stakes(sim, rows, seat, side, TRICK_COUNTS) for side in sides]
    by_tricks, by_nil = (
        np.stack(part).reshape(-1, len(rows)) for part in zip(*each_side, strict=True)
    )
    suits, table = critic_features(sim, guests)
    return CriticInputs(
        suits=encoded(suits, (4, len(rows))),
        table=encoded(table, rows.shape),
        trick_worth=by_tricks.T,
        nil_worth=by_nil.T,
        tricks_left=np.full(len(rows), sim.tricks_left),
    )


def critic_features(sim: Simulator, guests: Array) -> tuple[Features, Features]:
    """The features of each suit in all four hands, and those of the table."""
    rows, seats = np.arange(len(sim)), (sim.turn + AROUND) % 4
    table = table_features(sim, rows, sim.turn) | {"guests": guests[seats, rows]}
    hands = lanes(sim.held[seats, rows])
    suit = np.bitwise_or.reduce(hands)
    suits: Features = {
        **suit_shape(hands, suit ^ hands, top=3, bottom=2, reach=4),
        "is_spades": Gauge(np.broadcast_to(IS_SPADES, suit.shape)),
        "holds_from_the_top": Gauge(best_cards(suit, _PLACES)[:, None] & hands > 0),
        "holds_from_the_bottom": Gauge(worst_cards(suit, _PLACES)[:, None] & hands > 0),
    }
    return suits | aims_in_each_suit(table), table


def predict(network: Network, inputs: CriticInputs) -> Prediction:
    """The critic's forecast of tricks and nils, and the worth that the stakes make of it."""
    positions, counted = len(inputs.table), inputs.nil_worth.shape[1] // 4
    out = network.full(network.dense("critic.out", network.trunk("critic", *inputs[:2])[1]))
    more_tricks = out[:, : counted * _COUNTS].reshape(positions, counted, _COUNTS)
    nils_fail, correction = out[:, counted * _COUNTS : -counted], out[:, -counted:]
    too_many = (inputs.tricks_left < TRICK_COUNTS).T * np.float32(RULED_OUT)
    more_tricks = more_tricks + network.exact(too_many[:, None])

    def expected(chances: Tensor, worth: Array) -> Tensor:
        by_side = network.exact(worth).reshape(positions, counted, -1)
        return (chances.reshape(positions, 1, -1) * by_side).sum(2)

    by_tricks = expected(network.softmax(more_tricks), inputs.trick_worth)
    by_nils = expected(network.logistic(nils_fail), inputs.nil_worth)
    return Prediction(by_tricks + by_nils + _POINTS_PER_UNIT * correction, more_tricks, nils_fail)


def predicted_worth(network: Network, inputs: CriticInputs, seat: Array) -> Array:
    """The predicted worth by ``[side, position]``, with sides numbered as in the simulator."""
    worth = network.array(predict(network, inputs).worth).T
    if len(worth) == 1:  # what one team gains, the other loses
        worth = np.vstack([worth, -worth])
    return np.take_along_axis(worth, (AROUND[: len(worth)] - seat) % len(worth), axis=0)


def worth_at_the_lead(network: Network, sim: Simulator, guests: Array) -> Array:
    """``[side, hand]``: the critic's value of hands in which a trick is about to be led."""
    return predicted_worth(network, critic_inputs(sim, guests), sim.turn)
