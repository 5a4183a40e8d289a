import random
import re
from dataclasses import replace
from itertools import chain, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades_desktop.bots.forecast import Forecast
from spades_desktop.coach.reasons import explain, fault
from spades_desktop.coach.reasons.values import Ground, Misbid, Swap
from spades_desktop.engine import (
    MIRROR,
    RULES_250,
    SOLO,
    SUICIDE,
    WHIZ,
    Bid,
    BlindNil,
    Look,
    Nil,
    Pass,
    Phase,
    Rules,
    Seat,
    view,
)
from spades_desktop.text.people import People
from spades_desktop.text.reasons import word_reason
from tests.support.call_claims import CALL_CLAIMS, CallTruth
from tests.support.claims import OF_A_TEAM, said
from tests.support.games import any_rules, cards, random_games, totals
from tests.support.house_rules import turns_under_many_rules
from tests.support.positions import position

HAND = "AS 9S 4S AH 5H 2H KD 8D 3D JC 9C 6C 4C"
OUTLOOK = Forecast(tricks=3.24, nil_chance=0.128)


def test_a_bid_gives_the_tricks_to_expect_and_the_chance_of_a_nil():
    assert said(explain(position(HAND, ""), Bid(3), OUTLOOK)) == (
        "With three spades up to the ace, one side ace and one side king, "
        "expect about 3.2 tricks, and bid 3; a nil holds about 13% of the time."
    )
    text = said(explain(position(HAND, ""), Nil(), OUTLOOK))
    assert "about 13% of the time for 100 points" in text and "about 3.2 tricks" in text


def test_a_team_total_is_called_one():
    reason = explain(position(HAND, "4 3", rules=RULES_250), Bid(7), OUTLOOK)
    assert "name 7 as the team’s total, North’s 4 included;" in said(reason)
    modest = explain(position(HAND, "4 3", rules=RULES_250), Bid(6), OUTLOOK)
    assert "North’s 4 included, keeping a margin for safety;" in said(modest)


def test_a_bid_for_the_game_says_so():
    seen = position(HAND, "3 3 2", start=totals(ns=455, ew=440))
    kinds = [explain(seen, Bid(tricks)).kind for tricks in (3, 4, 5)]
    assert kinds == ["bid_sum", "bid_for_game", "bid_sum"]
    assert "fell short of winning the game" in said(fault(seen, Bid(3), Bid(4)))


def test_looking_and_blind_nil_give_the_stake():
    seen = position(None, "", start=totals(ew=130))
    assert "costs 200" in said(explain(seen, Look()))
    assert said(explain(seen, BlindNil())).startswith(
        "You are 130 behind, and a Blind Nil, worth 200"
    )


def test_a_pass_names_its_cards():
    seen = position(HAND, "blind 4 4 8", rules=RULES_250, start=totals(ew=120))
    best, worse = Pass(cards("AS AH")), Pass(cards("AH KD"))
    assert explain(seen, best).kind == "top_spade"
    assert explain(seen, worse).kind == "from_nil"
    assert said(fault(seen, worse, best)) == (
        "Your nil had more to fear from the ace of spades than from the king of diamonds."
    )


@pytest.mark.parametrize(
    ("rules", "bids", "move", "words"),
    [
        (MIRROR, "", Bid(3), "Your bid is the number of your spades, so you must bid 3."),
        (WHIZ, "4 nil", Bid(3), "the choice is 3 or Nil: expect about 3.2 tricks, while a nil"),
        (SUICIDE, "", Bid(4), "bid 4, which leaves the nil to South;"),
        (SUICIDE, "5 nil", Nil(), "North bid a number, so you must bid Nil."),
        (SUICIDE, "nil 5", Bid(4), "but 4 is the lowest number that you may bid."),
        (SOLO, "4 3", Bid(3), "expect about 3.2 tricks, and bid 3;"),
        (replace(SOLO, min_contract=4), "", Bid(3), "which is raised to a contract of 4."),
    ],
)
def test_a_variants_bid_says_what_the_rules_leave_open(rules, bids, move, words):
    assert words in said(explain(position(HAND, bids, rules=rules), move, OUTLOOK))


def test_an_ordinary_nil_passes_as_a_nil():
    seen = position(HAND, "nil 4 4 3", rules=Rules(nil_exchange=1))
    assert said(explain(seen, Pass(cards("AH")))) == (
        "Pass the ace of hearts, so that South holds it instead of your nil."
    )


def test_a_name_goes_in_as_it_is():
    people = People(("East {0}", "North", "Me", "West"), Seat.S)
    reason = explain(position(HAND, "4 3"), Bid(3), OUTLOOK)
    assert "3 with East {0}’s 4 makes" in word_reason(reason, people)


def check_calls(state, rng):
    """Some legal moves, and their faults, against the full deal. Returns the kinds seen."""
    seen = view(state, state.turn)
    legal = seen.legal
    moves = rng.sample(legal, min(len(legal), 4))
    reasons = {(move, move): explain(seen, move, OUTLOOK) for move in moves}
    reasons |= {pair: fault(seen, *pair) for pair in pairwise(moves)}
    for (played, better), reason in reasons.items():
        text = said(reason)
        assert re.fullmatch(r"[A-Z][^{}]+\.", text) and "None" not in text
        assert state.rules.partners or not OF_A_TEAM.search(text)
        truth = CallTruth(state, played, better, text)
        assert truth.figures_are_right(), text
        assert CALL_CLAIMS[reason.kind](truth), text
    return {reason.kind for reason in reasons.values()}


@given(rules=any_rules, seed=st.integers(0, 10**6))
def test_every_call_and_pass_gets_a_true_sentence_under_any_rules(rules, seed):
    rng = random.Random(seed)
    for game in random_games(rules, seed, hands=1, start=totals(ew=40)):
        if game.state.phase in (Phase.BIDDING, Phase.EXCHANGE):
            check_calls(game.state, rng)


def test_every_kind_of_call_and_pass_is_met_and_is_true():
    rng, kinds = random.Random(3), set()
    for state, _ in chain(turns_under_many_rules(160, 0.06), turns_under_many_rules(40, 0.5)):
        if state.phase is not Phase.PLAY:
            kinds |= check_calls(state, rng)
    rare = position(HAND, "13 3"), position(HAND, "blind 4 nil 4", rules=Rules(exchange=2))
    kinds |= {explain(seen, seen.legal[0]).kind for seen in rare}
    assert kinds == {*Ground, *Misbid, *Swap}
