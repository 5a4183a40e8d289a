import shutil
import time
from dataclasses import replace

import pytest

from spades_desktop.progress.history import History
from spades_desktop.storage import AlreadyRunning, Paths, SaveTrouble, Store, game_folder
from spades_desktop.text.storage import word_problem
from tests.support.games import load_game
from tests.support.saved_games import ids, put_game, saved_game, scanned, settled


@pytest.fixture
def reads(monkeypatch):
    """The names of the games that are read from disk."""
    names, read_game = [], game_folder.read_game
    monkeypatch.setattr(game_folder, "read_game", lambda p: names.append(p.stem) or read_game(p))
    return names


def test_a_saved_game_is_a_plain_record_and_comes_back_whole(reopen, tmp_path):
    saved = saved_game("a", moves=20, assisted_hands=frozenset({1}), undos=1, started=1e9)
    reopen().games.save(saved)
    back, game = reopen().games.read("a")
    assert replace(back, updated=0) == replace(saved, updated=0)
    assert load_game(tmp_path / "games" / "a.json") == game


def test_the_first_frame_reads_only_the_game_that_was_left(reopen, tmp_path, reads):
    for number in range(5):
        put_game(tmp_path, f"old-{number}", seed=10 + number)
    reopen().games.save(saved_game("left", moves=20))
    games = History(reopen())
    games.rescan()
    assert ids(games.unfinished()) == reads == ["left"]


def test_a_second_visit_reads_nothing_but_what_changed(reopen, tmp_path, reads):
    put_game(tmp_path, "a", seed=2)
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
def test_an_unfinished_game_copied_in_is_found(reopen, tmp_path, cache):
    put_game(tmp_path, "first", seed=9)
    scanned(reopen())
    reopen().close()
    put_game(tmp_path, "copied", moves=20)
    for number in range(3):
        put_game(tmp_path, f"newer-{number}", seed=10 + number)
    if cache == "deleted":
        shutil.rmtree(tmp_path / "cache")
    for file in (tmp_path / "cache").iterdir() if cache == "damaged" else ():
        file.write_bytes(b'{"copied": [\xff')
    games = scanned(reopen())
    assert (ids(games.unfinished()), len(games.summaries())) == (["copied"], 5)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda good: b"", "empty"),
        (lambda good: good[:200], "cut short"),
        (lambda good: good.replace(b'"format": 2', b'"format": 3'), "newer version"),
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
        [problem] = store.history.problems()
        assert (problem.file, problem.whole_file) == ("bad.json", True)
        assert cause in word_problem(problem)
    assert bad.read_bytes() == content
    bad.unlink()
    assert scanned(store).problems() == []


def test_a_conceded_game_is_a_loss(reopen):
    reopen().games.save(saved_game("a", moves=20, conceded=True))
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
    settled(store.games.save(saved))
    assert store.trouble is SaveTrouble.FOLDER_MISSING
    assert ids(scanned(store).unfinished()) == ["a"]
    assert store.games.read("a")[0].record == saved.record
    (tmp_path / "games").unlink()
    assert reopen().games.read("a")[0].record == saved.record


def test_a_second_copy_is_refused_until_the_first_closes(reopen, tmp_path):
    reopen()
    with pytest.raises(AlreadyRunning, match="already running"):
        Store(Paths.under(tmp_path))
    assert reopen().trouble is None


def test_a_data_folder_that_cannot_be_made_does_not_stop_the_game(tmp_path):
    (tmp_path / "file").touch()
    store = Store(Paths.under(tmp_path / "file" / "data"))
    assert scanned(store).summaries() == []
    settled(store.games.save(saved_game("a")))
    assert store.trouble is SaveTrouble.FOLDER_MISSING
    store.close()


@pytest.mark.parametrize("damage", [b"", b"{", b'{"a": 1}', b"[[", b'{"entries": {"\xff": []}}'])
def test_a_damaged_cache_does_not_stop_the_start(reopen, tmp_path, damage):
    put_game(tmp_path, "a", moves=20)
    scanned(reopen())
    reopen().close()
    for file in [*(tmp_path / "cache").iterdir(), tmp_path / "cache" / "mistakes-1.json"]:
        file.write_bytes(damage)
    assert ids(scanned(reopen()).unfinished()) == ["a"]


@pytest.mark.parametrize("name", ["X.JSON", "x.Json", "x.json.json"])
def test_a_name_in_any_case_is_read_and_saved_under_itself(reopen, tmp_path, name):
    path = put_game(tmp_path, "x", moves=20)
    path.rename(tmp_path / name).rename(path.with_name(name))
    store = reopen()
    [summary] = scanned(store).unfinished()
    store.games.save(replace(store.games.read(summary.id)[0], conceded=True))
    assert [game.conceded for game in scanned(reopen()).summaries()] == [True]
    assert [file.name for file in path.parent.iterdir() if file.is_file()] == [name]


DAY = 86_400


@pytest.mark.parametrize("cache", ["kept", "deleted"])
@pytest.mark.parametrize("arrives", ["before", "after"])
def test_continue_is_not_fooled_by_a_game_dated_tomorrow(reopen, tmp_path, cache, arrives):
    steps = [
        lambda: put_game(tmp_path, "tomorrow", seed=2, moves=9, updated=time.time() + DAY),
        lambda: scanned(store),
        lambda: store.games.save(saved_game("played", moves=20)),
    ]
    store = reopen()
    for step in steps if arrives == "before" else reversed(steps):
        step()
    assert ids(scanned(store).unfinished()) == ["played", "tomorrow"]
    store.close()
    if cache == "deleted":
        shutil.rmtree(tmp_path / "cache")
    assert ids(scanned(reopen()).unfinished()) == ["played", "tomorrow"]


@pytest.mark.parametrize(("playing", "afterwards"), [(-9, -9), (-9, 0), (0, -2), (0, 9)])
def test_continue_offers_the_game_just_played_whatever_the_clock_does(
    reopen, tmp_path, monkeypatch, playing, afterwards
):
    now = time.time()
    put_game(tmp_path, "older", seed=2, moves=9, updated=now - 5 * DAY)
    put_game(tmp_path, "tomorrow", seed=3, moves=9, updated=now + DAY)
    monkeypatch.setattr(time, "time", lambda: now + playing * DAY)
    store = reopen()
    scanned(store)
    store.games.save(saved_game("played", moves=20))
    monkeypatch.setattr(time, "time", lambda: now + afterwards * DAY)
    assert scanned(reopen()).unfinished()[0].id == "played"


def test_continue_offers_a_game_played_since_on_another_computer(reopen, tmp_path):
    reopen().games.save(saved_game("here", moves=20))
    store = reopen()
    put_game(tmp_path, "there", seed=2, moves=9, updated=time.time() + 1)
    assert ids(scanned(store).unfinished()) == ["there", "here"]
