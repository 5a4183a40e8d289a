"""Without partners, the strong bots play to finish first."""

import pytest

from spades_desktop.bots.neural.positions import from_view
from spades_desktop.engine import SOLO, Seat
from tests.support.games import solo_totals
from tests.support.positions import position

HAND = "AS 9S 4S AH 5H 2H KD 8D 3D QC 9C 6C 4C"


@pytest.mark.parametrize(("leader", "trailer"), [(Seat.E, Seat.S), (Seat.S, Seat.W)])
def test_setting_the_leader_is_worth_more_than_setting_a_trailer(leader, trailer):
    start = solo_totals(n=150, **{leader.name.lower(): 190, trailer.name.lower(): 40})
    to_north = from_view(position(HAND, "3 3 3 3", rules=SOLO, start=start)).trick_worth[0, ..., 0]
    for_a_set = to_north[:, 2] - to_north[:, 3]
    assert for_a_set[leader] > 3 * for_a_set[trailer] > 0
