import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades_desktop.engine import RULES_250, Seat, view
from spades_desktop.formats.protocol import view_from_line, view_to_line
from tests.support.games import any_rules, dealt, played, random_games, refused, totals


def line_for(game, seat):
    return json.loads(view_to_line(view(game.state, seat)))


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
