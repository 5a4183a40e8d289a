"""The graph of the chance of winning through a hand, which is also how one moves through it."""

from collections.abc import Callable
from itertools import groupby
from math import ceil, floor

import pygame
from pygame import Rect, Surface

from spades_desktop.coach.verdicts import Grade
from spades_desktop.engine import Phase
from spades_desktop.play.hand_analysis import HandAnalysis
from spades_desktop.text.catalogue import Message, percent
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.render.theme import WHITE, Colour, Style, Theme, Tone
from spades_desktop.ui.toolkit.widgets import Control
from spades_desktop.ui.toolkit.widgets.base import Point

SCRUBBER = "scrubber"

_PLOT, _SHORT_PLOT = 78, 30
_HEADROOM = 0.1  # in tenths of a chance
_DOTS = {Grade.SLIP: 9, Grade.MISTAKE: 12, Grade.BLUNDER: 16}
_FALL = 0.7  # in moves
_FILL_OPACITY = 45
_ROOM_FOR_LEVELS = 12  # the graph's width, in widths of a percentage beside it
_LABELS = {Phase.BIDDING: Message("Bid"), Phase.EXCHANGE: Message("Pass")}


class Scrubber(Control):
    def __init__(self, hand: HandAnalysis, spoken: str, go: Callable[[int], None]) -> None:
        super().__init__(SCRUBBER)
        self._hand, self._spoken, self._go = hand, spoken, go
        self._chances = hand.win_chances
        side = hand.final.rules.side_of(hand.seat)
        self._chance_at: dict[float, float] = dict(self._chances.items())
        # The curve falls at each error, from what the best move had.
        for error in hand.errors if self._chances else ():
            self._chance_at[error.place - _FALL] = error.analysis.options[0].chances.win[side]
        par = 1 / len(hand.final.rules.sides)
        chances = self._chance_at.values() or [par]
        low, high = floor(min(chances) * 10 - _HEADROOM), ceil(max(chances) * 10 + _HEADROOM)
        self._low, self._high = max(0, low) / 10, min(10, high) / 10
        self._plot = Rect()

    @property
    def spoken(self) -> str:
        return self._spoken

    def key(self, event: pygame.Event) -> bool:
        """Uses no key, as the screen steps through the hand wherever the focus is."""
        return False

    def drag(self, point: Point) -> bool:
        self._go(round((point[0] - self._plot.left) * len(self._hand.turns) / self._plot.width))
        return True

    def height(self, theme: Theme, width: int) -> int:
        plot = theme.px(_SHORT_PLOT if theme.short else _PLOT)
        return max(theme.finger, plot + theme.typeface(Style.CAPTION).line)

    def arrange(self, theme: Theme) -> None:
        self._plot = self.rect.inflate(-theme.px(_DOTS[Grade.BLUNDER]), 0)
        self._plot.height -= theme.typeface(Style.CAPTION).line
        levels = fonts.width(percent(1), theme.typeface(Style.SMALL))
        if self._plot.width > _ROOM_FOR_LEVELS * levels and not theme.short:
            self._plot = self._plot.move_to(width=self._plot.width - levels).move(levels, 0)

    def draw(self, painter: Painter) -> None:
        theme, plot = painter.theme, self._plot
        self._draw_tricks(painter)
        self._draw_levels(painter)
        if self._chances:
            points = [
                (self._x(at) - plot.left, self._y(chance) - plot.top)
                for at, chance in sorted(self._chance_at.items())
            ]
            points = [(0, points[0][1]), *points, (plot.width, points[-1][1])]
            painter.blit(
                _curve(plot.size, tuple(points), theme.colour(Tone.US), theme.px(2.5)), plot
            )
        cursor = Rect(0, plot.top, theme.px(2), plot.height).move_to(
            centerx=self._x(self._hand.place)
        )
        painter.box(cursor, 0, WHITE)
        self._draw_errors(painter)
        self.draw_ring(painter)

    def _draw_tricks(self, painter: Painter) -> None:
        """Numbers the tricks that have room, each in the colour of the side that took it."""
        theme, hand, final = painter.theme, self._hand, self._hand.final
        face, written_to = theme.typeface(Style.CAPTION), self.rect.left
        stages = groupby(hand.turns, lambda turn: (turn.state.phase, len(turn.state.tricks)))
        for (phase, done), group in stages:
            places = [turn.place for turn in group]
            left, right = self._x(places[0] - 0.5), self._x(places[-1] + 0.5)
            if hand.place in places:
                band = Rect(left, self.rect.top, right - left, self.rect.height)
                painter.box(band, theme.px(7), theme.inset)
            tone = Tone.MUTED
            if phase is Phase.PLAY and done < len(final.tricks):
                tone = side_tone(final.rules.side_of(final.tricks[done].winner), hand.seat)
            words = str(_LABELS.get(phase, done + 1))
            start = max(self.rect.left, (left + right - fonts.width(words, face)) // 2)
            if start >= written_to:
                foot = (start, self.rect.bottom)
                written = painter.text(words, face, theme.colour(tone), bottomleft=foot)
                written_to = written.right + theme.px(6)

    def _draw_levels(self, painter: Painter) -> None:
        theme, plot = painter.theme, self._plot
        face, muted = theme.typeface(Style.SMALL), theme.colour(Tone.MUTED)
        has_room = plot.left > self.rect.left + theme.px(_DOTS[Grade.BLUNDER])
        for level in (self._low, self._high):
            y = self._y(level)
            painter.box(Rect(plot.left, y, plot.width, theme.px(1)), 0, theme.control)
            if self._chances and has_room and plot.height > 2 * face.line:
                y = min(max(y, plot.top + face.line // 2), plot.bottom - face.line // 3)
                painter.text(percent(level), face, muted, midright=(plot.left - theme.px(8), y))

    def _draw_errors(self, painter: Painter) -> None:
        theme = painter.theme
        for verdict in self._hand.errors:
            size = theme.px(_DOTS[verdict.grade or Grade.SLIP] + 3)
            chance = self._chances.get(verdict.place, (self._low + self._high) / 2)
            dot = shapes.disc(size, theme.colour(Tone.LOSS), theme.panel, theme.px(2))
            painter.centre(dot, (self._x(verdict.place), self._y(chance)))

    def _x(self, place: float) -> int:
        return self._plot.left + round(self._plot.width * max(place, 0) / len(self._hand.turns))

    def _y(self, chance: float) -> int:
        share = (chance - self._low) / (self._high - self._low)
        return self._plot.bottom - round(self._plot.height * share)


@cached
def _curve(size: Point, points: tuple[Point, ...], colour: Colour, thickness: int) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    pygame.draw.polygon(picture, (*colour, _FILL_OPACITY), [(0, size[1]), *points, size])
    shapes.polyline(picture, list(points), colour, thickness)
    return picture
