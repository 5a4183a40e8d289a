"""What a seat knows when it picks a card, as the network's inputs.

Seats are relative to the player, and a card is described by how many unseen cards lie above and
below it, so every master looks like an ace. Nothing here reads another seat's cards.
"""

from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.choices import Choices, choices_among
from spades_desktop.bots.neural.encoding import Features, Gauge, encoded, softened, suit_shape
from spades_desktop.bots.neural.masks import IS_SPADES, SPADES, Array, count, lanes, strongest
from spades_desktop.bots.neural.scores import by_side
from spades_desktop.bots.neural.simulator import AROUND, UNTOLD, Simulator
from spades_desktop.bots.neural.stakes import counted_sides

_TRICKS_AHEAD = np.arange(11)[:, None]
_BELOW_ZERO = 2  # lifts a count whose first negative values matter too
_AMPLE_TRICKS = 6  # to spare, beyond which a contract is under no pressure


class CardInputs(NamedTuple):
    suits: Array  # [suit, decision, feature]
    table: Array  # [decision, feature]
    cards: Array  # [choice, feature]
    choices: Choices


class CardFeatures(NamedTuple):
    suits: Features
    table: Features
    cards: Features
    choices: Choices


class _Known(NamedTuple):
    """What the seat knows of the cards, as lanes: ``[suit, decision]``."""

    own: Array
    unseen: Array
    live: Array
    winning: Array  # any card that would take the lead in this trick
    led: Array
    with_partner: Array  # passed, and not yet played
    lacking: Array  # [other seat] whether it has none of the suit
    trumps: Array  # [other seat, decision] how many it holds, or UNTOLD


def card_inputs(sim: Simulator, rows: Array, seat: Array, allowed: Array) -> CardInputs:
    """The inputs for the choice of ``seat`` among the cards ``allowed``, in the hands ``rows``."""
    suits, table, cards, choices = card_features(sim, rows, seat, allowed)
    return CardInputs(
        encoded(suits, (4, len(rows))),
        encoded(table, rows.shape),
        encoded(cards, choices.run.shape),
        choices,
    )


def card_features(sim: Simulator, rows: Array, seat: Array, allowed: Array) -> CardFeatures:
    seats = (seat + AROUND) % 4
    known = _known_cards(sim, rows, seats)
    # Leading the top of a run shows partner that it is good; a nil sheds its highest card.
    nil_stands = sim.nil[seat, rows] & (sim.taken[seat, rows] == 0)
    leading = sim.cards_played % 4 == 0 and not sim.passing
    choices = choices_among(lanes(allowed), known.live, nil_stands | leading)
    table = _table(sim, rows, seats, known)
    return CardFeatures(
        suits=_holding(known) | _history(sim, rows, seats[1:], known) | aims_in_each_suit(table),
        table=table,
        cards=_each_choice(choices, known),
        choices=choices,
    )


def table_features(sim: Simulator, rows: Array, seat: Array) -> Features:
    """The features that are not particular to a suit or a card."""
    seats = (seat + AROUND) % 4
    return _table(sim, rows, seats, _known_cards(sim, rows, seats))


def aims_in_each_suit(table: Features) -> Features:
    """Repeats for each suit who wants tricks and who must avoid them, which changes its worth."""
    aims: Features = {}
    for name in ("nil_stands_by_seat", "own_need", "rivals_need"):
        gauge = table[name]
        assert isinstance(gauge, Gauge)
        aims[name] = Gauge(gauge.values[..., None, :].repeat(len(IS_SPADES), axis=-2))
    return aims


def _table(sim: Simulator, rows: Array, seats: Array, known: _Known) -> Features:
    return (
        _bids(sim, rows, seats)
        | _position(sim, rows, seats)
        | _suit_led(known)
        | _told_by_the_rules(sim, rows, seats, known)
        | _stakes(sim, rows, seats[0])
    )


def _known_cards(sim: Simulator, rows: Array, seats: Array) -> _Known:
    own, live, led = sim.held[seats[0], rows], sim.live[rows], sim.led[rows]
    in_hands = live & ~sim.on_table[rows]
    winning = (sim.best[rows] - 1) & (led | SPADES) * (led > 0)
    with_partner = sim.passed[seats[0], rows] & in_hands
    own, unseen, live, winning, led, with_partner = lanes(
        np.stack([own, in_hands & ~own, live, winning, led, with_partner])
    )
    lacking = lanes(sim.lacking[seats[1:], rows]) > 0
    trumps = sim.trumps_held()[seats[1:], rows]
    untold = trumps == UNTOLD
    unaccounted = count(unseen[0]) - np.maximum(trumps, 0).sum(axis=0)
    trumps = np.where(untold & (untold.sum(axis=0) == 1), unaccounted, trumps)
    lacking[:, 0] |= trumps == 0
    return _Known(own, unseen, live, winning, led, with_partner, lacking, trumps)


def _holding(known: _Known) -> Features:
    return {
        **suit_shape(known.own, known.unseen, top=4, bottom=3, reach=5),
        "unseen": Gauge(count(known.unseen), steps=10),
        "winners": Gauge(count(known.own & known.winning), steps=2),
        "is_led": Gauge(known.led > 0),
        "is_spades": Gauge(np.broadcast_to(IS_SPADES, known.own.shape)),
    }


def _history(sim: Simulator, rows: Array, others: Array, known: _Known) -> Features:
    """What the other seats have done in each suit."""
    played, latest, unseen = sim.played[others, rows], lanes(sim.latest[others, rows]), known.unseen
    return {
        "void_by_other": Gauge(known.lacking),
        "played_by_other": Gauge(count(lanes(played)), steps=3),
        "led_by_other": Gauge(lanes(played & sim.leads[rows]) > 0),
        "discarded_by_other": Gauge(lanes(played & sim.discards[rows]) > 0),
        "unseen_below_latest_by_other": Gauge(count(unseen & -latest), steps=3),
        "unseen_above_latest_by_other": Gauge(count(unseen & (latest - 1)) * (latest > 0), steps=2),
        "partner_has_a_passed_card": Gauge(count(known.with_partner)),
        "partner_has_the_best_unseen": Gauge((known.with_partner & strongest(unseen)) > 0),
    }


def _bids(sim: Simulator, rows: Array, seats: Array) -> Features:
    """The bids, and how they are faring."""
    share, taken, nil = sim.share[seats, rows], sim.taken[seats, rows], sim.nil[seats, rows]
    target = sim.contracts() + sim.wasted_tricks()
    need = target[seats[: sim.sides] % sim.sides, rows] - by_side(taken, sim.sides)
    pressure = (need > 0) * (_AMPLE_TRICKS - sim.tricks_left + need)
    unclaimed = sim.tricks_left - np.maximum(need, 0).sum(axis=0)
    return {
        "bid_by_seat": Gauge(share, steps=6),
        "short_of_bid_by_seat": Gauge((share - taken + _BELOW_ZERO) * ~nil, steps=6),
        "nil_stands_by_seat": Gauge(nil & (taken == 0)),
        "nil_broken_by_seat": Gauge(nil & (taken > 0)),
        "blind_by_seat": Gauge(sim.blind[seats, rows]),
        "own_need": Gauge(need[0], steps=6),
        "rivals_need": Gauge(need[1:], steps=6),
        "own_pressure": Gauge(pressure[0], steps=7),
        "rivals_pressure": Gauge(pressure[1:], steps=7),
        "unclaimed_tricks": Gauge(unclaimed + _BELOW_ZERO, steps=7),
    }


def _position(sim: Simulator, rows: Array, seats: Array) -> Features:
    """Where the hand and the trick have got to."""
    place, led, rules = sim.cards_played % 4, sim.led[rows], sim.rules
    to_pass = sim.cards_to_pass()[seats[0], rows] if sim.passing else np.zeros(len(rows), np.int8)
    return {
        "tricks_to_come": Gauge(np.full(len(rows), sim.tricks_left - 1), steps=12),
        "cards_on_the_table": Gauge(np.full(len(rows), place), steps=3),
        "winning_by_other": Gauge((sim.winner[rows] == seats[1:]) & (place > 0)),
        "spades_led": Gauge(led == SPADES),
        "trumped": Gauge((sim.best[rows] & SPADES & ~led) > 0),
        "spades_may_be_led": Gauge(sim.spades_broken[rows] | (rules.must_break_spades[rows] == 0)),
        "nil_tricks_wasted": Gauge(rules.nil_tricks_count[rows] == 0),
        "cards_to_pass": Gauge(to_pass, steps=2),
    }


def _suit_led(known: _Known) -> Features:
    is_led = known.led > 0

    def in_suit_led(cards: Array) -> Array:
        return np.asarray((count(cards) * is_led).sum(axis=0))

    return {
        "own_in_suit_led": Gauge(in_suit_led(known.own), steps=2),
        "unseen_in_suit_led": Gauge(in_suit_led(known.unseen), steps=8),
        "unseen_winners_in_suit_led": Gauge(in_suit_led(known.unseen & known.winning), steps=6),
        "void_in_suit_led_by_other": Gauge(np.any(known.lacking & is_led, axis=1)),
    }


def _told_by_the_rules(sim: Simulator, rows: Array, seats: Array, known: _Known) -> Features:
    """What the bids mean, where it is not what they usually do."""
    rules = sim.rules
    nil_exchange = (sim.cards_exchanged()[seats, rows] > 0) & (rules.nil_exchange[rows] > 0)
    return {
        "suicide": Gauge(rules.suicide[rows] > 0),
        "bids_count_trumps": Gauge(rules.bids_count_trumps[rows] > 0),
        "mirror": Gauge(rules.mirror[rows] > 0),
        "bids_itself": Gauge(sim.bids_itself()[rows]),
        "nil_exchange_by_seat": Gauge(nil_exchange),
        "trumps_by_other": Gauge(known.trumps - UNTOLD, steps=6),
    }


def _stakes(sim: Simulator, rows: Array, seat: Array) -> Features:
    ahead, nils = stakes(sim, rows, seat, seat % sim.sides, _TRICKS_AHEAD)
    each_trick = softened(ahead[:, 1:] - ahead[:, :-1])
    return {
        "own_next_tricks": each_trick[0],
        "nil_failing": softened(nils),
        "rivals_next_tricks": each_trick[1:],  # none between teams
    }


def stakes(
    sim: Simulator, rows: Array, seat: Array, to_side: Array, more_tricks: Array
) -> tuple[Array, Array]:
    """The worth ``to_side`` of each counted side taking ``more_tricks``, and of each nil failing.

    Sides and seats are in order from ``seat``.
    """
    sides = (seat + AROUND[: counted_sides(sim.sides), None]) % sim.sides
    tricks = by_side(sim.taken, sim.sides)[sides, rows] + np.minimum(more_tricks, sim.tricks_left)
    by_tricks = sim.trick_worth[to_side, sides, tricks, rows]
    return by_tricks, sim.nil_worth[to_side, (seat + AROUND) % 4, rows]


def _each_choice(choices: Choices, known: _Known) -> Features:
    run, at = choices.run, (choices.suit, choices.decision)
    own, unseen, winning = known.own[at], known.unseen[at], known.winning[at]
    above = strongest(run) - 1
    below = ~(above | run)
    wins = (run & winning) > 0
    return {
        "unseen_above": Gauge(count(unseen & above), steps=9),
        "unseen_below": Gauge(count(unseen & below), steps=8),
        "own_above": Gauge(count(own & above), steps=4),
        "own_below": Gauge(count(own & below), steps=4),
        "touching": Gauge(count(run) - 1, steps=3),
        "wins": Gauge(wins),
        "cheapest_winner": Gauge(wins & (own & below & winning == 0)),
        "highest_loser": Gauge(~wins & (own & above & ~winning == 0)),
        "is_spade": Gauge(choices.suit == 0),
    }
