import gc
import random

import pygame
import pytest

from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.theme import Style
from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.widgets import Button, TextField, editor, page
from tests.support.window import opened

LIMIT = 30


class Form(Screen):
    name = "Ada Lovelace"

    def build(self):
        field = TextField("name", "Name", self.name, self.rename, limit=LIMIT)
        return page("Form", field, Button("ok", "OK", lambda: None))

    def rename(self, name):
        self.name = name


@pytest.fixture
def app(tmp_path):
    with opened(tmp_path, size=(900, 600), first=Form) as app:
        yield app


def after(app, letters):
    """The point in the field just after those letters."""
    theme = app.shell.theme
    inner = app.control("name").box.inner(theme)
    return inner.left + fonts.width(letters, theme.typeface(Style.BODY)), inner.centery


def compose(app, text):
    app.frame(pygame.Event(pygame.TEXTEDITING, text=text, start=len(text), length=0))


@pytest.mark.parametrize("ends", [("Ada ", "Ada Love"), ("Ada Love", "Ada ")])
def test_dragging_selects(app, ends):
    start, end = (after(app, letters) for letters in ends)
    app.mouse(pygame.MOUSEBUTTONDOWN, start, dt=0.6)
    before = app.pixels()
    app.mouse(pygame.MOUSEMOTION, end)
    assert app.pixels() != before
    app.mouse(pygame.MOUSEBUTTONUP, end)
    app.type("P")
    assert app.top.name == "Ada Place"


def test_a_click_places_the_caret_and_a_double_click_selects_all(app):
    app.click_at(after(app, "Ada"))
    app.type("m")
    assert app.top.name == "Adam Lovelace"
    app.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=after(app, "Ada"), button=1, clicks=2))
    app.type("Eve")
    assert app.top.name == "Eve"


def test_the_caret_blinks_for_a_while_and_never_keeps_the_loop_busy(app):
    app.press("end")
    shown, pictures = app.pixels(), []
    for _ in range(30):
        app.frame(dt=0.54)
        pictures.append(app.pixels() == shown)
        assert not app.shell.animating
    assert pictures[:4] == [False, True, False, True] and all(pictures[-8:])


def test_an_input_method_s_text_shows_but_counts_only_once_it_is_finished(app):
    app.press("end")
    before = app.pixels()
    compose(app, "ni")
    compose(app, "ni hao")
    assert app.top.name == "Ada Lovelace" and app.pixels() != before
    compose(app, "")
    assert app.pixels() == before
    compose(app, "ni")
    app.type("你")
    compose(app, "")
    assert app.top.name == "Ada Lovelace你"


def test_text_input_is_on_only_inside_a_field(app, monkeypatch):
    switches = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switches.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switches.append("off"))
    app.press("tab", "tab", "a", "tab")
    assert switches == ["off", "on", "off"]


@pytest.mark.parametrize(
    ("copied", "pasted"),
    [(" Zoë\r\n", "Zoë"), ("a\u200b<b>", "a<b>"), ("x" * 10**6, "x" * LIMIT)],
    ids=["line", "odd", "book"],
)
def test_a_paste_is_cleaned_and_cut(app, copied, pasted):
    pygame.scrap.put_text(copied)
    app.press("v", mod=pygame.KMOD_CTRL)
    assert app.top.name == pasted


def test_focusing_again_keeps_the_one_manager_and_leaves_nothing_in_it(app):
    manager = editor._manager()
    gc.collect()
    held = len(manager.get_root_container().elements)
    app.press(*["tab"] * 10)
    gc.collect()
    assert editor._manager() is manager and len(manager.get_root_container().elements) == held


def test_any_editing_leaves_the_screen_with_the_editor_s_text(app):
    rng = random.Random(1)
    keys = ("left", "right", "home", "end", "backspace", "delete", "a", "x", "c", "v")
    texts = ("", "W", " ", "WWWW WWWW WW", "é", "\u200b", "שלום", "😀")
    pointer = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
    for _ in range(400):
        box = app.control("name").box.rect
        match rng.randrange(5):
            case 0 | 1:
                app.press(
                    rng.choice(keys), mod=rng.choice((0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL))
                )
            case 2:
                app.type(rng.choice(texts))
            case 3:
                compose(app, rng.choice(texts))
            case 4:
                app.mouse(
                    rng.choice(pointer), (rng.randint(box.left - 40, box.right + 9), box.centery)
                )
        assert app.top.name == app.top.focus.editor.value and len(app.top.name) <= LIMIT


@pytest.mark.parametrize(("busy_for", "left"), [(0, ""), (2, ""), (99, "Ada Lovelace")])
def test_a_cut_waits_for_a_busy_clipboard_and_never_loses_text(app, monkeypatch, busy_for, left):
    attempts = []

    def put_text(text):
        attempts.append(text)
        if len(attempts) <= busy_for:
            raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", put_text)
    app.click_at(after(app, "Ada"))
    app.press("a", "c", mod=pygame.KMOD_CTRL)
    assert app.top.name == "Ada Lovelace"
    app.press("x", mod=pygame.KMOD_CTRL)
    assert app.top.name == left and set(attempts) == {"Ada Lovelace"}
