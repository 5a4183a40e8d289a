"""Hand-made and random games."""

import random
import re
from contextlib import contextmanager
from dataclasses import fields
from typing import get_args, get_type_hints

import pytest
from hypothesis import strategies as st

from spades_desktop.engine import (
    RULES_500,
    SEATS,
    SHIPPED_RULES,
    Deck,
    Game,
    IllegalMove,
    Look,
    Record,
    Rules,
    Total,
    in_order,
    replay,
    view,
)
from spades_desktop.engine.rules import RANGES
from spades_desktop.formats.notation import parse_card, parse_seat, parse_seated_move
from spades_desktop.formats.reading import read_json
from spades_desktop.formats.record import BAD_RECORD, record_from_json
from spades_desktop.text.refusals import word_bad_record, word_refusal


def _number(field, lowest, highest):
    """Mostly a value that people play with, and now and then any that is allowed."""
    usual, allowed = st.integers(lowest, highest), st.integers(*RANGES[field])
    return _mostly(usual, allowed)


def _mostly(usual, rare):
    return st.sampled_from([usual] * 5 + [rare]).flatmap(lambda values: values)


def _word(field):
    return st.sampled_from(get_args(get_type_hints(Rules)[field]))


FIELD_VALUES = {
    "win_at": _mostly(_number("win_at", 50, 600), st.none()),
    "lose_at": st.none() | _number("lose_at", -400, -50),
    "nil": st.none() | _number("nil", 0, 150),
    "blind_nil": st.none() | _number("blind_nil", 0, 300),
    "blind_nil_behind": st.none() | _number("blind_nil_behind", 0, 150),
    "blind_nils_per_team": st.integers(*RANGES["blind_nils_per_team"]),
    "exchange": st.integers(*RANGES["exchange"]),
    "contract": _word("contract"),
    "min_bid": _number("min_bid", 0, 4),
    "first_trick_spades": st.booleans(),
    "bag_limit": st.none() | _number("bag_limit", 1, 12),
    "bag_penalty": _number("bag_penalty", 0, 150),
    "deck": st.sampled_from(Deck),
    "min_contract": st.just(0) | _number("min_contract", 4, 6),
    "nil_tricks_count": st.booleans(),
    "ten_for_200": st.booleans(),
    "must_break_spades": st.booleans(),
    "hand_limit": st.none() | _number("hand_limit", 1, 8),
    "partners": st.sampled_from([True, True, False]),
    "bidding": st.just("free") | _word("bidding"),
    "nil_exchange": st.integers(*RANGES["nil_exchange"]),
    "first_lead": _word("first_lead"),
    "bag_points": st.just(1) | st.integers(*RANGES["bag_points"]),
    "missed_contract": _word("missed_contract"),
    "first_hand_bids_itself": _mostly(st.just(False), st.just(True)),
    "must_beat": st.just("never") | _word("must_beat"),
    "overtrick_limit": st.none() | _number("overtrick_limit", 1, 4),
    "blind_six": st.none() | _number("blind_six", 0, 120),
    "anticlockwise": st.booleans(),
}


@st.composite
def _house_rules(draw):
    """Any valid ``Rules``. A field that has no entry in ``FIELD_VALUES`` is an error."""
    values = {field.name: draw(FIELD_VALUES[field.name]) for field in fields(Rules)}
    if values["win_at"] is None:
        values["hand_limit"] = values["hand_limit"] or 4
    if values["bidding"] == "suicide":
        values["partners"] = True
    if not values["partners"]:
        values |= {"exchange": 0, "nil_exchange": 0, "contract": "sum"}
    if values["bidding"] != "free":
        values |= {"nil": values["nil"] or 0, "blind_nil": None, "contract": "sum"}
    if values["first_lead"] == "all-low-clubs":
        values |= {"must_beat": "never", "first_trick_spades": False}
    if values["must_beat"] != "never":
        values["first_trick_spades"] = True
    if values["missed_contract"] == "short":
        values["overtrick_limit"] = None
    if not values["partners"] or values["bidding"] != "free" or values["min_contract"] > 6:
        values["blind_six"] = None
    return Rules(**values)


house_rules = _house_rules()
any_rules = st.sampled_from(list(SHIPPED_RULES.values())) | house_rules


@contextmanager
def refused(words):
    """The block must refuse a move or a record, in words that match."""
    with pytest.raises((IllegalMove, *BAD_RECORD)) as caught:
        yield
    error = caught.value
    said = word_refusal(error.refusal) if isinstance(error, IllegalMove) else word_bad_record(error)
    assert re.search(words, said), said


def cards(text, deck=Deck.STANDARD):
    return in_order(parse_card(code, deck) for code in text.split())


def totals(ns=0, ew=0, ns_bags=0, ew_bags=0):
    return Total(ns, ns_bags), Total(ew, ew_bags)


def solo_totals(n=0, e=0, s=0, w=0, bags=(0, 0, 0, 0)):
    return tuple(map(Total, (n, e, s, w), bags))


def new_game(rules, start=()):
    """Without partners, two teams' ``start`` gives each seat its team's score."""
    if start and len(start) < len(rules.sides):
        start = tuple(start[seat.team] for seat in SEATS)
    return Game(Record(rules, start))


def dealt(rules=RULES_500, dealer="N", start=(), seed=0, **hands):
    """A game at its first deal. Give some cards by seat (``S="AS KS"``); the rest are random."""
    given = [list(cards(hands.get(seat.name, ""), rules.deck)) for seat in SEATS]
    rest = [card for card in rules.deck.cards if not any(card in hand for hand in given)]
    random.Random(seed).shuffle(rest)
    deal = tuple(in_order(hand + [rest.pop() for _ in range(13 - len(hand))]) for hand in given)
    return new_game(rules, start).deal(parse_seat(dealer), deal)[0]


def played(game, moves):
    """The game after moves such as ``"E bid 3, S bid nil"``; looks are implied."""
    deck = game.record.rules.deck
    more = [parse_seated_move(text, deck) for text in moves.split(",")]
    return game.with_moves([*game.record.hands[-1].moves, *more])


def legal(game):
    return [str(move) for move in view(game.state, game.state.turn).legal]


def random_games(rules, seed, hands=2, start=()):
    """Every position of a game of random legal moves, for at most ``hands`` hands."""
    rng = random.Random(seed)
    game = new_game(rules, start)
    while game.winner is None and len(game.states) < hands:
        game, _ = game.deal_next(seed)
        yield game
        while (seat := game.state.turn) is not None:
            moves = view(game.state, seat).legal
            # Half of all unseen hands would otherwise be bid blind.
            weights = [5 if move == Look() else 1 for move in moves] if Look() in moves else None
            game, _ = game.apply(seat, rng.choices(moves, weights)[0])
            yield game


def load_game(path):
    return replay(record_from_json(read_json(path)))
