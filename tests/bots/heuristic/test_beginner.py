from dataclasses import replace
from statistics import fmean

import pytest

from spades_desktop.bots.heuristic import easy_move
from spades_desktop.engine import (
    JOKERS_AND_DEUCES,
    RULES_250,
    RULES_500,
    SOLO,
    SUICIDE,
    WHIZ,
    Deck,
    Seat,
    apply,
    begin,
    shuffled_deal,
    view,
)
from tests.support.positions import position

HAND = "QS 9S 4S AH QH 2H KD 8D 3D QC 9C 6C 4C"
SIDE_CARDS = "9H 5H 4H 8D 5D 3D 9C 6C 4C"


def moves(*spec, **options):
    seen = position(*spec, **options)
    return [str(easy_move(seen, seed)) for seed in range(60)]


def test_counts_its_high_cards_and_is_sometimes_hopeful():
    assert set(moves(HAND, "")) == {"bid 3", "bid 4"}


def test_adds_partners_number_to_a_team_total():
    assert set(moves(HAND, "4 3", rules=RULES_250)) == {"bid 7", "bid 8"}


def test_usually_wins_cheaply_but_sometimes_too_high():
    chosen = moves(HAND, "3 3 3 3", "3H 5H JH")
    assert set(chosen) == {"play QH", "play AH"}
    assert chosen.count("play QH") > 40


def test_leaves_partners_winner_alone():
    assert set(moves(HAND, "3 3 3 3", "3H KH 6H")) == {"play 2H"}


def test_covers_partners_nil_but_overlooks_an_opponents():
    assert "play 2H" not in moves(HAND, "4 nil 4 3", "3H 9H 6H")
    assert "play 2H" not in moves(HAND, "5 3 nil 3", "3H 5H 9H")


@pytest.mark.parametrize(
    ("deck", "top_three", "next_three"),
    [
        (Deck.STANDARD, "AS KS QS", "JS TS 9S"),
        (Deck.JOKERS, "BJ LJ AS", "KS QS JS"),
        (Deck.JOKERS_DEUCE, "BJ LJ 2S", "AS KS QS"),
        (Deck.JOKERS_DEUCES, "BJ LJ 2D", "2S AS KS"),
    ],
)
def test_counts_only_the_top_three_trumps_of_the_deck(deck, top_three, next_three):
    rules = replace(RULES_500, deck=deck)
    assert set(moves(f"{top_three} 3C {SIDE_CARDS}", "", rules=rules)) == {"bid 3", "bid 4"}
    assert set(moves(f"{next_three} AC {SIDE_CARDS}", "", rules=rules)) == {"bid 1", "bid 2"}


def test_four_trumps_are_no_length_with_jokers():
    hand = f"6S 5S 4S 3S AH AD {SIDE_CARDS[6:]}"
    assert min(moves(hand, "")) == "bid 3"
    assert min(moves(hand, "", rules=JOKERS_AND_DEUCES)) == "bid 2"


def test_does_not_lead_the_ace_of_spades_as_a_winner_under_the_jokers():
    spec, rules = (
        (f"AS 5S 4S 3S {SIDE_CARDS}", "3 3 3 3"),
        replace(RULES_500, must_break_spades=False),
    )
    assert set(moves(*spec, rules=rules)) == {"play AS"}
    assert "play AS" not in moves(*spec, rules=replace(rules, deck=Deck.JOKERS))


@pytest.mark.parametrize(
    "rules",
    [
        RULES_250,
        RULES_500,
        JOKERS_AND_DEUCES,
        SOLO,
        replace(RULES_500, deck=Deck.JOKERS, min_bid=2),
        replace(RULES_250, deck=Deck.JOKERS_DEUCE, min_contract=4),
    ],
)
def test_makes_most_of_its_contracts(rules):
    made = []
    for seed in range(60):
        state, _ = begin(rules, Seat.N, shuffled_deal(rules.deck, seed, 1))
        while (seat := state.turn) is not None:
            state, _ = apply(state, seat, easy_move(view(state, seat), seed))
        made += [sheet.made for sheet in state.result.sheets if sheet.contract is not None]
    assert fmean(made) >= 0.65


@pytest.mark.parametrize(
    "rules", [replace(RULES_500, min_bid=4), replace(SOLO, min_contract=4), WHIZ]
)
def test_prefers_a_nil_to_a_number_out_of_reach(rules):
    assert set(moves(f"6S 5S 4S 3S {SIDE_CARDS}", "", rules=rules)) == {"bid nil"}


def test_takes_the_nil_in_suicide_with_a_weak_hand_only():
    assert set(moves(f"5S 4S 3S AC {SIDE_CARDS}", "", rules=SUICIDE)) == {"bid nil"}
    assert set(moves(f"AS KS QS AC {SIDE_CARDS}", "", rules=SUICIDE)) == {"bid 5", "bid 6"}


def test_has_no_partner_in_solo():
    assert set(moves(HAND, "3 3 3 3", "3H KH 6H", rules=SOLO)) == {"play AH"}


def test_passes_its_highest_cards_after_a_nil():
    hand, rules = f"KS 4S 3S AC {SIDE_CARDS}", replace(RULES_500, nil_exchange=1)
    assert set(moves(hand, "nil 4 4 4", rules=rules)) == {"pass KS"}


def test_ducks_a_bag_that_costs_at_once():
    spec = "QS 9S 4S AH 2H KD 8D 3D 9C 6C 4C", "4 1 4 1", "3C AC 5C QC, 2D 4D AD 5D"
    rules = replace(RULES_500, bag_points=-10)
    assert set(moves(*spec)) == {"play AH"}
    assert set(moves(*spec, rules=rules)) == {"play 2H"}
