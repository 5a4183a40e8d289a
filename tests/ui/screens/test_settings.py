from dataclasses import fields, replace

import pygame
import pytest

from spades_desktop.engine import RULES_250, Seat
from spades_desktop.storage import RuleSet, Settings
from spades_desktop.text.catalogue import _, language, language_name, languages, speaking
from tests.support.screens import go

SET_ELSEWHERE = {
    "characters",
    "portrait",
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
    sections = [each for each in app.top.focus.controls if each.startswith("section")]
    for section in sections:
        for wanted, key in ((section, "return"), ("quit", "tab")):
            while app.top.focus.current.id != wanted:
                app.press("tab")
            app.press(key)
        while app.top.focus.current.id != "back":
            app.type("x") if app.top.focus.current.typing else app.press("space")
            app.press("tab")
    after = app.settings
    same = {f.name for f in fields(Settings) if getattr(before, f.name) == getattr(after, f.name)}
    assert same == SET_ELSEWHERE


@pytest.mark.parametrize(
    "steps",
    [
        ("section cards", "Four colours"),
        ("section cards", "Large index"),
        ("section display", "Felt: Wine"),
        ("section display", "High contrast"),
        ("section display", "Text size: 150%"),
    ],
    ids=lambda steps: steps[1],
)
def test_a_look_takes_effect_at_once(start, steps):
    def home_after(*steps):
        go(app, "Settings", *steps, "Back")
        app.mouse(pygame.MOUSEMOTION, (0, 0))
        return pygame.image.tobytes(app.shell.window.surface, "RGB")

    app = start(size=(900, 600))
    assert home_after() == home_after() != home_after(*steps)


@pytest.mark.parametrize("name", ["Işıl İğne", "Οικογένεια", "Бабушка", "<img src=x>", "../../a"])
def test_a_name_is_stored_and_shown_as_typed(start, name):
    app = start()
    go(app, "Settings", "section names", "Opposite you")
    app.press("backspace", "end", *["backspace"] * 5)
    app.type(name)
    go(app, "Back", "House rules", "250 rules", "Section: Scoring", "Ten for 200", "Save as")
    app.type(name)
    app.press("return")
    app = start()
    assert app.settings.names.of(Seat.N) == name
    assert app.settings.rule_sets == (RuleSet(name, replace(RULES_250, ten_for_200=True)),)
    go(app, "House rules")
    assert name in app.words().splitlines()


def test_the_volume_follows_the_pointer_and_the_keys_and_reaches_the_sounds(start):
    app = start()
    go(app, "Settings", "section sound")
    track = app.control("Volume").track
    app.click_at((track.bar.left + track.bar.width * 3 // 10, track.rect.centery))
    assert app.settings.volume == 30
    app.click_at(app.control("Volume").rect.midleft)
    app.press("left")
    assert app.program.sounds.volume == 20
    assert start().program.sounds.volume == 20


@pytest.mark.parametrize("code", languages()[1:])
def test_the_language_changes_at_once_and_is_kept(start, code):
    app = start()
    go(app, "Settings")
    with speaking(language(code)):
        caption = _("Speed")
    go(app, f"language: {language_name(code)}")
    assert caption in app.words() and "Speed" not in app.words()
    assert start().settings.language == code
