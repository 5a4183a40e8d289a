import random
import re

from hypothesis import given
from hypothesis import strategies as st

from spades_desktop.bots.forecast import Forecast
from spades_desktop.coach.reasons import explain, fault
from spades_desktop.engine import RULES_250, Bid, BlindNil, Look, Nil, Pass, Phase, apply, view
from tests.support.claims import WORDS, said
from tests.support.games import any_rules, cards, random_games, totals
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


@given(rules=any_rules, seed=st.integers(0, 10**6))
def test_every_call_and_pass_gets_a_true_sentence(rules, seed):
    rng = random.Random(seed)
    for game in random_games(rules, seed, hands=2, start=totals(ew=40)):
        state, seat = game.state, game.state.turn
        if state.phase not in (Phase.BIDDING, Phase.EXCHANGE):
            continue
        seen = view(state, seat)
        moves = rng.sample(seen.legal, min(len(seen.legal), 6))
        for move in moves:
            text = said(explain(seen, move))
            assert re.fullmatch(r"[A-Z][^{}]+\.", text) and "None" not in text
            if spades := re.match(r"With (\w+) spade", text):
                assert WORDS.index(spades[1]) == sum(c.suit == "S" for c in state.hands[seat])
            if contract := re.search(r"contract of (\d+)", text):
                assert int(contract[1]) == apply(state, seat, move)[0].contract(seat.team)
            if move != moves[0]:
                assert re.fullmatch(r"[A-Z][^{}]+\.", said(fault(seen, move, moves[0])))
