from dataclasses import replace
from itertools import permutations

import pytest

from spades_desktop.bots.heuristic import call_prices, card_prices, estimate, medium_move
from spades_desktop.bots.heuristic.knowledge import Knowledge, above
from spades_desktop.engine import (
    JOKERS_AND_DEUCES,
    RULES_250,
    RULES_500,
    SEATS,
    SUITS,
    Bid,
    BlindNil,
    Look,
    Nil,
    Phase,
    Seat,
    Suit,
    apply,
    clockwise,
    unseen_cards,
    view,
    voids,
)
from tests.support.games import dealt, totals
from tests.support.positions import bot_turns, position

FAIR_HAND = "AS 9S 4S AH 5H 2H KD 8D 3D JC 9C 6C 4C"
NIL_HAND = "4S 2S 9H 4H 3H 2H 7D 4D 3D 2D 8C 3C 2C"


def test_a_first_bid_means_the_same_under_both_rule_sets():
    pairs = []
    for seed in range(200):
        for_250, for_500 = (
            medium_move(view(dealt(replace(rules, blind_nil=None), seed=seed).state, Seat.E))
            for rules in (RULES_250, RULES_500)
        )
        if isinstance(for_250, Bid) and isinstance(for_500, Bid):
            pairs.append((for_250.tricks, for_500.tricks))
    assert len(pairs) > 150
    assert all(max(for_250, 1) == for_500 for for_250, for_500 in pairs)


def test_bids_nil_on_small_cards():
    assert medium_move(position(NIL_HAND, "4 3")) == Nil()


def test_risks_a_nil_only_if_it_pays_enough():
    hand = "9S 2S KH 4H 3H 2H AD 4D 3D 2D 8C 3C 2C"
    assert medium_move(position(hand, "4 3")) == Nil()
    assert medium_move(position(hand, "4 3", rules=replace(RULES_500, nil=5))) != Nil()


def test_looks_unless_only_a_blind_nil_can_save_the_game():
    assert medium_move(position(None, "3 3 3")) == Look()
    assert medium_move(position(None, "3 3 3", start=totals(ns=100, ew=350))) == Look()
    assert medium_move(position(None, "2 5 1", start=totals(ns=480, ew=330))) == BlindNil()


def test_stretches_to_ten_for_200():
    hand = "AS KS 9S 4S AH 5H 2H AD KD 3D 9C 6C 4C"
    assert medium_move(position(hand, "2 5 1")) != Bid(5)
    assert medium_move(position(hand, "2 5 1", rules=replace(RULES_500, ten_for_200=True))) == Bid(
        5
    )


def test_bids_enough_on_the_last_hand_of_a_hand_limit():
    rules, start = replace(RULES_500, hand_limit=1), totals(ns=15)
    assert medium_move(position(FAIR_HAND, "3 3 2", rules=rules, start=start)) == Bid(4)


def test_counts_jokers_and_deuces_above_the_ace():
    side = "9H 5H 4H 8D 5D 3D 9C 6C 4C"
    top, lower = (
        estimate(position(f"{spades} {side}", "", rules=JOKERS_AND_DEUCES)).tricks
        for spades in ("BJ LJ 2D 2S", "AS KS QS JS")
    )
    assert top > 3.8 and lower < top - 1


def test_takes_over_from_a_broken_nil_whose_tricks_do_not_count():
    spec = "KS 9S 4S AH 5H 2H KD 8D 3D 9C 6C 4C", "4 nil 4 4", "7C AC 5C 3C, JH 6H"
    rules = replace(RULES_500, nil_tricks_count=False)
    assert str(medium_move(position(*spec, rules=rules))) == "play AH"


@pytest.mark.parametrize("rules", [RULES_250, JOKERS_AND_DEUCES])
def test_what_it_counts_as_certain_is_so(rules):
    for seed in range(10):
        for state, _ in bot_turns(rules, seed, totals(ew=200)):
            if state.phase is not Phase.PLAY:
                continue
            known = Knowledge(view(state, state.turn))
            for seat in {state.turn.left, state.turn.partner, state.turn.right} - {*known.nils}:
                held = {card.suit for card in state.hands[seat]}
                assert all(known.lacks(seat, suit) < 1 for suit in held)
                assert all(known.lacks(seat, suit) > 0 for suit in SUITS if suit not in held)


def test_remembers_the_cards_that_it_passed():
    passes = ["N pass AS KS", "S pass 2H 3H"]
    hand = "3S QH 8H 4H 3H 2H 9D 6D 3D TC 7C 4C 2C"
    seen = position(hand, "blind 4 4 8", passes=passes, rules=RULES_250, start=totals(ew=120))
    known = Knowledge(seen)
    assert known.lacks(Seat.S, Suit.SPADES, above(12)) == 0
    assert known.lacks(Seat.E, Suit.SPADES, above(12)) == 1


def played_out(state, move):
    state, _ = apply(state, state.turn, move)
    return state if state.turn is None else played_out(state, view(state, state.turn).legal[0])


def test_never_throws_a_contract_away_in_the_last_two_tricks():
    """From the last seat of the twelfth trick, over every way to deal the three unseen cards."""
    decisive = 0
    for seed in range(150):
        state, move = bot_turns(RULES_500, seed, slips=0.06)[-5]
        seen, others = view(state, state.turn), clockwise(state.turn)[1:]
        if len(seen.legal) < 2 or any(map(state.bid_nil, SEATS)):
            continue
        gains = []
        for order in permutations(unseen_cards(seen)):
            hands = {state.turn: seen.hand} | {s: (c,) for s, c in zip(others, order, strict=True)}
            if all(hands[seat][0].suit not in voids(seen)[seat] for seat in others):
                layout = replace(state, hands=tuple(hands[seat] for seat in SEATS))
                chosen, other = (
                    played_out(layout, card).result.sheets[seen.seat.team]
                    for card in (move, *({*seen.legal} - {move}))
                )
                gains.append(chosen.made - other.made)
        if move == medium_move(seen) and any(gains):
            decisive += 1
            assert max(gains) > 0
    assert decisive


@pytest.mark.parametrize(
    ("spades", "sure"), [("AS KS QS JS", 4), ("KS QS JS TS", 3), ("AS KS QS JS TS", 5)]
)
@pytest.mark.parametrize("bids", ["", "5", "nil 6", "5 nil 6", "3 3 2", "4 5 4"])
def test_never_bids_below_its_sure_tricks(spades, sure, bids):
    hand = [*spades.split(), *["2H", "2D", "2C", "3H", "3D", "3C", "4H", "4D", "4C", "5H"]][:13]
    assert medium_move(position(" ".join(hand), bids)).tricks >= sure


def test_five_low_spades_are_no_nil():
    seen = position("7S 5S 4S 3S 2S 4H 3H 2H 5D 2D 4C 3C 2C", "3 4")
    assert estimate(seen).nil_chance < 0.25
    assert medium_move(seen) != Nil()


@pytest.mark.parametrize(("score", "enough"), [(460, 1), (445, 3)])
def test_bids_no_more_than_wins_the_game(score, enough):
    hand = "AS KS 9S 4S AH 5H 2H AD 8D 3D 9C 6C 4C"
    assert medium_move(position(hand, "3 3 2")).tricks > enough
    seen = position(hand, "3 3 2", start=totals(ns=300, ew=score))
    assert medium_move(seen) == Bid(enough)


def test_keeps_its_bid_up_where_bags_would_undo_the_win():
    hand = "AS KS 9S 4S AH 5H 2H AD 8D 3D 9C 6C 4C"
    seen = position(hand, "3 3 2", start=totals(ns=300, ew=460, ew_bags=7))
    assert medium_move(seen).tricks >= 3


def test_bids_out_of_reach_of_a_nil_by_the_last_seat():
    """East's 3 and a nil from West would reach 535."""
    hand = "AS KS QS 4S 2S AH 5H AD 7D 4D 3D 9C 7C"
    assert medium_move(position(hand, "3 3", start=totals(ns=470, ew=405))) == Bid(4)


def test_keeps_the_only_cover_for_partners_nil():
    hand = "KS QS 9S 3S AH 3H KD QD AC JC 8C 4C"
    assert str(medium_move(position(hand, "3 6 2 nil", "AD 3D 5D 9D, 9H"))) == "play 3H"


def test_prices_its_own_move_and_the_others_worth_a_thought():
    assert set(call_prices(position(FAIR_HAND, ""))) == {Bid(2), Bid(3), Bid(4)}
    for state, move in bot_turns(RULES_500, 3):
        seen = view(state, state.turn)
        if seen.phase is Phase.PLAY and not seen.nil_stands(seen.seat):
            prices = card_prices(seen)
            assert max(prices, key=prices.get) == move.card
        elif seen.phase is Phase.BIDDING and seen.hand:
            assert move in call_prices(seen)
