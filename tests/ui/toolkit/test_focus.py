import pygame
import pytest

from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Choice,
    Column,
    Label,
    Row,
    TextField,
    Toggle,
    page,
)
from tests.support.window import opened


class Form(Screen):
    def __init__(self, host):
        super().__init__(host)
        self.values = {"name": "", "size": 1, "on": False}
        self.pressed = []

    def setter(self, key):
        return lambda value: self.values.update({key: value})

    def button(self, name, **options):
        return Button(name, name, lambda: self.pressed.append(name), **options)

    def build(self):
        body = Column(
            TextField("Name", "Name", self.values["name"], self.setter("name")),
            Choice("Size", "Size", {1: "One", 2: "Two"}, self.values["size"], self.setter("size")),
            Toggle("On", "On", self.values["on"], self.setter("on")),
            Label("Much to read. " * 400),
            self.button("Deep"),
        )
        return page(
            "Form", body, self.button("Off", enabled=False), self.button("OK", primary=True)
        )


@pytest.fixture
def app(tmp_path):
    with opened(tmp_path, size=(900, 600), first=Form, narration=True) as app:
        yield app


def test_enter_does_the_default_unless_the_control_has_its_own_use_for_it(app):
    app.press("return", "tab", "return", "tab", "right", "return", "down", "return")
    assert app.top.pressed == ["OK"] * 3
    assert app.top.values == {"name": "", "size": 2, "on": True}


def test_the_screen_and_then_each_focused_control_is_spoken(app):
    app.press("tab", "tab", "right")
    said = app.shell.speech.lines
    assert said[0] == "Form"
    assert said[-4:] == ["OK, button", "Name: empty, text field.", "Size: One.", "Size: Two."]


def test_arrows_scroll_through_text_before_they_reach_what_lies_beyond(app):
    app.press("tab", "down", "down", "down")
    assert app.top.focus.current.id == "On" and app.top.focus.scrolls[-1].offset > 0
    for _ in range(60):
        if app.top.focus.current.id == "On":
            app.press("down")
    deep = app.control("Deep")
    assert app.top.focus.current is deep is app.top.focus.at(deep.rect.center)


def test_typed_text_stays_text_and_leaves_the_key_repeat_alone(app):
    repeat = pygame.key.get_repeat()
    app.press("tab")
    for typed in ("\u200b", "\0", "<img src=x>", "\ufe0f", "İΩж"):
        app.type(typed)
    app.press("backspace")
    assert app.top.values["name"] == "<img src=x>İΩ"
    assert pygame.key.get_repeat() == repeat


def test_a_click_counts_only_if_it_ends_where_it_began(app):
    app.mouse(pygame.MOUSEBUTTONDOWN, app.control("OK").rect.center)
    app.mouse(pygame.MOUSEBUTTONUP, (5, 5))
    app.mouse(pygame.MOUSEBUTTONDOWN, (5, 5))
    app.mouse(pygame.MOUSEBUTTONUP, app.control("OK").rect.center)
    assert app.top.pressed == []
    app.click("OK")
    assert app.top.pressed == ["OK"]


def test_the_layout_check_finds_an_overlap(tmp_path):
    class Crowded(Screen):
        def build(self):
            row = Row(Label("one"), Label("two"), gap=0)
            row.arrange = lambda theme: [each.place(theme, row.rect) for each in row.children]
            return row

    with opened(tmp_path, first=Crowded) as app:
        assert "overlaps" in app.layout_faults()[0]
