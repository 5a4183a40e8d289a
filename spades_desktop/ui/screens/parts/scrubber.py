"""The graph of the chance of winning through a hand, which is also how one moves through it."""

from collections.abc import Callable
from itertools import groupby, pairwise

import pygame
from pygame import Rect, Surface

from spades_desktop.coach.verdicts import Grade
from spades_desktop.engine import SEATS, Phase
from spades_desktop.play.study import Study
from spades_desktop.text.catalogue import Message, _, percent
from spades_desktop.text.review import cost_tag
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.render.theme import WHITE, Colour, Style, Theme, Tone, deepened, mix
from spades_desktop.ui.toolkit.widgets import Control
from spades_desktop.ui.toolkit.widgets.base import Point

SCRUBBER = "scrubber"

_PLOT, _SHORT_PLOT = 100, 44
_LEAST_SPAN, _HEADROOM = 0.24, 0.05  # of the chances shown
_DOTS = {Grade.SLIP: 9, Grade.MISTAKE: 14, Grade.BLUNDER: 20}
_FALL = 0.7  # in moves
_FILL_OPACITY = 85
_ROOM_FOR_LEVELS = 12  # the graph's width, in widths of a percentage beside it
_LABELS = {Phase.BIDDING: Message("Bid"), Phase.EXCHANGE: Message("Pass")}


class Scrubber(Control):
    def __init__(self, study: Study, spoken: str, go: Callable[[int], None]) -> None:
        super().__init__(SCRUBBER)
        self._study, self._spoken, self._go = study, spoken, go
        self._chances = study.win_chances
        side = study.final.rules.side_of(study.seat)
        self._course: dict[float, float] = dict(self._chances.items())
        for error in (
            study.errors if self._chances else ()
        ):  # so that the curve falls at each, from what the best move had
            self._course[error.place - _FALL] = error.analysis.options[0].chances.win[side]
        self._par = 1 / len(study.final.rules.sides)
        low = min((self._par, *self._course.values())) - _HEADROOM
        high = max((self._par, *self._course.values())) + _HEADROOM
        widening = max(0, _LEAST_SPAN - (high - low)) / 2
        self._low, self._high = low - widening, high + widening
        self._plot = Rect()

    @property
    def spoken(self) -> str:
        return self._spoken

    def key(self, event: pygame.Event) -> bool:
        """The screen takes the keys that step, wherever the focus is."""
        return False

    def drag(self, point: Point) -> bool:
        self._go(round((point[0] - self._plot.left) * len(self._study.turns) / self._plot.width))
        return True

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(_SHORT_PLOT if theme.short else _PLOT) + theme.typeface(Style.CAPTION).line

    def arrange(self, theme: Theme) -> None:
        self._plot = self.rect.inflate(-theme.px(_DOTS[Grade.BLUNDER]), 0)
        self._plot.height -= theme.typeface(Style.CAPTION).line
        levels = fonts.width(percent(1), theme.typeface(Style.SMALL))
        if self._plot.width > _ROOM_FOR_LEVELS * levels:
            self._plot = self._plot.move_to(width=self._plot.width - levels).move(levels, 0)

    def draw(self, painter: Painter) -> None:
        theme, plot = painter.theme, self._plot
        self._draw_tricks(painter)
        self._draw_levels(painter)
        par = self._y(self._par)
        if self._chances:
            points = [
                (self._x(at) - plot.left, self._y(chance) - plot.top)
                for at, chance in sorted(self._course.items())
            ]
            points = [(0, points[0][1]), *points, (plot.width, points[-1][1])]
            ahead, behind = theme.colour(Tone.US), theme.colour(Tone.LOSS)
            curve = _curve(plot.size, tuple(points), par - plot.top, ahead, behind, theme.px(2.5))
            painter.blit(curve, plot)
        cursor = Rect(0, plot.top, theme.px(2), plot.height).move_to(
            centerx=self._x(self._study.place)
        )
        painter.box(cursor, 0, WHITE)
        self._draw_broken_nils(painter)
        self._draw_errors(painter)
        self.draw_ring(painter)

    def _draw_tricks(self, painter: Painter) -> None:
        """Each one's number is in the colour of the side that took it, where there is room."""
        theme, study, final = painter.theme, self._study, self._study.final
        face, written_to = theme.typeface(Style.CAPTION), self.rect.left - theme.px(8)
        stages = groupby(study.turns, lambda turn: (turn.state.phase, len(turn.state.tricks)))
        for (phase, done), group in stages:
            places = [turn.place for turn in group]
            left, right = self._x(places[0] - 0.5), self._x(places[-1] + 0.5)
            if study.place in places:
                band = Rect(left, self.rect.top, right - left, self.rect.height)
                painter.box(band, theme.px(7), theme.control)
            tone = Tone.MUTED
            if phase is Phase.PLAY:
                tone = side_tone(final.rules.side_of(final.tricks[done].winner), study.seat)
            words = str(_LABELS.get(phase, done + 1))
            if (left + right - fonts.width(words, face)) // 2 >= written_to:
                foot = ((left + right) // 2, self.rect.bottom)
                written = painter.text(words, face, theme.colour(tone), midbottom=foot)
                written_to = written.right + theme.px(6)

    def _draw_levels(self, painter: Painter) -> None:
        """The line of an even game, and the furthest round figure from it that is in range."""
        theme, plot = painter.theme, self._plot
        face, muted = theme.typeface(Style.SMALL), theme.colour(Tone.MUTED)
        tenths = [tenth / 10 for tenth in range(11) if self._low < tenth / 10 < self._high]
        furthest = max(tenths, key=lambda level: abs(level - self._par))
        apart = abs(self._y(furthest) - self._y(self._par)) > face.line
        for level in (self._par, furthest) if apart else (self._par,):
            y = self._y(level)
            painter.box(Rect(plot.left, y, plot.width, theme.px(1)), 0, theme.rule)
            if plot.left > self.rect.left + theme.px(_DOTS[Grade.BLUNDER]):
                painter.text(percent(level), face, muted, midright=(plot.left - theme.px(10), y))

    def _draw_broken_nils(self, painter: Painter) -> None:
        theme, study, plot = painter.theme, self._study, self._plot
        words, face, written = _("Nil broken"), theme.typeface(Style.SMALL), Rect()
        states = [*(turn.state for turn in study.turns), study.final]
        for place, (before, after) in enumerate(pairwise(states)):
            if any(before.nil_stands(seat) and not after.nil_stands(seat) for seat in SEATS):
                x = self._x(place)
                painter.box(Rect(x, plot.top, theme.px(1), plot.height), 0, theme.rule)
                sign = Rect(x + theme.px(5), plot.top, fonts.width(words, face), face.line)
                if plot.height >= 3 * face.line and not sign.clamp(plot).colliderect(written):
                    written = painter.text(words, face, WHITE, center=sign.clamp(plot).center)

    def _draw_errors(self, painter: Painter) -> None:
        theme, plot = painter.theme, self._plot
        face, colour = theme.typeface(Style.CAPTION), theme.colour(Tone.LOSS)
        tags: list[Rect] = []
        for verdict in sorted(self._study.errors, key=lambda verdict: -verdict.cost):
            size = theme.px(_DOTS[verdict.grade or Grade.SLIP])
            centre = (self._x(verdict.place), self._y(self._chances[verdict.place]))
            painter.centre(
                shapes.disc(size + theme.px(3), colour, theme.panel, theme.px(2)), centre
            )
            words = cost_tag(verdict.cost)
            tag = Rect(0, 0, fonts.width(words, face) + theme.px(10), face.size + theme.px(5))
            side = 1 if centre[1] + size // 2 + tag.height <= plot.bottom else -1
            tag.center = centre[0], centre[1] + side * ((size + tag.height) // 2 + theme.px(3))
            tag = tag.clamp(self.rect.move_to(height=plot.height))
            if plot.height >= 2 * tag.height and tag.collidelist(tags) < 0:
                tags.append(tag)
                painter.box(tag, tag.height // 2, colour)
                painter.text(words, face, theme.INK, center=tag.center)

    def _x(self, place: float) -> int:
        return self._plot.left + round(self._plot.width * max(place, 0) / len(self._study.turns))

    def _y(self, chance: float) -> int:
        share = (chance - self._low) / (self._high - self._low)
        return self._plot.bottom - round(self._plot.height * share)


@cached
def _curve(
    size: Point, points: tuple[Point, ...], par: int, ahead: Colour, behind: Colour, thickness: int
) -> Surface:
    """Filled from the line of an even game, in one colour above it and another below."""
    picture = Surface(size, pygame.SRCALPHA)
    width, height = size
    for colour, half in ((ahead, (0, 0, width, par)), (behind, (0, par, width, height - par))):
        picture.set_clip(half)
        pygame.draw.polygon(
            picture, (*deepened(colour), _FILL_OPACITY), [(0, par), *points, (width, par)]
        )
        shapes.polyline(picture, list(points), mix(colour, WHITE, 0.1), thickness)
    picture.set_clip(None)
    return picture
