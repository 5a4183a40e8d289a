"""The frame round the screens, and what a finger needs of them."""

import pygame
import pytest

from spades_desktop.engine import RULES_250
from spades_desktop.ui.render.places import Place
from spades_desktop.ui.screens.home import Home
from spades_desktop.ui.screens.parts.frame import FramedScreen
from spades_desktop.ui.toolkit.widgets import Label, Tile
from tests.support.saved_games import put_game
from tests.support.screens import go
from tests.support.table import wait
from tests.support.tours import TOURS, a_game_of_one_hand, every_screen, furnished, the_bid


def open_tab(app):
    app.top.settle()
    return [
        w.id for w in app.top.root.walk() if getattr(w, "id", "").startswith("to_") and w.chosen
    ]


@pytest.mark.parametrize("leave", [lambda app: app.press("escape"), lambda app: go(app, "back")])
def test_back_and_escape_go_one_step_back(start, tmp_path, leave):
    put_game(tmp_path, "a")
    app = start()
    go(app, "History", "a", "Settings")
    for title in ("House rules", "All games", ""):
        assert open_tab(app) == ["to_progress"]
        leave(app)
        assert app.top.title == title
    app.press("escape")
    assert isinstance(app.top, Home) and open_tab(app) == ["to_play"]


def test_no_tab_leads_away_from_a_game_in_play(start):
    app = start()
    go(app, "500")
    wait(app)
    go(app, "menu", "Settings")
    assert open_tab(app) == [] and app.control("back")


def test_every_target_takes_a_finger_and_all_text_is_legible_in_the_smallest_window(
    start, tmp_path
):
    with furnished(tmp_path) as settings:
        app = start(size=(900, 440), **settings)
        for step in every_screen(app, [*TOURS, [a_game_of_one_hand(RULES_250), the_bid, "Menu"]]):
            widgets, theme = list(app.top.root.walk()), app.shell.theme
            small = [c.id for c in app.top.focus.controls.values() if min(c.rect.size) < 44]
            assert not small, step
            assert all(theme.typeface(w.style).size >= 13 for w in widgets if isinstance(w, Label))
            if isinstance(app.top, FramedScreen):
                gold = [w.id for w in widgets if isinstance(w, Tile) and w.primary]
                assert len(gold) <= 1 and "Done" not in app.words().splitlines(), step


def swipe(app, start, distance):
    def touch(kind, point):
        app.frame(pygame.Event(kind, pos=point, button=1, buttons=(1, 0, 0), touch=True), dt=0.6)

    touch(pygame.MOUSEBUTTONDOWN, start)
    for share in (0.5, 1):
        touch(pygame.MOUSEMOTION, end := (start[0], start[1] + round(distance * share)))
    touch(pygame.MOUSEBUTTONUP, end)


def test_a_list_follows_a_finger_and_a_tap_that_trembles_still_opens_its_row(start, tmp_path):
    for number in range(15):
        put_game(tmp_path, f"game-{number:02}", updated=1e9 - number)
    app = start(size=(900, 440))
    go(app, "History")
    history, before = app.top, app.control("game-03").rect.copy()
    swipe(app, before.center, -120)
    assert app.top is history and app.control("game-03").rect == before.move(0, -120)
    assert not any(control.hovered for control in history.focus.controls.values())
    swipe(app, app.control("game-05").rect.center, 4)
    assert app.top.saved.id == "game-05"


def test_each_of_thirteen_cards_takes_a_finger_in_the_smallest_window(start):
    app = start(size=(900, 440))
    a_game_of_one_hand(RULES_250)(app)
    the_bid(app)
    left, right = (app.top.scene.geometry.in_hand(Place.BOTTOM, at, 13) for at in (5, 6))
    assert round(right.x - left.x) >= 44
