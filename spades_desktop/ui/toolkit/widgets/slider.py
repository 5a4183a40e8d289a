"""A percentage, set by dragging a knob or with the arrow keys."""

from collections.abc import Callable

import pygame
from pygame import Rect

from spades_desktop.text import catalogue
from spades_desktop.ui.platform.keys import SIDEWAYS
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import WHITE, Style, Theme, Tone
from spades_desktop.ui.toolkit.widgets.base import Point, Widget
from spades_desktop.ui.toolkit.widgets.fields import Field

_STEP, _FULL = 10, 100
_LENGTH, _KNOB, _THICKNESS = 230, 22, 6


class _Track(Widget):
    def __init__(self, percent: int) -> None:
        super().__init__()
        self.percent = percent
        self.bar = Rect()

    def width(self, theme: Theme) -> int:
        return theme.text_px(_LENGTH)

    def height(self, theme: Theme, width: int) -> int:
        return theme.text_px(_KNOB + 8)

    def arrange(self, theme: Theme) -> None:
        knob = theme.text_px(_KNOB)
        figure = fonts.width(catalogue.percent(1), theme.typeface(Style.CAPTION))
        length = self.rect.width - figure - 2 * knob
        self.bar = Rect(self.rect.left + knob * 2 // 3, 0, length, theme.text_px(_THICKNESS))

    def draw(self, painter: Painter) -> None:
        theme, bar = painter.theme, self.bar.move_to(centery=self.rect.centery)
        filled = bar.move_to(width=bar.width * self.percent // _FULL)
        painter.box(bar, bar.height // 2, theme.hover, theme.edge)
        painter.box(filled, bar.height // 2, theme.colour(Tone.GOLD))
        painter.centre(shapes.disc(theme.text_px(_KNOB), WHITE), filled.midright)
        face = theme.typeface(Style.CAPTION)
        painter.text(
            catalogue.percent(self.percent / _FULL), face, WHITE, midright=self.rect.midright
        )


class Slider(Field):
    """A percentage. Left and Right step it, and Space steps up and then starts again."""

    def __init__(
        self, id: str, caption: str, percent: int, change: Callable[[int], object]
    ) -> None:
        self.track = _Track(percent)
        super().__init__(id, caption, "", self.track)
        self.percent, self.change = percent, change

    @property
    def spoken(self) -> str:
        return self.describe(catalogue.percent(self.percent / _FULL))

    def key(self, event: pygame.Event) -> bool:
        if event.key in SIDEWAYS:
            self._move_to(self.percent + SIDEWAYS[event.key] * _STEP)
        elif event.key == pygame.K_SPACE:
            self._move_to(self.percent % _FULL + _STEP)
        else:
            return False
        return True

    def drag(self, point: Point) -> bool:
        bar, track = self.track.bar, self.track.rect
        on_the_caption = point[0] < track.left or point[1] < track.top - track.height // 2
        return not on_the_caption and self._move_to(_FULL * (point[0] - bar.left) / bar.width)

    def _move_to(self, percent: float) -> bool:
        nearest = min(max(round(percent / _STEP) * _STEP, 0), _FULL)
        if nearest != self.percent:
            self.change(nearest)
        return nearest != self.percent
