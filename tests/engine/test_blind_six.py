from dataclasses import replace

import pytest

from spades_desktop.engine import RULES_250, BlindSix, Rules, Seat, Team, Total, view
from spades_desktop.engine.scoring import score_side
from spades_desktop.formats.protocol import view_from_line, view_to_line
from tests.support.games import dealt, legal, played, refused, totals

WITH_BLIND_NIL = Rules(blind_six=100)
ALONE = Rules(blind_six=100, blind_nil=None)
BEHIND = totals(100, 0)  # East and West, who bid first


def test_only_a_team_that_trails_may_call_it():
    assert legal(dealt(WITH_BLIND_NIL, start=BEHIND)) == ["look", "bid blind", "bid blind 6"]
    assert dealt(ALONE, start=BEHIND).state.face_down == {Seat.E, Seat.W}
    with refused("Only a team 100 or more behind may call Blind Six"):
        played(dealt(WITH_BLIND_NIL, start=totals(99, 0)), "E bid blind 6")
    with refused("These rules have no Blind Six"):
        played(dealt(start=BEHIND), "E bid blind 6")


@pytest.mark.parametrize("rules", [WITH_BLIND_NIL, ALONE, replace(RULES_250, blind_six=100)])
def test_the_partner_can_only_join_in(rules):
    game = played(dealt(rules, start=BEHIND), "E bid blind 6, S bid 3")
    assert game.state.contract(Team.EW) == 6
    assert legal(game) == ["bid blind 6"] and view(game.state, Seat.W).hand is None
    for move in ("look", "bid 3", "bid blind"):
        with refused("West must call Blind Six"):
            played(game, f"W {move}")
    state = played(game, "W bid blind 6").state
    assert state.contract(Team.EW) == 6 and Seat.W not in state.face_down


def test_a_look_by_either_partner_gives_it_up():
    for look in ("E look", "W look"):
        assert not played(dealt(ALONE, start=BEHIND), look).state.face_down
        with refused("before either partner looks"):
            played(dealt(WITH_BLIND_NIL, start=BEHIND), f"{look}, E bid blind 6")


def test_the_second_bidder_cannot_begin_it():
    with refused("Only a team's first bidder"):
        played(dealt(WITH_BLIND_NIL, start=BEHIND), "E bid blind, S bid 3, W bid blind 6")


def test_the_protocol_tells_of_a_partners_look():
    seen = view(played(dealt(WITH_BLIND_NIL, start=BEHIND), "W look").state, Seat.E)
    assert BlindSix() not in seen.legal
    assert view_from_line(view_to_line(seen)) == seen


@pytest.mark.parametrize(
    ("tricks", "after"), [((4, 3), Total(121, 1)), ((3, 3), Total(120, 0)), ((3, 2), Total(-60, 0))]
)
def test_it_scores_120_or_costs_the_usual(tricks, after):
    calls = [(Seat.N, BlindSix()), (Seat.E, BlindSix())]
    assert score_side(ALONE, Total(), calls, tricks).total == after
