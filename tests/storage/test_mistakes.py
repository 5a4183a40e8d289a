import json
import shutil
from dataclasses import replace

from spades_desktop.engine import Rules
from spades_desktop.storage import Paths, Store
from tests.support.saved_games import bots_record, put_game, saved_game, scanned

TWO_HANDS = Rules(hand_limit=2)


def points_lost(store):
    scanned(store)
    return store.points_lost


def test_costs_move_with_the_games_under_any_name(reopen, tmp_path, tmp_path_factory):
    content = put_game(tmp_path, "a", TWO_HANDS).read_bytes()
    store = reopen()
    store.note_points_lost("a", 1, 12.5)
    store.close()
    elsewhere = Paths.under(tmp_path_factory.mktemp("another computer"))
    shutil.copytree(store.paths.games, elsewhere.games)
    assert (elsewhere.games / "a.json").rename(elsewhere.games / "b.json").read_bytes() == content
    moved = Store(elsewhere)
    assert points_lost(moved) == {"b": {1: 12.5}}
    moved.close()


def test_a_cost_is_noted_while_a_match_goes_on_saving(reopen):
    store, saved = reopen(), saved_game("a", TWO_HANDS, moves=70)
    store.save_game(saved)
    store.note_points_lost("a", 0, 30)
    store.save_game(replace(saved, record=bots_record(TWO_HANDS)))
    store.note_points_lost("a", 1, 0)
    assert store.points_lost == points_lost(reopen()) == {"a": {0: 30, 1: 0}}
    assert store.take_news() is None


def test_a_cost_follows_the_match_when_a_sync_takes_its_file(reopen, tmp_path):
    store, saved = reopen(), saved_game("a", TWO_HANDS, moves=70)
    store.save_game(saved).wait(5)
    put_game(tmp_path, "a", TWO_HANDS, seed=2)
    store.save_game(saved).wait(5)
    store.note_points_lost("a", 0, 30)
    assert points_lost(reopen()) == {"a-2": {0: 30}}


def test_costs_from_another_computer_are_kept_and_a_damaged_file_is_named(reopen, tmp_path):
    for seed, name in enumerate("abc"):
        put_game(tmp_path, name, seed=seed)
    reopen().note_points_lost("a", 0, 1)
    store = reopen()
    path = store.paths.mistakes
    theirs = path.read_bytes()
    path.unlink()
    assert points_lost(store) == {}
    path.write_bytes(theirs)
    store.note_points_lost("b", 0, 2)
    store = reopen()
    assert len(json.loads(path.read_bytes())) == 2
    path.rename(path.with_stem("mistakes (conflicted copy)"))
    path.write_bytes(b"{")
    store.note_points_lost("c", 0, 3)
    store = reopen()
    assert points_lost(store) == {"a": {0: 1}, "b": {0: 2}, "c": {0: 3}}
    assert [problem.file for problem in store.problems()] == ["reviews/mistakes.json"]
    assert path.read_bytes() == b"{"


def test_a_cost_for_a_game_that_is_gone_is_dropped(reopen):
    store = reopen()
    store.note_points_lost("gone", 0, 5)
    assert points_lost(store) == {}
