"""A game's file: what is plain is read, what is not is named, and what is not ours is kept."""

import json
import time
from dataclasses import replace

import pytest

from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.formats.reading import Unreadable
from spades_desktop.storage.games import read_game
from spades_desktop.text.catalogue import language, speaking
from spades_desktop.text.storage import word_problem
from tests.storage.test_released_formats import within
from tests.support.games import load_game
from tests.support.long_games import long_game
from tests.support.saved_games import bots_record, edit_json, put_game, saved_game, scanned


def continued(reopen, moves=25, **changes):
    store = reopen()
    saved, _ = store.games.read("a")
    store.games.save(replace(saved, record=bots_record(moves=moves), **changes))
    return reopen()


def test_values_are_read_as_people_type_them(reopen, tmp_path):
    def retype(game):
        del game["seats"], game["assisted_hands"]
        game.update(Bots={"Partner": "Expert", "opponents": " EASY"}, seed="12345 67890 12345")
        game.update(hints="2", conceded="False")

    edit_json(put_game(tmp_path, "a", moves=20), retype)
    games = scanned(continued(reopen))
    saved, _ = games.load("a")
    assert saved.seating.lineup == Lineup.usual(Level.EXPERT, Level.EASY)
    assert (saved.seed, saved.assisted_hands, saved.conceded) == (123456789012345, {1}, False)
    assert games.problems() == []


@pytest.mark.parametrize(
    ("strange", "named"),
    [
        ({"seed": "pumpkin"}, "seed"),
        ({"seats": [1]}, "seats"),
        ({"seats": {"N": "wizard", "E": "cat", "W": "owl"}}, "seats.n"),
    ],
)
def test_a_bad_number_or_level_is_named_and_no_save_hides_it(reopen, tmp_path, strange, named):
    path = put_game(tmp_path, "a", moves=20)
    edit_json(path, lambda game: game.update(strange))
    store = continued(reopen)
    for _ in ("first run", "from the cache"):
        assert len(scanned(store).unfinished()) == 1
        assert f"a.json, “{named}”" in word_problem(*store.history.problems())
        store = reopen()
    assert within(strange, json.loads(path.read_bytes()))


def test_other_bad_values_are_named_and_then_set_aside(reopen, tmp_path):
    path = put_game(tmp_path, "a", moves=20)
    edit_json(path, lambda game: game.update(undos="many", times={"updated": 1e99}))
    games = scanned(reopen())
    assert [problem.cause.place for problem in games.problems()] == [
        ("times", "updated"),
        ("undos",),
    ]
    assert continued(reopen).games.read("a")[0].assisted_hands
    assert json.loads(path.read_bytes())["set_aside"] == [{"times.updated": 1e99, "undos": "many"}]


def test_unknown_keys_are_kept_at_any_depth_also_in_an_export(reopen, tmp_path):
    def places(game):
        return game, game["seats"], game["times"], game["hands"][0], game["hands"][0]["deal"]

    note = {"by": ["Zoë", None]}
    path = put_game(tmp_path, "a", moves=20)
    edit_json(path, lambda game: [place.update(Note=note) for place in places(game)])
    store = continued(reopen)
    for file in (path, store.export(store.games.read("a")[0])):
        assert [place["Note"] for place in places(json.loads(file.read_bytes()))] == [note] * 5
        assert load_game(file).record == bots_record(moves=25)


def test_an_unknown_key_cannot_make_a_save_unreadable(reopen, tmp_path):
    path = put_game(tmp_path, "a", moves=20)
    edit_json(path, lambda game: game["hands"][0].update(log=game["hands"][0]["moves"]))
    before = json.loads(path.read_bytes())
    assert continued(reopen, moves=15, undos=1).games.read("a")[0].record == bots_record(moves=15)
    assert json.loads(path.read_bytes())["set_aside"] == [before]


def test_a_game_of_a_thousand_hands_is_saved_and_read(reopen, tmp_path):
    store, record = reopen(), long_game(8).record
    long = replace(record, hands=record.hands * 125)
    store.games.save(saved_game("a", record=long))
    assert reopen().games.read("a")[0].record == long
    assert (tmp_path / "games" / "a.json").stat().st_size > 2**20


def test_a_clock_at_zero_writes_nothing_that_is_then_refused(reopen, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 5.0)
    reopen().games.save(saved_game("a"))
    assert scanned(reopen()).problems() == []


def test_a_file_that_is_no_object_is_refused_in_the_players_language(tmp_path):
    (tmp_path / "a.json").write_text("[]")
    with speaking(language("es")), pytest.raises(Unreadable) as refused:
        read_game(tmp_path / "a.json")
    assert "record" not in str(refused.value)
