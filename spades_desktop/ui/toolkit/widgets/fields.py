"""Controls that hold a value: a caption and a note on the left, the value on the right."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

import pygame
from pygame import Rect

from spades_desktop.text.catalogue import _, sentences
from spades_desktop.ui.platform.keys import SIDEWAYS
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import CREAM, WHITE, Style, Theme, Tone, mix
from spades_desktop.ui.toolkit.widgets.base import ROUNDING, Control, Point, Widget
from spades_desktop.ui.toolkit.widgets.display import Label
from spades_desktop.ui.toolkit.widgets.layout import Centred, Column, Padded, Row

T = TypeVar("T")

_CHEVRONS = {
    -1: ((0.62, 0.2), (0.34, 0.5), (0.62, 0.8)),
    1: ((0.38, 0.2), (0.66, 0.5), (0.38, 0.8)),
}


class Field(Control):
    def __init__(
        self, id: str, caption: str, note: str, value: Widget, *, bare: bool = False
    ) -> None:
        remark = Label(note, Style.SMALL, Tone.MUTED) if note else None
        words = Column(Label(caption, Style.STRONG), remark, gap=1).grow(basis=170)
        super().__init__(id, [value if bare else Centred(Row(words, value, gap=10))])
        self.caption, self.note, self.value_widget = caption, note, value

    def height(self, theme: Theme, width: int) -> int:
        return max(super().height(theme, width), theme.finger)

    def describe(self, value: str) -> str:
        return sentences(_("{caption}: {value}.", caption=self.caption, value=value), self.note)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        self.draw_ring(painter, self.value_widget.rect)


class _Switch(Widget):
    def __init__(self, on: bool) -> None:
        super().__init__()
        self.on = on

    def width(self, theme: Theme) -> int:
        return theme.text_px(52)

    def height(self, theme: Theme, width: int) -> int:
        return theme.text_px(30)

    def draw(self, painter: Painter) -> None:
        theme, radius = painter.theme, self.rect.height // 2
        lit = theme.colour(Tone.US)
        painter.box(self.rect, radius, lit if self.on else theme.hover, theme.edge, theme.px(1))
        centre = (
            self.rect.right - radius if self.on else self.rect.left + radius,
            self.rect.centery,
        )
        knob = self.rect.height - 2 * theme.text_px(4)
        painter.centre(shapes.disc(knob, theme.INK if self.on else WHITE), centre)
        if self.on:
            painter.centre(shapes.stroke(knob * 2 // 3, shapes.TICK, lit), centre)


class Toggle(Field):
    def __init__(
        self, id: str, caption: str, on: bool, change: Callable[[bool], object], *, note: str = ""
    ) -> None:
        super().__init__(id, caption, note, _Switch(on))
        self.on, self.change = on, change

    @property
    def spoken(self) -> str:
        return self.describe(_("on") if self.on else _("off"))

    def click(self, point: Point) -> None:
        self.change(not self.on)


class _Options(Field, Generic[T]):
    """One of several values. Left and right step through them; Space goes round."""

    def __init__(
        self,
        id: str,
        caption: str,
        options: Mapping[T, str],
        value: T,
        change: Callable[[T], object],
        *,
        note: str = "",
        bare: bool = False,
    ) -> None:
        """With ``bare`` the caption is spoken but not drawn."""
        self.options, self.value, self.change = options, value, change
        super().__init__(id, caption, note, self._display(), bare=bare)

    def _display(self) -> Widget:
        raise NotImplementedError

    @property
    def spoken(self) -> str:
        return self.describe(self._shown)

    @property
    def _shown(self) -> str:
        return self.options.get(self.value, str(self.value))

    def key(self, event: pygame.Event) -> bool:
        if event.key in SIDEWAYS:
            self.step(SIDEWAYS[event.key])
        elif event.key == pygame.K_SPACE:
            self.step(1, wrap=True)
        else:
            return False
        return True

    def step(self, direction: int, *, wrap: bool = False) -> None:
        values = list(self.options)
        index = values.index(self.value) + direction if self.value in values else 0
        value = values[index % len(values)]
        if (wrap or 0 <= index < len(values)) and value != self.value:
            self.change(value)


class Segment(Padded):
    """One of the values of a choice."""

    def __init__(self, words: str, chosen: bool, across: float = 15) -> None:
        self.label = Label(words, Style.CAPTION, align="centre")
        super().__init__(self.label, across, 10)
        self.chosen = chosen

    def width(self, theme: Theme) -> int:
        return max(super().width(theme), theme.finger)

    def height(self, theme: Theme, width: int) -> int:
        return max(super().height(theme, width), theme.finger)

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        fill = CREAM if self.chosen else theme.control
        painter.box(self.rect, theme.px(ROUNDING), fill, theme.edge, theme.px(1))
        self.label.colour = theme.INK if self.chosen else None
        super().draw(painter)


class Choice(_Options[T]):
    """A choice among a few values, which are all in view."""

    def _display(self) -> Widget:
        self.segments = {value: self._segment(value) for value in self.options}
        return Row(*self.segments.values(), gap=6)

    def _segment(self, value: T) -> Segment:
        return Segment(self.options[value], value == self.value)

    def click(self, point: Point) -> None:
        for value, segment in self.segments.items():
            if segment.rect.collidepoint(point):
                self.change(value)


class _Dial(Widget):
    def __init__(self, words: list[str], shown: str, ends: tuple[bool, bool]) -> None:
        super().__init__()
        self.words, self.shown, self.ends = words, shown, ends

    def width(self, theme: Theme) -> int:
        face = theme.typeface(Style.CAPTION)
        widest = max(fonts.width(words, face) for words in (*self.words, self.shown))
        return max(theme.text_px(70), widest) + 2 * self.height(theme, 0)

    def height(self, theme: Theme, width: int) -> int:
        return max(theme.typeface(Style.CAPTION).line + 2 * theme.px(10), theme.finger)

    def draw(self, painter: Painter) -> None:
        theme, side = painter.theme, self.rect.height
        painter.box(self.rect, theme.px(ROUNDING), theme.control, theme.edge, theme.px(1))
        face = theme.typeface(Style.CAPTION)
        shown = fonts.shorten(self.shown, face, self.rect.width - 2 * side)
        painter.text(shown, face, WHITE, center=self.rect.center)
        for direction, at_end in zip(_CHEVRONS, self.ends, strict=True):
            arrow = Rect(0, self.rect.top, side, side)
            arrow.centerx = self.rect.centerx + direction * (self.rect.width - side) // 2
            colour = mix(theme.control, WHITE, 0.14) if at_end else theme.colour(Tone.GOLD)
            painter.centre(shapes.stroke(side * 2 // 5, _CHEVRONS[direction], colour), arrow.center)


class Stepper(_Options[T]):
    """A choice among many values, of which one is in view between two arrows."""

    def _display(self) -> Widget:
        values = list(self.options)
        ends = (self.value == values[0], self.value == values[-1])
        return _Dial(list(self.options.values()), self._shown, ends)

    def click(self, point: Point) -> None:
        dial = self.value_widget.rect
        if dial.collidepoint(point):
            self.step(1 if point[0] >= dial.centerx else -1)
