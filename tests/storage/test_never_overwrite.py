"""A file that something else changed is kept, and ours goes beside it."""

import os
from dataclasses import replace

import pytest

from spades_desktop.storage import News, NewsKind, SaveTrouble, shared_file
from tests.support.games import load_game
from tests.support.saved_games import bots_record, ids, put_game, saved_game, scanned, settled


def play_on(store, saved, moves):
    saved = replace(saved, record=bots_record(moves=moves))
    settled(store.games.save(saved))
    return saved


@pytest.mark.parametrize("game", ["new", "continued"])
def test_a_win_that_a_sync_brings_survives_the_next_card(reopen, tmp_path, game):
    store = reopen()
    saved = play_on(store, saved_game("a"), 20)
    if game == "continued":
        saved, _ = (store := reopen()).games.read("a")
    path = put_game(tmp_path, "a", started=saved.started)
    finished = path.read_bytes()
    for moves in (21, 22, 23):
        saved = play_on(store, saved, moves)
    assert path.read_bytes() == finished
    assert load_game(path.with_stem("a-2")).record == saved.record
    assert store.take_news() == News(NewsKind.GAME_KEPT_TWICE, "a-2.json")
    assert (store.take_news(), store.trouble, len(list(path.parent.iterdir()))) == (None, None, 2)


def test_both_versions_can_then_be_continued_and_ours_is_offered(reopen, tmp_path):
    store = reopen()
    ours = play_on(store, saved_game("a"), 20)
    put_game(tmp_path, "a", seed=2, moves=9)
    play_on(store, ours, 21)
    assert ids(scanned(store).unfinished()) == ["a-2", "a"]
    store.games.save(replace(store.games.read("a")[0], conceded=True))
    play_on(store, ours, 22)
    games = scanned(reopen())
    assert (games.load("a")[0].seed, games.load("a")[0].conceded) == (2, True)
    assert games.load("a-2")[0].record == bots_record(moves=22)
    assert len(games.summaries()) == 2


@pytest.mark.parametrize("theirs", [b"", b'{"hands": ['])
def test_nor_is_a_half_written_file_or_the_next_name_overwritten(reopen, tmp_path, theirs):
    store = reopen()
    saved = play_on(store, saved_game("a"), 20)
    taken = [tmp_path / "games" / name for name in ("a.json", "a-2.json")]
    for path in taken:
        path.write_bytes(theirs)
    play_on(store, saved, 21)
    assert [path.read_bytes() for path in taken] == [theirs, theirs]
    assert store.take_news().file == "a-3.json"


def test_a_change_that_lands_during_a_slow_save_is_kept(reopen, tmp_path, monkeypatch):
    store, path = reopen(), tmp_path / "games" / "a.json"
    saved = play_on(store, saved_game("a"), 20)
    monkeypatch.setattr(os, "fsync", lambda descriptor: path.write_bytes(b"theirs"))
    saved = play_on(store, saved, 21)
    store.close()  # or a later write, of the cache, could be rewriting their file as it is read
    assert path.read_bytes() == b"theirs"
    assert load_game(path.with_stem("a-2")).record == saved.record


def test_a_file_that_was_only_touched_is_still_ours(reopen, tmp_path):
    store = reopen()
    saved = play_on(store, saved_game("a"), 20)
    os.utime(tmp_path / "games" / "a.json", (1e9, 1e9))
    play_on(store, saved, 21)
    assert (store.take_news(), len(list(tmp_path.glob("games/*.json")))) == (None, 1)


def test_an_export_never_replaces_a_different_file(reopen):
    store, saved = reopen(), saved_game("a")
    first = store.export(saved)
    assert store.export(saved) == first
    first.write_bytes(b"my notes")
    assert load_game(store.export(saved)).record == saved.record
    assert first.read_bytes() == b"my notes"


def test_a_save_too_large_to_read_is_not_written(reopen, tmp_path, monkeypatch):
    store = reopen()
    saved = play_on(store, saved_game("a"), 20)
    monkeypatch.setattr(shared_file, "MAX_BYTES", (tmp_path / "games/a.json").stat().st_size + 20)
    play_on(store, saved, 40)
    assert store.trouble is SaveTrouble.TOO_LARGE
    assert load_game(tmp_path / "games/a.json").record == saved.record
