"""Shows big news, such as a set: the table dims, a ribbon shows, and points fly to the score."""

from functools import cached_property

import pygame
from pygame import Rect, Surface, Vector2

from spades_desktop.engine import View
from spades_desktop.play.moments import Moment, MomentKind
from spades_desktop.text.moments import word_moment
from spades_desktop.text.people import People
from spades_desktop.text.wording import signed
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.art import tokens
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import Place, place_in, side_tone
from spades_desktop.ui.render.theme import BLACK, CREAM, WHITE, Style, Theme, Tone
from spades_desktop.ui.table.layout import TableLayout
from spades_desktop.ui.toolkit.widgets import Ribbon

_FADE, _FADE_STEPS = 0.12, 6  # the first as a share of the moment
_FLIGHT_START, _FLIGHT_END, _ARC = 0.18, 0.6, 0.12  # the last as a share of the flight's length
_TRAIL = 14
# The dark closes in a strip at a time, as drawing the whole window anew would drop a frame.
_STRIPS, _DIM, _SOFT_EDGE = 32, 96, 2
_SPARKLES = ((-0.56, -0.2, 20), (-0.62, -0.55, 10), (0.55, -0.3, 22), (0.61, 0.1, 11))
_RAYS = 3.4  # across, in cards' widths


def rays_size(card: int) -> int:
    return round(card * _RAYS)


class MomentEffect:
    def __init__(
        self,
        moment: Moment,
        view: View,
        people: People,
        layout: TableLayout,
        theme: Theme,
        *,
        still: bool,
    ) -> None:
        """With ``still``, for reduced motion, only the ribbon shows."""
        self._moment, self._theme = moment, theme
        self._grand = not still and moment.kind is not MomentKind.SPADES_BROKEN
        self._tone = _ribbon_tone(moment, people)
        ribbon = Ribbon(*self._words(view, people, layout.band), self._tone, theme)
        width = min(ribbon.width(theme), theme.size[0])
        geometry = layout.geometry
        rect = ribbon.measure(theme, width).move_to(centerx=geometry.trick.centerx)
        rect.top = max(
            geometry.hand.top + theme.px(16) - rect.height,
            geometry.whole_trick.bottom + theme.px(4),
        )
        self.ribbon_rect = rect.move_to(left=max(0, min(rect.left, theme.size[0] - width)))
        ribbon.place(theme, self.ribbon_rect)
        self._ribbon = ribbon
        self._faded: dict[int, Surface] = {}
        self._burst = geometry.in_trick(place_in(view, view.trick.winner)).upright
        seat = moment.seat_to_show
        self._from = geometry.portraits[place_in(view, seat)].center
        self._row = layout.scoreboard.row_of(moment.side, theme)
        self._keep_clear = [geometry.whole_trick, layout.plates[Place.TOP].rect]
        self._colour = theme.colour(side_tone(moment.side, view.seat))

    def _words(self, view: View, people: People, band: Rect) -> tuple[str, str]:
        """The ribbon's two lines. The second is left out if it would not fit in the window."""
        title, detail = word_moment(self._moment, view, people)
        theme = self._theme
        whole = Ribbon(title, detail, self._tone, theme).height(theme, theme.size[0])
        return title, detail if band.top + whole <= theme.size[1] else ""

    def draw_under_the_cards(self, painter: Painter, progress: float) -> None:
        if not self._grand:
            return
        width, height = self._theme.size
        size = (width, height // _STRIPS + 1)
        closed = _strength(progress) * (_STRIPS / 2 + _SOFT_EDGE)
        for strip in range(_STRIPS):
            depth = min(_SOFT_EDGE, round(closed - min(strip, _STRIPS - 1 - strip)))
            if depth > 0:
                dark = shapes.rounded(size, 0, BLACK, alpha=_DIM * depth // _SOFT_EDGE)
                painter.blit(dark, (0, strip * size[1]))
        if _strength(progress) == 1:
            painter.centre(tokens.rays(rays_size(self._burst.width)), self._burst.center)

    def draw_on_top(self, painter: Painter, progress: float) -> None:
        step = round(_strength(progress) * _FADE_STEPS)
        if step == 0:
            return
        if step not in self._faded:
            self._faded[step] = self._ribbon_picture.copy()
            self._faded[step].fill(
                (*WHITE, 255 * step // _FADE_STEPS), special_flags=pygame.BLEND_RGBA_MULT
            )
        if self._grand and progress > _FLIGHT_START and step == _FADE_STEPS:
            for across, down, size in _SPARKLES if self._tone is Tone.US else ():
                offset = Vector2(across * self.ribbon_rect.width, down * self.ribbon_rect.height)
                painter.centre(
                    tokens.star(self._theme.px(size), CREAM),
                    _point(self.ribbon_rect.center + offset),
                )
            if self._moment.points:
                self._draw_points(
                    painter, (progress - _FLIGHT_START) / (_FLIGHT_END - _FLIGHT_START)
                )
        painter.blit(self._faded[step], self.ribbon_rect)

    @cached_property
    def _ribbon_picture(self) -> Surface:
        self._ribbon.draw(painter := Painter(self._theme))
        return painter.flattened(self.ribbon_rect)

    def _draw_points(self, painter: Painter, flown: float) -> None:
        theme, words = self._theme, signed(self._moment.points)
        face = theme.typeface(Style.TITLE)
        pill = Rect(0, 0, fonts.width(words, face) + theme.px(30), face.size + theme.px(18))
        landing = pill.move_to(midleft=self._row.midright).move(theme.px(6), 0)
        if landing.collidelist(self._keep_clear) >= 0:
            landing.right = self._row.right
        start, end = Vector2(self._from), Vector2(landing.center)

        def at(share: float) -> tuple[int, int]:
            rise = _ARC * start.distance_to(end) * 4 * share * (1 - share)
            x, y = start.lerp(end, share)
            return round(x), round(max(pill.height / 2, y - rise))

        share = 1 - (1 - min(1.0, flown)) ** 2
        for dot in range(1, int(share * _TRAIL)):
            painter.centre(
                shapes.disc(theme.px(3 + 6 * dot / _TRAIL), self._colour), at(dot / _TRAIL)
            )
        if flown >= 1:
            row = self._row.inflate(-theme.px(8), 0)
            painter.box(row, theme.px(8), None, self._colour, theme.px(2))
        pill.center = at(share)
        painter.box(pill, pill.height // 2, self._colour, CREAM, theme.px(3))
        painter.text(words, face, theme.INK, center=pill.center)


def _strength(progress: float) -> float:
    return min(1.0, progress / _FADE, (1 - progress) / _FADE)


def _point(vector: Vector2) -> tuple[int, int]:
    return round(vector.x), round(vector.y)


def _ribbon_tone(moment: Moment, people: People) -> Tone:
    if moment.kind is MomentKind.SPADES_BROKEN:
        return Tone.MUTED
    return Tone.US if people.is_yours(moment.side) == moment.is_good_for_its_side else Tone.THEM
