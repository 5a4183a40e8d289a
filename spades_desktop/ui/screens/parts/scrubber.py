"""The review's strip of tricks."""

from collections.abc import Callable, Collection, Sequence

import pygame
from pygame import Rect

from spades_desktop.ui.platform.keys import SIDEWAYS
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import WHITE, Theme
from spades_desktop.ui.toolkit.widgets import Control, Style, Tone
from spades_desktop.ui.toolkit.widgets.base import Point

SCRUBBER = "scrubber"


class Scrubber(Control):
    """A cell for the bids, any exchange, and each trick. One that holds a mistake is underlined."""

    def __init__(
        self,
        labels: Sequence[str],
        current: int,
        mistakes: Collection[int],
        spoken: str,
        go: Callable[[int], None],
    ) -> None:
        super().__init__(SCRUBBER)
        self._labels, self._current, self._mistakes = labels, current, mistakes
        self._spoken, self._go = spoken, go

    @property
    def spoken(self) -> str:
        return self._spoken

    def key(self, event: pygame.Event) -> bool:
        steps = SIDEWAYS | {pygame.K_HOME: -len(self._labels), pygame.K_END: len(self._labels)}
        if event.key in steps:
            self._go(self._current + steps[event.key])
        return event.key in steps

    def drag(self, point: Point) -> bool:
        self._go((point[0] - self.rect.left) * len(self._labels) // self.rect.width)
        return True

    def height(self, theme: Theme, width: int) -> int:
        return theme.typeface(Style.CAPTION).line + theme.px(20)

    def draw(self, painter: Painter) -> None:
        theme, face = painter.theme, painter.theme.typeface(Style.CAPTION)
        painter.box(self.rect, theme.px(10), theme.control, theme.edge, theme.px(1))
        span = self.rect.width / len(self._labels)
        for place, label in enumerate(self._labels):
            cell = Rect(
                self.rect.left + round(place * span), self.rect.top, round(span), self.rect.height
            )
            colour = WHITE
            if place == self._current:
                painter.box(cell, theme.px(10), theme.colour(Tone.GOLD))
                colour = theme.INK
            painter.text(fonts.shorten(label, face, cell.width), face, colour, center=cell.center)
            if place in self._mistakes:
                mark = Rect(0, cell.bottom - theme.px(8), theme.px(22), theme.px(4))
                ink = theme.INK if place == self._current else theme.colour(Tone.THEM)
                painter.box(mark.move_to(centerx=cell.centerx), theme.px(2), ink)
        self.draw_ring(painter)
