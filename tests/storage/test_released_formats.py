"""``format-1`` is a data folder as version 1.0.0 wrote it. Its files must never be edited."""

import json
import shutil
from pathlib import Path

import pytest

from spades_desktop.engine import Seat, Team
from spades_desktop.storage.games import encode_game
from spades_desktop.storage.settings import encode_settings
from tests.support.games import totals

STORED = Path(__file__).parent / "format-1"


@pytest.fixture
def store(reopen, tmp_path):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    return reopen()


def keeps_all(file, saved_again):
    return within(json.loads((STORED / file).read_bytes()), json.loads(saved_again))


def within(old, new):
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def test_every_setting_is_kept(store):
    assert store.problems() == []
    assert keeps_all("settings.json", encode_settings(store.settings))


@pytest.mark.parametrize(
    ("name", "score", "winner", "turn"),
    [
        ("finished", totals(276, 205, 6, 5), Team.NS, None),
        ("conceded", totals(-60, 62, 0, 2), None, Seat.S),
        ("in-the-exchange", totals(-60, 70, 0, 3), None, Seat.N),
    ],
)
def test_a_game_opens_whole(store, name, score, winner, turn):
    saved, game = store.games.load(name)
    assert (game.totals, game.winner, game.state.turn) == (score, winner, turn)
    assert keeps_all(f"games/{name}.json", encode_game(saved))
