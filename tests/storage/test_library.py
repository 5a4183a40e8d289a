import json
import shutil
from dataclasses import replace

import pytest

from spades_desktop.bots.levels import Level
from spades_desktop.formats.record import load_game, record_to_json
from spades_desktop.storage import AlreadyRunning, Paths, Store, library
from tests.support.saved_games import bots_record, put_game, saved_game


def scanned(store):
    store.games.rescan()
    store.games.work(60)
    return store.games


def ids(summaries):
    return [summary.id for summary in summaries]


@pytest.fixture
def reads(monkeypatch):
    """The names of the games that are read from disk."""
    names, read_game = [], library.read_game
    monkeypatch.setattr(library, "read_game", lambda p: names.append(p.stem) or read_game(p))
    return names


def test_a_saved_game_is_a_plain_record_and_comes_back_whole(reopen, tmp_path):
    saved = saved_game("a", moves=20, hints=2, undos=1, partner=Level.EXPERT, started=1e9)
    reopen().save_game(saved)
    back, game = reopen().games.load("a")
    assert replace(back, updated=0) == replace(saved, updated=0)
    assert load_game(tmp_path / "games" / "a.json") == game


def test_the_first_frame_reads_only_the_game_that_was_left(reopen, tmp_path, reads):
    for number in range(5):
        put_game(tmp_path, f"old-{number}")
    reopen().save_game(saved_game("left", moves=20))
    games = reopen().games
    games.rescan()
    assert ids(games.unfinished()) == reads == ["left"]


def test_a_second_visit_reads_nothing_but_what_changed(reopen, tmp_path, reads):
    put_game(tmp_path, "a")
    put_game(tmp_path, "b", moves=9)
    scanned(reopen())
    store = reopen()
    reads.clear()
    assert ids(scanned(store).unfinished()) == ["b"]
    assert reads == []
    put_game(tmp_path, "b")
    assert scanned(store).unfinished() == []
    assert reads == ["b"]


@pytest.mark.parametrize("cache", ["kept", "deleted", "damaged"])
def test_an_unfinished_game_copied_in_is_found_first(reopen, tmp_path, reads, cache):
    scanned(reopen())
    reopen()
    put_game(tmp_path, "copied", moves=20)
    for number in range(3):
        put_game(tmp_path, f"newer-{number}")
    if cache == "deleted":
        shutil.rmtree(tmp_path / "cache")
    for file in (tmp_path / "cache").iterdir() if cache == "damaged" else ():
        file.write_bytes(b'{"copied": [\xff')
    games = scanned(reopen())
    assert (ids(games.unfinished()), reads[0], len(games.summaries())) == (["copied"], "copied", 4)


def test_a_bare_record_opens_whatever_others_put_under_our_keys(reopen, tmp_path):
    record = bots_record(moves=20)
    strange = {"seed": "pumpkin", "bots": [1], "times": {"updated": 1e99}, "hints": -1}
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "theirs.json").write_text(json.dumps(record_to_json(record) | strange))
    saved, _ = scanned(reopen()).load("theirs")
    assert (saved.record, saved.partner, saved.assisted) == (record, Level.HARD, False)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda good: b"", "empty"),
        (lambda good: good[:200], "not valid JSON"),
        (lambda good: good.replace(b'"format": 1', b'"format": 2'), "newer version"),
        (lambda good: good.replace(b"S play", b"N play"), "hand 1, move"),
    ],
)
def test_a_damaged_game_is_named_left_alone_and_skipped(reopen, tmp_path, damage, cause):
    content = damage(put_game(tmp_path, "good").read_bytes())
    bad = tmp_path / "games" / "bad.json"
    bad.write_bytes(content)
    for _ in ("first run", "from the cache"):
        store = reopen()
        assert ids(scanned(store).summaries()) == ["good"]
        [problem] = store.problems()
        assert problem.startswith("bad.json: ")
        assert cause in problem
    assert bad.read_bytes() == content
    bad.unlink()
    assert scanned(store).problems() == []


def test_a_conceded_game_is_a_loss(reopen):
    reopen().save_game(saved_game("a", moves=20, conceded=True))
    [summary] = scanned(reopen()).summaries()
    assert (summary.won, summary.conceded) == (False, True)


def test_a_deleted_game_stays_deleted(reopen, tmp_path):
    path = put_game(tmp_path, "a")
    store = reopen()
    scanned(store).delete("a")
    assert scanned(store).summaries() == scanned(reopen()).summaries() == []
    assert not path.exists()


def test_a_game_that_the_disk_refused_can_still_be_continued(reopen, tmp_path):
    (tmp_path / "games").touch()
    store, saved = reopen(), saved_game("a", moves=20)
    assert store.save_game(saved).wait(5)
    assert "Not saved" in store.trouble
    assert ids(scanned(store).unfinished()) == ["a"]
    assert store.games.load("a")[0].record == saved.record
    (tmp_path / "games").unlink()
    assert reopen().games.load("a")[0].record == saved.record


def test_practice_is_not_kept(reopen):
    assert reopen().save_game(saved_game("a", practice=True)).settled
    assert scanned(reopen()).summaries() == []


def test_a_second_copy_is_refused_until_the_first_closes(reopen, tmp_path):
    reopen()
    with pytest.raises(AlreadyRunning, match="already running"):
        Store(Paths.under(tmp_path))
    assert reopen().trouble is None


def test_a_data_folder_that_cannot_be_made_does_not_stop_the_game(tmp_path):
    (tmp_path / "file").touch()
    store = Store(Paths.under(tmp_path / "file" / "data"))
    assert scanned(store).summaries() == []
    assert store.save_game(saved_game("a")).wait(5)
    assert "Not saved" in store.trouble
    store.close()
