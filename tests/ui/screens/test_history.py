import sys

import pygame
import pytest

from spades_desktop.engine import RULES_250
from tests.support.games import load_game
from tests.support.saved_games import bots_record, put_game
from tests.support.screens import drop, go
from tests.support.table import wait


def test_deleting_asks_first_and_enter_is_the_safe_answer(start, tmp_path):
    path = put_game(tmp_path, "a")
    app = start()
    go(app, "History", "a", "Delete")
    app.press("return")
    go(app, "Delete")
    assert path.exists()
    go(app, "Delete")
    assert "Every game you play is kept here" in app.words()
    start()
    assert not path.exists()


def test_a_long_history_comes_a_page_at_a_time(start, tmp_path):
    for number in range(23):
        put_game(tmp_path, f"game-{number:02}", updated=1e9 + number)
    app = start(narration=True)
    go(app, "History", "Older")
    assert "21 to 23 of 23" in app.words() and "21 to 23 of 23" in app.shell.speech.lines
    assert app.control("game-00")


def test_an_exported_record_opens_from_the_app(start, tmp_path):
    put_game(tmp_path, "a")
    app = start()
    go(app, "History", "a", "Export", "OK", "Back", "Open a record", "spades-a.json")
    assert app.top.saved.record == load_game(tmp_path / "exports" / "spades-a.json").record
    assert app.top.saved.record == bots_record()


def test_a_dropped_record_is_continued_as_a_copy_that_replaces_nothing(start, tmp_path):
    kept, outside = put_game(tmp_path, "a"), put_game(tmp_path / "outside", "a", moves=20)
    before = kept.read_bytes(), outside.read_bytes()
    app = start()
    drop(app, outside)
    go(app, "Continue", "Continue")
    wait(app)
    assert len(start().history.summaries()) == 2
    assert (kept.read_bytes(), outside.read_bytes()) == before


@pytest.mark.parametrize("name", ["photo.png", "missing.json", "games"])
def test_dropping_something_else_says_why_it_cannot_be_opened(start, tmp_path, name):
    put_game(tmp_path, "a")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n")
    app = start()
    drop(app, tmp_path / name)
    assert f"{name} could not be read" in app.words() and "Cause: " in app.words()


def test_a_copied_number_gives_the_same_deals(start, tmp_path):
    put_game(tmp_path, "a", RULES_250, 123456789012345)
    app = start()
    go(app, "History", "a")
    assert "12345 67890 12345" in app.words()
    go(app, "Copy", "to_play", "Play a code")
    app.press("v", mod=pygame.KMOD_CTRL)
    app.press("return")
    [dealt] = app.top.match.game.record.hands
    original = bots_record(RULES_250, 123456789012345).hands[0]
    assert (dealt.dealer, dealt.deal) == (original.dealer, original.deal)


def test_a_mistyped_number_starts_nothing(start):
    app = start()
    go(app, "Play a code")
    app.type("12o4")
    app.press("return")
    assert "digits only" in app.words()


def test_statistics_and_fairness_count_the_kept_games(start, tmp_path):
    put_game(tmp_path, "lost", moves=20, conceded=True)
    put_game(tmp_path, "plain", seed=2)
    put_game(tmp_path, "helped", seed=3, assisted_hands=frozenset({1}))
    app = start()
    go(app, "Statistics")
    assert "2 games" in app.words()
    app.top.focus.move_to(app.control("Help"))
    app.press("right")
    assert "1 game;" in app.words()
    go(app, "Back", "fairness")
    assert "over 2 hands" in app.words()


def test_statistics_open_on_all_games_if_every_game_had_help(start, tmp_path):
    put_game(tmp_path, "helped", assisted_hands=frozenset({1}))
    app = start(narration=True)
    go(app, "Statistics")
    assert "1 game;" in app.words()
    assert any(line.startswith("Games won: ") for line in app.shell.speech.lines)
    assert app.control("Help").spoken == "Help: All games."


def test_what_is_typed_can_be_seen(start):
    def field_after(typed):
        app.type(typed)
        box = app.control("code").box.rect
        return pygame.image.tobytes(app.shell.window.surface.subsurface(box), "RGB")

    app = start()
    go(app, "Play a code")
    app.press("end")
    field_after("1")
    twelve = field_after("2")
    app.press("home", "end")
    assert field_after("") == twelve != field_after("3")


def test_a_stale_export_that_is_continued_is_a_game_of_its_own(start, tmp_path):
    put_game(tmp_path, "won", started=1.7e9)
    stale = put_game(tmp_path / "outside", "won", moves=20, started=1.7e9)
    app = start()
    drop(app, stale)
    go(app, "Continue", "accept")
    games = app.scanned().summaries()
    assert [(game.won is None, game.assisted) for game in games] == [(True, True), (False, False)]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has drives")
def test_a_record_can_be_sought_on_another_drive(start):
    app = start()
    go(app, "History", "Open a record", "C:")
    assert "C:\\" in app.words().splitlines()
    assert app.layout_faults() == []


@pytest.mark.skipif(sys.platform == "win32", reason="a link takes a privilege there")
def test_entries_that_cannot_be_read_hide_no_record(start, tmp_path):
    folder = put_game(tmp_path, "../exports/record").parent
    for number in range(9):
        put_game(tmp_path, f"../exports/record-{number}")
        (folder / f"link-{number}").symlink_to("too-long" * 40)
    app = start()
    go(app, "History", "Open a record")
    assert app.words().splitlines().count("Record") == 10
