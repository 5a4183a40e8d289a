from dataclasses import replace

import pytest

from spades_desktop.engine import Seat
from spades_desktop.text.people import COMPASS, People
from spades_desktop.text.results import outcome
from tests.support.games import dealt, played, totals

PEOPLE = People(COMPASS.names, Seat.S)


@pytest.mark.parametrize(
    ("bids", "taken", "bags", "title"),  # both from North, clockwise
    [
        ("3 3 3 3", (3, 4, 3, 3), 0, "Made, to the trick!"),
        ("3 3 3 3", (4, 3, 3, 3), 0, "Both contracts are made"),
        ("3 3 3 3", (2, 4, 3, 4), 0, "You are set"),
        ("3 3 3 3", (4, 2, 4, 3), 0, "You set them!"),
        ("4 4 4 4", (3, 3, 3, 4), 0, "Both teams are set"),
        ("5 3 nil 3", (6, 4, 0, 3), 0, "You made your nil!"),
        ("nil 3 5 3", (1, 3, 6, 3), 0, "North’s nil is broken"),
        ("3 nil 3 6", (4, 1, 4, 4), 0, "You set them and broke the nil!"),
        ("nil nil 4 4", (0, 0, 6, 7), 0, "Each team makes a nil"),
        ("nil nil 4 4", (2, 1, 5, 5), 0, "Each team’s nil is broken"),
        ("2 2 3 3", (3, 3, 3, 4), 9, "Both teams pay for their bags"),
    ],
)
def test_a_sheet_is_headed_by_what_mattered_most(bids, taken, bags, title):
    calls = (f"{seat} bid {bid}" for seat, bid in zip("NESW", bids.split(), strict=True))
    game = played(dealt(dealer="W", start=totals(ns_bags=bags, ew_bags=bags)), ", ".join(calls))
    table = replace(game.state, taken=taken, tricks=(game.state.trick,) * 13)
    assert outcome(table, table.result, PEOPLE) == title
