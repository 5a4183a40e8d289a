"""Faults that fuzzing found in the files of a player's progress."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from spades_desktop.storage import Paths, Store
from spades_desktop.storage.shared_file import add_entries


@pytest.mark.parametrize("cost", ["-5", "NaN", "Infinity"])
def test_a_decision_with_an_impossible_cost_is_named_and_not_counted(tmp_path, cost):
    paths = Paths.under(tmp_path)
    paths.decisions.mkdir(parents=True)
    decision = f'[5, {cost}, "make", true, "play AS"]'
    (paths.decisions / "ab.json").write_text(f'{{"abc": {{"decisions": [{decision}]}}}}')
    with closing(Store(paths)) as store:
        assert store.decisions.of("abc") is None
        assert [problem.file for problem in store.problems()] == ["reviews/decisions/ab.json"]


def test_a_file_with_half_a_character_in_it_can_still_be_added_to(tmp_path):
    path = tmp_path / "entries.json"
    path.write_text('{"old": "\\ud800"}')
    add_entries(path, {"new": "é"}, dict[str, str])
    assert json.loads(path.read_bytes()) == {"old": "\ud800", "new": "é"}


@pytest.mark.parametrize("put_right", [lambda path: path.write_text("{}"), Path.unlink])
def test_a_file_that_was_mended_or_removed_is_no_longer_named(tmp_path, put_right):
    paths = Paths.under(tmp_path)
    paths.decisions.mkdir(parents=True)
    for name in ("ab.json", "cd.json"):
        (paths.decisions / name).write_text("{")
    with closing(Store(paths)) as store:
        assert not any(store.decisions.files())
        put_right(paths.decisions / "ab.json")
        assert store.decisions.of("abc") is None
        assert [problem.file for problem in store.problems()] == ["reviews/decisions/cd.json"]
