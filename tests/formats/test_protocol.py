import json
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from spades_desktop.engine import (
    CALL_BREAK,
    MIRROR,
    RULES_250,
    RULES_500,
    SOLO,
    SUICIDE,
    WHIZ,
    Deck,
    Rules,
    Seat,
    view,
)
from spades_desktop.formats.protocol import view_from_line, view_to_line
from spades_desktop.formats.rules import rules_to_json
from tests.support.games import any_rules, dealt, played, random_games, refused, totals


def line_for(game, seat):
    return json.loads(view_to_line(view(game.state, seat)))


@example(replace(MIRROR, nil_exchange=2, first_lead="low-club", deck=Deck.JOKERS_DEUCES), 2)
@example(replace(WHIZ, nil_exchange=1), 1)
@example(replace(SUICIDE, nil_exchange=3, first_lead="low-club"), 1)
@example(replace(SOLO, first_hand_bids_itself=True, first_lead="low-club"), 1)
@given(any_rules, st.integers(0, 10**6))
def test_a_line_holds_the_whole_view(rules, seed):
    for game in random_games(rules, seed, hands=1, start=totals(0, 150)):
        if (seat := game.state.turn) is not None:
            seen = view(game.state, seat)
            assert view_from_line(view_to_line(seen)) == seen


def test_a_seat_that_may_bid_blind_sees_no_cards():
    line = line_for(dealt(), Seat.E)
    assert (line["rules"], line["hand"], line["legal"]) == ("500", None, ["look", "bid blind"])


def test_passes_are_shown_only_to_those_who_may_know():
    game = dealt(RULES_250, "E", totals(0, 100), S="AS KS", N="2H 3H")
    game = played(game, "N look, S bid blind, W bid 3, N bid 4, E bid 6, S pass KS AS")
    assert line_for(game, Seat.N)["moves"] == [
        "S bid blind",
        "W bid 3",
        "N bid 4",
        "E bid 6",
        "S pass",
    ]
    game = played(game, "N pass 2H 3H")
    assert line_for(game, Seat.N)["moves"][4:] == ["S pass AS KS", "N pass 3H 2H"]
    assert line_for(game, Seat.W)["moves"][4:] == ["S pass", "N pass"]
    assert view_from_line(json.dumps(line_for(game, Seat.S))) == view(game.state, Seat.S)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda line: line["hand"].pop(), "do not fit"),
        (lambda line: line["hand"].__setitem__(0, "AH"), "do not fit"),
        (lambda line: line.update(hand=None), "do not fit"),
        (lambda line: line.update(seat="W"), "not West's turn"),
        (lambda line: line["moves"].insert(0, "S bid 3"), "move 1 .*East's turn"),
        (lambda line: line.pop("moves"), '"moves" is missing'),
    ],
)
def test_a_position_that_cannot_arise_is_refused(damage, cause):
    game = played(dealt(E="AH"), "E bid 3, S bid 3, W bid 3, N bid 3, E play AH")
    line = line_for(game, Seat.S)
    damage(line)
    with refused(cause):
        view_from_line(json.dumps(line))


def test_solo_is_spelt_out_and_keyed_by_seat():
    line = line_for(dealt(SOLO), Seat.E)
    assert (line["rules"]["partners"], line["rules"]["bidding"]) == (False, "free")
    assert list(line["totals"]) == ["N", "E", "S", "W"]


def test_rules_that_older_bots_knew_have_only_the_fields_that_they_knew():
    known = """win_at lose_at nil blind_nil blind_nil_behind blind_nils_per_team exchange contract
        min_bid first_trick_spades bag_limit bag_penalty deck min_contract nil_tricks_count
        ten_for_200 must_break_spades hand_limit"""
    assert list(line_for(dealt(replace(RULES_500, nil=50)), Seat.E)["rules"]) == known.split()


@pytest.mark.parametrize("bids", ["2 10 1 1", "2 9 1 nil", "3 9 1 nil", "2 nil nil nil"])
def test_bids_must_fit_the_trumps(bids):
    game = dealt(MIRROR, E="AS KS", S="QS JS TS 9S 8S 7S 6S 5S 4S 3S", W="2S")
    line = line_for(played(game, "E bid 2, S bid 10, W bid 1, N bid nil"), Seat.E)
    line["moves"] = [f"{seat} bid {bid}" for seat, bid in zip("ESWN", bids.split(), strict=True)]
    with refused("do not fit"):
        view_from_line(json.dumps(line))


def test_the_first_leader_must_hold_the_lowest_club():
    game = played(dealt(E="AH", S="2C"), "E bid 3, S bid 3, W bid 3, N bid 3")
    with refused("do not fit"):
        view_from_line(json.dumps(line_for(game, Seat.E) | {"rules": {"first_lead": "low-club"}}))


def test_a_hand_that_may_bid_itself_needs_its_number():
    line = line_for(dealt(Rules(first_hand_bids_itself=True)), Seat.E)
    del line["hand_number"]
    with refused('"hand_number" is missing'):
        view_from_line(json.dumps(line))


def test_each_of_the_newest_fields_is_written_only_where_it_is_used():
    newest = {"must_beat", "overtrick_limit", "blind_six", "anticlockwise"}
    assert not newest & set(rules_to_json(SOLO))
    assert newest & set(rules_to_json(CALL_BREAK)) == {"must_beat", "anticlockwise"}
    assert set(rules_to_json(Rules(blind_six=100))) - set(rules_to_json(Rules())) == {"blind_six"}
