"""Hand-made and random games."""

import random
import re
from contextlib import contextmanager

import pytest
from hypothesis import strategies as st

from spades_desktop.engine import (
    RULES_250,
    RULES_500,
    SEATS,
    Deck,
    Game,
    IllegalMove,
    Record,
    Rules,
    Total,
    in_order,
    view,
)
from spades_desktop.formats.notation import parse_card, parse_seat, parse_seated_move
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.text.refusals import word_bad_record, word_refusal

house_rules = st.builds(
    Rules,
    win_at=st.integers(50, 600),
    lose_at=st.none() | st.integers(-400, -50),
    nil=st.none() | st.integers(0, 150),
    blind_nil=st.none() | st.integers(0, 300),
    blind_nil_behind=st.none() | st.integers(0, 150),
    blind_nils_per_team=st.integers(1, 2),
    exchange=st.integers(0, 4),
    contract=st.sampled_from(["sum", "total"]),
    min_bid=st.integers(0, 2),
    first_trick_spades=st.booleans(),
    bag_limit=st.none() | st.integers(1, 12),
    bag_penalty=st.integers(0, 150),
    deck=st.sampled_from([Deck.STANDARD, Deck.JOKERS, Deck.JOKERS_DEUCES]),
    min_contract=st.sampled_from([0, 0, 4, 6, 13]),
    nil_tricks_count=st.booleans(),
    ten_for_200=st.booleans(),
    must_break_spades=st.booleans(),
    hand_limit=st.none() | st.integers(1, 8),
)
any_rules = st.sampled_from([RULES_250, RULES_500]) | house_rules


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


def dealt(rules=RULES_500, dealer="N", start=(), seed=0, **hands):
    """A game at its first deal. Give some cards by seat (``S="AS KS"``); the rest are random."""
    given = [list(cards(hands.get(seat.name, ""), rules.deck)) for seat in SEATS]
    rest = [card for card in rules.deck.cards if not any(card in hand for hand in given)]
    random.Random(seed).shuffle(rest)
    deal = tuple(in_order(hand + [rest.pop() for _ in range(13 - len(hand))]) for hand in given)
    return Game(Record(rules, start)).deal(parse_seat(dealer), deal)[0]


def played(game, moves):
    """The game after moves such as ``"E bid 3, S bid nil"``; looks are implied."""
    deck = game.record.rules.deck
    more = [parse_seated_move(text, deck) for text in moves.split(",")]
    return game.with_moves([*game.record.hands[-1].moves, *more])


def random_games(rules, seed, hands=2, start=()):
    """Every position of a game of random legal moves, for at most ``hands`` hands."""
    rng = random.Random(seed)
    game = Game(Record(rules, start))
    while game.winner is None and len(game.states) < hands:
        game, _ = game.deal_next(seed)
        yield game
        while (seat := game.state.turn) is not None:
            legal = view(game.state, seat).legal
            # Half of all unseen hands would otherwise be bid blind.
            weights = (5, 1) if seat in game.state.face_down else None
            game, _ = game.apply(seat, rng.choices(legal, weights)[0])
            yield game
