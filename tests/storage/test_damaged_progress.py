"""Faults that fuzzing found in the files of a player's progress."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from spades_desktop.storage import Paths, Store
from spades_desktop.storage.decisions import StoredHand
from tests.support.saved_games import settled


@pytest.mark.parametrize("cost", ["-5", "NaN", "Infinity", '"dear"'])
def test_a_bad_value_is_named_stays_in_its_file_and_costs_only_itself(tmp_path, cost):
    path = tmp_path / "games/reviews/decisions/ab.json"
    path.parent.mkdir(parents=True)
    bad, good = (f'{{"decisions": [[5, {each}, "make", true, "play AS"]]}}' for each in (cost, 7))
    path.write_text(f'{{"abc": {bad}, "abd": {good}}}')
    with closing(Store(Paths.under(tmp_path))) as store:
        assert (store.decisions.of("abc"), store.decisions.of("abd").points_lost) == (None, 7)
        [problem] = store.problems()
        assert (problem.file, problem.cause.place) == ("reviews/decisions/ab.json", ("abc",))
        store.decisions.note("abe", StoredHand(()))
    assert json.loads(path.read_bytes()).keys() == {"abc", "abd", "abe"}
    assert cost in path.read_text()


def test_a_file_with_half_a_character_in_it_can_still_be_added_to(reopen, tmp_path):
    path = tmp_path / "games/seen/a.json"
    path.parent.mkdir(parents=True)
    path.write_text('{"a1": "\\ud800"}')
    reopen().seen.claim("a2", "é")
    reopen()
    assert json.loads(path.read_bytes()) == {"a1": "\ud800", "a2": "é"}


def test_entries_that_a_sync_brings_are_kept_and_those_that_it_drops_are_put_back(reopen, tmp_path):
    store, path = reopen(), tmp_path / "games/seen/a.json"
    settled(store.seen.add("a", "a1", "ours"))
    settled(store.seen.add("a", "a2", "ours"))
    path.write_text('{"a1": "theirs", "a3": "theirs"}')
    settled(store.seen.add("a", "a4", "ours"))
    assert reopen().seen.read("a") == {"a1": "theirs", "a2": "ours", "a3": "theirs", "a4": "ours"}


@pytest.mark.parametrize("put_right", [lambda path: path.write_text("{}"), Path.unlink])
def test_a_file_that_was_mended_or_removed_is_no_longer_named(tmp_path, put_right):
    paths = Paths.under(tmp_path)
    (decisions := paths.games / "reviews/decisions").mkdir(parents=True)
    for name in ("ab.json", "cd.json"):
        (decisions / name).write_text("{")
    with closing(Store(paths)) as store:
        assert not (store.decisions.of("abc") or store.decisions.of("cde"))
        put_right(decisions / "ab.json")
        store.look_again()
        assert store.decisions.of("abc") is None
        assert [problem.file for problem in store.problems()] == ["reviews/decisions/cd.json"]
