from dataclasses import replace

import pytest

from spades_desktop.engine import (
    RULES_250,
    RULES_500,
    BadRules,
    Bid,
    Look,
    Pass,
    Phase,
    Rules,
    Seat,
    Team,
    view,
)
from spades_desktop.engine.events import Passed, Received, Revealed, seen_by
from spades_desktop.text.refusals import word_refusal
from tests.support.games import cards, dealt, legal, played, refused, totals

BEHIND = totals(ns=0, ew=100)


def test_the_second_number_is_the_total_and_may_be_lower():
    game = played(dealt(RULES_250), "E bid 3, S bid 6, W bid 5, N bid 2")
    assert (game.state.contract(Team.NS), game.state.contract(Team.EW)) == (2, 5)


def test_a_sum_cannot_pass_thirteen():
    game = played(dealt(RULES_500), "E bid 11, S bid 13, W look")
    assert legal(game) == ["bid nil", "bid 1", "bid 2"]
    assert legal(played(game, "W bid 2, N look")) == ["bid nil"]


def test_zero_is_left_when_nothing_else_is():
    game = played(dealt(Rules(nil=None, blind_nil=None)), "E bid 13, S bid 1")
    assert legal(game) == ["bid 0"]


@pytest.mark.parametrize(("behind", "face_down"), [(99, False), (100, True)])
def test_blind_nil_needs_a_team_far_enough_behind(behind, face_down):
    state = dealt(RULES_250, start=totals(0, behind)).state
    assert (view(state, Seat.S).hand is None) == face_down
    assert view(state, Seat.E).hand is not None


def test_a_look_out_of_turn_gives_up_blind_nil():
    game = played(dealt(RULES_500), "S look, E bid 3")
    with refused("South has seen the cards"):
        played(game, "S bid blind")
    with refused("no Blind Nil to give up"):
        game.apply(Seat.S, Look())


def test_a_live_game_wants_the_look_before_a_number():
    with refused("must look"):
        dealt(RULES_500).apply(Seat.E, Bid(3))


@pytest.mark.parametrize("rules", [RULES_250, replace(RULES_500, exchange=1)])
def test_one_blind_nil_closes_the_partners_and_shows_both_hands(rules):
    game = dealt(rules, "E", BEHIND)
    game, events = game.apply(Seat.S, view(game.state, Seat.S).legal[1])
    assert [event.seat for event in events if isinstance(event, Revealed)] == [Seat.N, Seat.S]
    with refused("Only one player"):
        played(game, "W bid 3, N bid blind")


def test_the_exchange():
    game = dealt(RULES_250, "E", BEHIND, S="AS KS", N="2H 3H")
    game = played(game, "S bid blind, W bid 3, N bid 4, E bid 6, S pass KS AS")
    north = view(game.state, Seat.N)
    assert (north.phase, north.received, len(north.hand)) == (Phase.EXCHANGE, (), 13)
    assert north.cards_held(Seat.S) == 11
    assert word_refusal(north.why_illegal(Pass(cards("AS 2H")))) == "North does not hold AS"
    assert (
        word_refusal(north.why_illegal(Pass(cards("2H 2H")))) == "North must pass 2 different cards"
    )

    game, events = game.apply(Seat.N, Pass(cards("2H 3H")))
    assert set(cards("AS KS")) <= set(game.state.hands[Seat.N])
    assert view(game.state, Seat.S).received == cards("2H 3H")
    assert seen_by(Seat.W, events) == (
        Passed(Seat.N, ()),
        Received(Seat.S, ()),
        Received(Seat.N, ()),
    )
    assert game.state.turn is Seat.S


def test_two_exchanges_go_in_bidding_order():
    game = played(dealt(Rules(exchange=1)), "E bid 3, S bid blind, W bid blind, N bid 3")
    assert game.state.to_pass == (Seat.S, Seat.N, Seat.W, Seat.E)


@pytest.mark.parametrize(
    ("field", "value"), [("nil", -1), ("bag_limit", 0), ("min_contract", 14), ("exchange", 5)]
)
def test_values_that_make_no_game_are_refused_by_name(field, value):
    with pytest.raises(BadRules, match=field):
        Rules(**{field: value})
