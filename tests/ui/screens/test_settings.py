from dataclasses import fields, replace

import pygame
import pytest

from spades_desktop.engine import JOKERS_AND_DEUCES, RULES_250, Seat
from spades_desktop.storage import RuleSet, Settings
from tests.support.screens import go

SET_ELSEWHERE = {
    "partner",
    "opponents",
    "lessons_offered",
    "lessons_done",
    "rule_sets",
    "last_rules",
    "edited_rules",
    "rules_introduced",
}


def test_every_setting_can_be_changed_by_keyboard(start):
    app = start()
    before = app.settings
    go(app, "Settings")
    for _ in app.control("Section").options:
        app.press("tab")
        while app.top.focus.current.id != "shortcuts":
            app.type("x") if app.top.focus.current.typing else app.press("space")
            app.press("tab")
        app.press("tab", "tab", "right")
    after = app.settings
    same = {f.name for f in fields(Settings) if getattr(before, f.name) == getattr(after, f.name)}
    assert same == SET_ELSEWHERE


@pytest.mark.parametrize(
    "steps",
    [
        ("Section: Cards", "Four colours"),
        ("Section: Cards", "Large index"),
        ("Section: Display and speech", "Felt: Wine"),
        ("Section: Display and speech", "High contrast"),
        ("Section: Display and speech", "Text size: 150%"),
    ],
    ids=lambda steps: steps[1],
)
def test_a_look_takes_effect_at_once(start, steps):
    def home_after(*steps):
        go(app, "Settings", *steps, "Done")
        app.mouse(pygame.MOUSEMOTION, (0, 0))
        return pygame.image.tobytes(app.shell.window.surface, "RGB")

    app = start(size=(900, 600))
    assert home_after() == home_after() != home_after(*steps)


@pytest.mark.parametrize("name", ["Işıl İğne", "Οικογένεια", "Бабушка", "<img src=x>", "../../a"])
def test_a_name_is_stored_and_shown_as_typed(start, name):
    app = start()
    go(app, "Settings", "Section: Names", "Your partner")
    app.press("backspace", "end", *["backspace"] * 5)
    app.type(name)
    go(app, "Done", "House rules", "250 rules", "Section: Bidding", "Ten for 200", "Save as")
    app.type(name)
    app.press("return")
    app = start()
    assert app.settings.names.of(Seat.N) == name
    assert app.settings.rule_sets == (RuleSet(name, replace(RULES_250, ten_for_200=True)),)
    go(app, "House rules")
    assert name in app.words().splitlines()


def test_the_shipped_set_is_played_and_then_offered_at_home(start):
    app = start()
    go(app, "House rules", "Jokers and deuces")
    app.press("return")
    assert app.top.match.saved.record.rules == JOKERS_AND_DEUCES
    app = start()
    assert app.control("Jokers and deuces")
    go(app, "Rules")
    assert "two of diamonds is a spade" in app.words()


def test_a_named_set_is_deleted_after_asking(start):
    app = start(rule_sets=(RuleSet("Ours", replace(RULES_250, win_at=300)),))
    go(app, "House rules", "Delete")
    assert app.settings.rule_sets
    go(app, "Delete")
    assert app.settings.rule_sets == ()
