"""``format-1`` holds data folders as released versions wrote them. They must never be edited."""

import json
import shutil
from pathlib import Path

import pytest

from spades_desktop.engine import Seat, Team
from spades_desktop.storage.games import encode_game
from spades_desktop.storage.settings import encode_settings
from tests.support.games import totals

STORED = Path(__file__).parent / "format-1"
WON, WON_AGAIN = "2026-12-31-074433-e8c872", "2026-12-31-074434-3ffbd4"  # one number, twice
BETWEEN_HANDS, WITH_A_HINT = "2026-12-31-074435-a06023", "2026-12-31-074436-4ef128"


@pytest.fixture
def released(reopen, tmp_path):
    def released(version):
        shutil.copytree(STORED / version, tmp_path, dirs_exist_ok=True)
        return reopen()

    return released


def keeps_all(file, saved_again):
    return within(json.loads((STORED / file).read_bytes()), json.loads(saved_again))


def within(old, new):
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.mark.parametrize("version", ["1.0.0", "1.1.0"])
def test_every_setting_is_kept(released, version):
    store = released(version)
    assert store.problems() == []
    assert keeps_all(f"{version}/settings.json", encode_settings(store.settings))


@pytest.mark.parametrize(
    ("version", "name", "score", "winner", "turn"),
    [
        ("1.0.0", "finished", totals(276, 205, 6, 5), Team.NS, None),
        ("1.0.0", "conceded", totals(-60, 62, 0, 2), None, Seat.S),
        ("1.0.0", "in-the-exchange", totals(-60, 70, 0, 3), None, Seat.N),
        ("1.1.0", WON, totals(42, -250, 2, 0), Team.NS, None),
        ("1.1.0", WON_AGAIN, totals(83, -260, 3, 0), Team.NS, None),
        ("1.1.0", BETWEEN_HANDS, totals(130, 82, 0, 2), None, None),
        ("1.1.0", WITH_A_HINT, totals(0, 0), None, Seat.E),
    ],
)
def test_a_game_opens_whole(released, version, name, score, winner, turn):
    saved, game = released(version).games.load(name)
    assert (game.totals, game.winner, game.state.turn) == (score, winner, turn)
    assert keeps_all(f"{version}/games/{name}.json", encode_game(saved))


def test_the_cost_of_mistakes_is_kept(released):
    assert released("1.1.0").points_lost[WON_AGAIN] == {0: 8, 1: 0}
