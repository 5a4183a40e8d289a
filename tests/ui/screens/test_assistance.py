"""A hand with help is marked, and the player is told before they see deals that are to come."""

import pytest

from spades_desktop.engine import RULES_500
from spades_desktop.formats.game_number import format_game_number
from spades_desktop.storage.games import read_game
from tests.support.games import dealt, played
from tests.support.saved_games import put_game
from tests.support.screens import drop, go
from tests.support.table import enter_until, seated, table_of, wait

TO_LEAD = played(dealt(dealer="E"), "S bid 3, W bid 3, N bid 3, E bid 3").record
NUMBER = 123456789012345


@pytest.mark.parametrize("key", ["h", "u"])
def test_help_comes_at_once_and_puts_a_mark_on_the_hand(tmp_path, key):
    with seated(tmp_path, record=TO_LEAD, size=(900, 600)) as app:
        wait(app)
        app.press(key)
        wait(app)
        assert app.top is table_of(app) and app.top.match.saved.assisted_hands == {1}
        enter_until(app, lambda seen: False)
        assert "Assisted" in " ".join(app.top.root.reading())
        app.press("g")
        assert "An assisted hand, which is left out of your rating." in app.words()


@pytest.mark.parametrize("door", ["Export", "Show"])
def test_the_game_on_the_table_gives_nothing_away_without_being_marked(tmp_path, door):
    with seated(tmp_path, seed=NUMBER, size=(900, 600)) as app:
        wait(app)
        go(app, "menu", "This game", door, "Cancel")
        assert format_game_number(NUMBER) not in app.words()
        assert not (tmp_path / "exports").exists() and not table_of(app).match.saved.assisted_hands
        go(app, door, "accept")
        assert table_of(app).match.saved.assisted_hands
    files = [*tmp_path.glob("games/*.json"), *tmp_path.glob("exports/*.json")]
    assert [read_game(file)[0].deals_known for file in files] == [True] * (
        2 if door == "Export" else 1
    )


def test_an_unfinished_game_in_the_history_is_marked_too_but_a_finished_one_is_not(start, tmp_path):
    unfinished = put_game(tmp_path, "open", RULES_500, 1, moves=20)
    finished = put_game(tmp_path, "over", seed=2)
    app = start()
    go(app, "History", "open", "Export", "accept", "OK", "Back", "over", "Export", "OK")
    start()
    assert [read_game(path)[0].assisted_hands for path in (unfinished, finished)] == [{1}, set()]


def test_continuing_an_opened_record_is_assisted(start, tmp_path):
    app = start()
    drop(app, put_game(tmp_path / "outside", "a", moves=20))
    go(app, "Continue")
    assert "will count as assisted" in app.words()
    go(app, "accept")
    assert app.top.match.saved.assisted_hands


def test_a_typed_number_is_assisted_and_a_drawn_one_is_not(start):
    app = start()
    go(app, "Play a code")
    app.type(format_game_number(NUMBER))
    assert "counts as assisted" in app.words()
    app.press("return")
    assert app.top.match.saved.assisted_hands
    app.context.new_game(RULES_500)
    assert not app.top.match.saved.assisted_hands


def test_games_from_a_seed_on_the_command_line_are_assisted_and_say_so(start):
    app = start(seed=7)
    assert "count as assisted" in app.shell.notices.toast.message
    app.context.new_game(RULES_500)
    assert app.top.match.saved.assisted_hands
