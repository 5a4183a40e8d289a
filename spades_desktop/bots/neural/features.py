"""What a seat knows when it picks a card, as the network's inputs.

Seats are relative to the player, and a card is described by how many unseen cards lie above and
below it, so every master looks like an ace. Nothing here reads another seat's cards.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.masks import (
    LANE_SHIFTS,
    SPADES,
    WEAKEST,
    Array,
    lanes,
    run_from,
    run_tops,
    strongest,
)
from spades_desktop.bots.neural.simulator import Simulator
from spades_desktop.engine import HAND_SIZE

count = np.bitwise_count

AROUND = np.arange(4)[:, None]  # the player, left, partner, right
_TRICKS_AHEAD = np.arange(11)[:, None]

# Values with the number of steps that each gets. A leading axis gives several features at once.
Gauges = Sequence[tuple[Array, int]]


class Choices(NamedTuple):
    """Cards to choose from, one for each run of touching cards, sorted by decision."""

    decision: Array  # index into the decisions
    slot: Array  # place among its decision's choices
    suit: Array
    run: Array  # the whole run, as a lane
    card: Array  # the one to play, as a mask


class CardInputs(NamedTuple):
    suits: Array  # [suit, decision, feature]
    table: Array  # [decision, feature]
    cards: Array  # [choice, feature]
    choices: Choices


def thermometers(gauges: Gauges, axes: int) -> Array:
    """Each value as ``value > 0, value > 1, ...``; the features come last."""
    shape = gauges[0][0].shape[-axes:]
    blocks = [values.reshape(-1, *shape) for values, _ in gauges]
    source, limits = _steps(tuple((len(b), n) for b, (_, n) in zip(blocks, gauges, strict=True)))
    values = np.concatenate(blocks, dtype=np.int8, casting="unsafe").reshape(source[-1] + 1, -1)
    features: Array = (values[source] > limits).T.reshape(*shape, -1)
    return features


@cache
def _steps(layout: tuple[tuple[int, int], ...]) -> tuple[Array, Array]:
    widths = [steps for values, steps in layout for _ in range(values)]
    limits = np.concatenate([np.arange(width, dtype=np.int8) for width in widths])
    return np.repeat(np.arange(len(widths)), widths), limits[:, None]


def suit_shape(own: Array, others: Array, top: int, bottom: int, reach: int) -> Gauges:
    """A suit's length, and how near its best cards are to the top and its worst to the foot."""
    high, low = np.empty((top, *own.shape), own.dtype), np.empty((bottom, *own.shape), own.dtype)
    rest = own
    for place in range(top):
        high[place] = strongest(rest)
        rest = rest ^ high[place]
    rest = own
    for place in range(bottom):
        low[place] = WEAKEST.take(rest)
        rest = rest ^ low[place]
    above = count(others & (high - 1)).view(np.int8)
    below = count(others & -low).view(np.int8)
    return [
        (count(own), 7),
        ((reach - above) * (high > 0), reach),
        ((reach - 1 - below) * (low > 0), reach - 1),
    ]


def softened(points: Array) -> Array:
    """Points on a scale where a bag and a whole game both register."""
    soft: Array = np.sign(points) * np.sqrt(np.abs(points) * 0.02)
    return soft


def card_inputs(sim: Simulator, rows: Array, seat: Array, allowed: Array) -> CardInputs:
    """For the decisions of ``seat`` in the hands ``rows``, among the cards ``allowed``."""
    seats = (seat + AROUND) & 3
    own, on_table, led = sim.held[seat, rows], sim.on_table[rows], sim.led[rows]
    live = sim.live[rows]
    unseen = live & ~own & ~on_table
    winning = (sim.best[rows] - 1) & (led | SPADES) * (led > 0)
    played, lacking = sim.played[seats, rows], sim.lacking[seats[1:], rows]
    with_partner = sim.passed[seat, rows] & live & ~on_table

    own, unseen, live, winning, led, allowed, with_partner = lanes(
        np.stack([own, unseen, live, winning, led, allowed, with_partner])
    )
    latest = lanes(sim.latest[seats[1:], rows])
    lacking = lanes(lacking) > 0
    suits = thermometers(
        [
            *suit_shape(own, unseen, top=4, bottom=3, reach=5),
            (count(unseen), 10),
            (count(own & winning), 2),
            (led > 0, 1),
            (np.broadcast_to(AROUND == 0, own.shape), 1),
            (lacking, 1),
            (count(lanes(played[1:])), 3),
            (lanes(played[1:] & sim.leads[rows]) > 0, 1),
            (lanes(played[1:] & sim.discards[rows]) > 0, 1),
            (count(unseen & -latest), 3),
            (count(unseen & (latest - 1)) * (latest > 0), 2),
            (count(with_partner), 1),
            ((with_partner & strongest(unseen)) > 0, 1),
        ],
        axes=2,
    )
    in_led_suit = led > 0
    trick: Gauges = [
        ((count(own) * in_led_suit).sum(axis=0), 2),
        ((count(unseen) * in_led_suit).sum(axis=0), 8),
        ((count(unseen & winning) * in_led_suit).sum(axis=0), 6),
        ((lacking & in_led_suit).any(axis=1), 1),
    ]
    table = table_inputs(sim, rows, seat, trick)
    # Leading the top of a run shows partner that it is good; a nil sheds its highest card.
    nil_intact = sim.nil[seat, rows] & (sim.taken[seat, rows] == 0)
    leading = sim.cards_played % 4 == 0 and not sim.passing
    choices = _choices(allowed, own, live, nil_intact | leading)
    at = choices.suit, choices.decision
    return CardInputs(
        suits, table, _card_gauges(choices, own[at], unseen[at], winning[at]), choices
    )


def table_inputs(sim: Simulator, rows: Array, seat: Array, more: Gauges) -> Array:
    """The bids, the tricks and what is at stake."""
    seats = (seat + AROUND) & 3
    teams = seats[:2] & 1
    share, taken, nil = sim.share[seats, rows], sim.taken[seats, rows], sim.nil[seats, rows]
    tricks_done, place = divmod(sim.cards_played, 4)
    tricks_left = HAND_SIZE - tricks_done
    ours = taken[:2] + taken[2:]
    need = (sim.contracts() + sim.wasted_tricks())[teams, rows] - ours
    led = sim.led[rows]
    everywhere = np.ones(len(rows), np.int8)
    gauges = thermometers(
        [
            (share, 6),
            ((share - taken + 2) * ~nil, 6),
            (nil & (taken == 0), 1),
            (nil & (taken > 0), 1),
            (sim.blind[seats, rows], 1),
            (need, 6),
            ((need > 0) * (6 - tricks_left + need), 7),
            (tricks_left - np.maximum(need, 0).sum(axis=0) + 2, 7),
            (everywhere * (tricks_left - 1), 12),
            (everywhere * place, 3),
            ((sim.winner[rows] == seats[1:]) & (place > 0), 1),
            (led == SPADES, 1),
            ((sim.best[rows] & SPADES & ~led) > 0, 1),
            (sim.spades_broken[rows] | (sim.rules.must_break_spades[rows] == 0), 1),
            (sim.rules.nil_tricks_count[rows] == 0, 1),
            (sim.cards_to_pass()[seat, rows] if sim.passing else everywhere * 0, 2),
            *more,
        ],
        axes=1,
    )
    ahead, nils = stakes(sim, rows, seat, _TRICKS_AHEAD)
    points = softened(np.vstack([ahead[1:] - ahead[:-1], nils]))
    return np.concatenate([gauges, points.T], axis=1, dtype=np.float32)


def stakes(sim: Simulator, rows: Array, seat: Array, more_tricks: Array) -> tuple[Array, Array]:
    """To the seat's team: the worth of taking ``more_tricks``, and of each nil failing."""
    team = seat & 1
    tricks_left = HAND_SIZE - sim.cards_played // 4
    ours = sim.taken[team, rows] + sim.taken[team + 2, rows] + np.minimum(more_tricks, tricks_left)
    sign = (1 - 2 * team).astype(np.float32)
    by_tricks = sim.trick_worth[np.where(team, HAND_SIZE - ours, ours), rows]
    return sign * by_tricks, sign * sim.nil_worth[(seat + AROUND) & 3, rows]


def _choices(allowed: Array, own: Array, live: Array, plays_top: Array) -> Choices:
    tops = np.ascontiguousarray((run_tops(own, live) & allowed).T)
    places = np.flatnonzero(np.unpackbits(tops.view(np.uint8), bitorder="little").view(bool))
    decision, suit = places >> 6, places >> 4 & 3
    top = (1 << (places & 15)).astype(np.uint16)
    run = run_from(top, own[suit, decision], live[suit, decision])
    card = np.where(plays_top[decision], top, WEAKEST.take(run)) << LANE_SHIFTS[suit]
    options = count(tops.view(np.uint64)[:, 0]).astype(np.intp)
    slot = np.arange(len(places)) - (options.cumsum() - options)[decision]
    return Choices(decision, slot, suit, run, card)


def _card_gauges(choices: Choices, own: Array, unseen: Array, winning: Array) -> Array:
    run = choices.run
    above = strongest(run) - 1
    below = ~(above | run)
    wins = (run & winning) > 0
    return thermometers(
        [
            (count(unseen & above), 9),
            (count(unseen & below), 8),
            (count(own & above), 4),
            (count(own & below), 4),
            (count(run) - 1, 3),
            (wins, 1),
            (wins & (own & below & winning == 0), 1),
            (~wins & (own & above & ~winning == 0), 1),
            (choices.suit == 0, 1),
        ],
        axes=1,
    )
