"""Pieces that several screens are built from."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from spades_desktop.text.catalogue import _, number
from spades_desktop.ui.platform.clipboard import copy_text
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Divider,
    Label,
    Row,
    Style,
    Tone,
    Widget,
)

T = TypeVar("T")


class SideBySide(Widget):
    """Two halves. One that can scroll does so on its own, and the other stays in view."""

    def __init__(self, left: Widget, right: Widget, *, gap: float) -> None:
        super().__init__([left, right])
        self._gap = gap

    def height(self, theme: Theme, width: int) -> int:
        return super().height(theme, self._half(theme, width))

    def least_height(self, theme: Theme, width: int) -> int:
        return max(child.least_height(theme, self._half(theme, width)) for child in self.children)

    def arrange(self, theme: Theme) -> None:
        half = self._half(theme, self.rect.width)
        for child, left in zip(
            self.children, (self.rect.left, self.rect.right - half), strict=True
        ):
            rect = Rect(left, 0, half, min(self.rect.height, child.height(theme, half)))
            child.place(theme, rect.move_to(centery=self.rect.centery))

    def _half(self, theme: Theme, width: int) -> int:
        return (width - theme.px(self._gap)) // 2


class Pager:
    """Shows a long list a page at a time."""

    SIZE = 20

    def __init__(self, screen: Screen, earlier: str, later: str) -> None:
        self._screen, self._words = screen, (earlier, later)
        self.start = 0

    def page(self, items: Sequence[T]) -> Sequence[T]:
        self.start = min(self.start, max(0, len(items) - 1) // self.SIZE * self.SIZE)
        return items[self.start : self.start + self.SIZE]

    def controls(self, count: int) -> Widget | None:
        if count <= self.SIZE:
            return None
        earlier, later = self._words
        back, on = (partial(self._turn, direction, count) for direction in (-1, 1))
        return Row(
            note(self._range(count)).grow(basis=100),
            Button("previous_page", earlier, back, small=True, enabled=self.start > 0),
            Button("next_page", later, on, small=True, enabled=self.start + self.SIZE < count),
            gap=8,
        )

    def _range(self, count: int) -> str:
        return _(
            "{first} to {last} of {total}",
            first=number(self.start + 1),
            last=number(min(count, self.start + self.SIZE)),
            total=number(count),
        )

    def _turn(self, direction: int, count: int) -> None:
        self.start += direction * self.SIZE
        self._screen.scroll_to_top()
        self._screen.host.say(self._range(count))


def copy_to_clipboard(host: Host, words: str, done: str) -> None:
    host.toast(done if copy_text(words) else _("The clipboard is not available."))


def note(words: str) -> Label:
    return Label(words, Style.SMALL, Tone.MUTED)


def titled(title: str, *lines: str) -> Column:
    return Column(Label(title, Style.STRONG), *(note(line) for line in lines if line), gap=2)


def group_heading(words: str) -> Row:
    return Row(Label(words, Style.CAPTION, Tone.MUTED), Divider().grow(basis=0))


def section(heading: str, *paragraphs: str) -> Column:
    return Column(Label(heading, Style.HEADING, Tone.GOLD), *map(Label, paragraphs), gap=8)


def ruled(rows: Iterable[Widget]) -> Column:
    """Rows with a line between each two."""
    return Column(*[part for row in rows for part in (Divider(), row)][1:], gap=12)
