import pytest

from spades_desktop.bots.levels import Level
from spades_desktop.engine import RULES_250, RULES_500
from spades_desktop.ui.screens.home import Home
from tests.support.saved_games import bots_record, put_game
from tests.support.screens import go
from tests.support.table import wait


def test_enter_alone_starts_a_game_and_then_continues_it(start):
    app = start(lessons_offered=False)
    app.press("return")
    wait(app)
    left = app.top.match.saved
    assert left.record.rules == RULES_500
    app = start()
    app.press("return")
    assert (app.top.match.saved.id, app.top.match.saved.record) == (left.id, left.record)


def test_one_click_starts_either_set_at_the_chosen_levels_and_keeps_the_old_game(start, tmp_path):
    old = put_game(tmp_path, "old", RULES_500, moves=20)
    before = old.read_bytes()
    app = start()
    go(app, "Partner: Easy", "Opponents: Easy", "Play to 250")
    saved = app.top.match.saved
    assert (saved.record.rules, saved.partner, saved.opponents) == (RULES_250, *[Level.EASY] * 2)
    app = start()
    assert old.read_bytes() == before
    go(app, "1 more", "old")
    assert (
        app.top.match.game.record.hands[-1].moves[:20]
        == bots_record(RULES_500, 1, 20).hands[0].moves
    )


def test_enter_follows_a_game_that_was_copied_in(start, tmp_path):
    start()
    put_game(tmp_path, "copied", moves=20)
    app = start()
    app.press("return")
    assert app.top.match.saved.id == "copied"


@pytest.mark.parametrize(("answer", "outcome"), [("Cancel", "Unfinished"), ("Concede", "Conceded")])
def test_conceding_asks_first(start, tmp_path, answer, outcome):
    put_game(tmp_path, "a", moves=20)
    app = start()
    go(app, "Concede", answer)
    assert ("Continue" in app.words()) == (answer == "Cancel")
    app = start()
    go(app, "History")
    assert outcome in app.words()


def test_the_lessons_are_offered_once(tmp_path, start):
    app = start(lessons_offered=False)
    assert "New to Spades?" in app.words()
    assert app.settings.lessons_offered
    assert "New to Spades?" not in start().words()


def test_a_damaged_game_is_named(start, tmp_path):
    put_game(tmp_path, "cut").write_bytes(b'{"rules": ')
    app = start()
    assert "cut.json" in app.words()
    go(app, "Why?")
    assert "cut short" in app.words()


def test_a_game_damaged_after_it_was_listed_is_named_too(start, tmp_path):
    path = put_game(tmp_path, "a", moves=20)
    app = start()
    path.write_bytes(b"")
    app.press("return")
    assert "a.json could not be read as a game of Spades.\n\nCause: empty" in app.words()
    app.press("return")
    assert isinstance(app.top, Home)
