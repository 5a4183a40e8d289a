"""``medium`` under the variants and the house rules that change what a move is worth."""

from collections import Counter
from dataclasses import replace

import pytest

from spades_desktop.bots.heuristic import estimate, medium_move
from spades_desktop.bots.heuristic.knowledge import Knowledge, above
from spades_desktop.engine import (
    KING,
    MIRROR,
    RULES_500,
    SOLO,
    SUICIDE,
    WHIZ,
    Bid,
    Nil,
    Phase,
    Seat,
    Suit,
    beats,
    count_trumps,
    view,
)
from tests.support.games import solo_totals
from tests.support.positions import bot_turns, position

FAIR_HAND = "AS 9S 4S AH 5H 2H KD 8D 3D JC 9C 6C 4C"
WEAK_HAND = "6S 4S 2S 9H 4H 2H 7D 4D 3D 2D 8C 3C 2C"
STRONG_HAND = "AS KS QS 4S AH KH 2H AD 8D 3D 9C 6C 4C"


def move(*spec, **options):
    return str(medium_move(position(*spec, **options)))


def test_beats_the_seat_opposite_only_in_solo():
    spec = FAIR_HAND, "3 3 3 3", "3H KH 6H"
    assert move(*spec) == "play 2H"
    assert move(*spec, rules=SOLO) == "play AH"


def test_leaves_the_nil_opposite_to_fail_in_solo():
    spec = FAIR_HAND, "5 nil 4 2", "3H 9H 6H"
    assert move(*spec) == "play AH"
    assert move(*spec, rules=SOLO) == "play 5H"


def test_takes_tricks_from_the_leader_that_it_leaves_to_a_straggler():
    """Last to a trick that is going to a seat which needs it, with only the scores changed."""
    taken_from = Counter()
    for seed in range(25):
        for state, _ in bot_turns(SOLO, seed):
            if len(state.trick.cards) < 3 or not state.tricks_needed(state.trick.winner):
                continue
            for standing, score in (("leader", 190), ("straggler", 0)):
                scores = [100] * 4
                scores[state.turn], scores[state.trick.winner] = 150, score
                seen = view(replace(state, totals=solo_totals(*scores)), state.turn)
                taken_from[standing] += beats(medium_move(seen).card, state.trick.best)
    assert taken_from["leader"] >= taken_from["straggler"] + 5, taken_from


def test_bids_enough_to_finish_first_in_solo():
    """East's 3 makes 265, so West needs four tricks and no more."""
    start = solo_totals(100, 235, 100, 230)
    assert medium_move(position(STRONG_HAND, "2 3 2", rules=SOLO, start=start)) == Bid(4)


def test_a_nil_is_harder_without_a_partner():
    alone, covered = (estimate(position(WEAK_HAND, "", rules=r)) for r in (SOLO, RULES_500))
    assert alone.nil_chance < covered.nil_chance - 0.2


def test_chooses_its_part_in_suicide():
    assert medium_move(position(WEAK_HAND, "", rules=SUICIDE)) == Nil()
    assert medium_move(position(STRONG_HAND, "", rules=SUICIDE)).tricks >= 6


def test_chooses_between_its_trumps_and_nil_in_whiz():
    assert medium_move(position(WEAK_HAND, "", rules=WHIZ)) == Nil()
    assert medium_move(position(FAIR_HAND, "", rules=WHIZ)) == Bid(3)


@pytest.mark.parametrize("rules", [MIRROR, WHIZ])
def test_knows_how_many_trumps_each_seat_holds(rules):
    told = 0
    for seed in range(6):
        for state, _ in bot_turns(rules, seed):
            if state.phase is Phase.PLAY:
                counts = Knowledge(view(state, state.turn)).trump_counts
                assert all(count_trumps(state.hands[seat]) == counts[seat] for seat in counts)
                told += len(counts)
    assert told > 600


def test_places_the_top_trump_by_the_counts():
    known = Knowledge(position("KS 9S 4S AH 5H 2H KD 8D 3D JC 9C 6C 4C", "3 7 nil 3", rules=WHIZ))
    chances = [1 - known.lacks(seat, Suit.SPADES, above(KING)) for seat in (Seat.E, Seat.S, Seat.W)]
    assert chances == pytest.approx([0.7, 0, 0.3])


def test_an_exchange_turns_a_high_spade_into_a_nil():
    hand, rules = "AS 4S 2S AH 4H 2H 7D 4D 3D 2D 8C 3C 2C", replace(RULES_500, nil_exchange=2)
    assert medium_move(position(hand, "4 3")) != Nil()
    assert medium_move(position(hand, "4 3", rules=rules)) == Nil()
    assert move(hand, "nil 3 4 3", rules=rules) == "pass AS AH"


def test_returns_small_cards_to_an_ordinary_nil():
    rules = replace(RULES_500, nil_exchange=2)
    assert move(FAIR_HAND, "nil 3 4 3", passes=["N pass"], rules=rules) == "pass 2H 3D"


@pytest.mark.parametrize("change", [{"missed_contract": "zero"}, {"bag_points": -10}])
def test_bids_higher_where_a_miss_is_cheap_or_a_bag_is_dear(change):
    usual, changed = (
        sum(
            move.tricks
            for seed in range(12)
            for _, move in bot_turns(rules, seed)
            if isinstance(move, Bid)
        )
        for rules in (replace(RULES_500, nil=None), replace(RULES_500, nil=None, **change))
    )
    assert changed > usual


@pytest.mark.parametrize("rules", [RULES_500, SOLO])
def test_wants_every_trick_of_a_hand_that_bids_itself(rules):
    rules = replace(rules, first_hand_bids_itself=True, bag_points=-10)
    assert move(FAIR_HAND, "", "KH 3H 6H", rules=rules) == "play AH"
