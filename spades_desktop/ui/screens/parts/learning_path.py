"""The path of the Learn screen: a stop for each theme, and a card for the one that is open."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from pygame import Rect, Surface

from spades_desktop.progress.themes import ThemeProgress
from spades_desktop.text import learning as words
from spades_desktop.text.catalogue import _, sentences
from spades_desktop.ui.render.art.emblems import tick
from spades_desktop.ui.render.art.icons import Icon, icon
from spades_desktop.ui.render.art.learning import TRACK_WIDTH, bent_track, medallion, straight_track
from spades_desktop.ui.render.art.portraits import Expression, portrait
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import BLACK, CREAM, WHITE, Colour, Theme, mix
from spades_desktop.ui.toolkit.widgets import (
    Action,
    Column,
    Image,
    Label,
    Padded,
    Panes,
    Pressable,
    Row,
    Style,
    Tile,
    Tone,
    Widget,
)
from spades_desktop.ui.toolkit.widgets.base import ROUNDING, Align

LESSON, DRILLS = "lesson", "drills"  # the ids of the card's buttons

_MEDALLION, _SMALL_MEDALLION = 96, 72
_CARD, _CARDS_SHARE = 420, 0.47  # the second of a row's width, at most
_BEND, _GAP = 34, 12
_PAPER: Colour = (245, 233, 206)


class _Medallion(Image):
    """A theme's emblem. ``face`` is the player's portrait, if this theme comes next."""

    def __init__(self, progress: ThemeProgress, face: str | None, *, small: bool = False) -> None:
        def picture(theme: Theme) -> Surface:
            size = theme.px(_SMALL_MEDALLION if small or theme.short else _MEDALLION)
            done = theme.colour(Tone.US)
            fill = theme.colour(Tone.GOLD) if face else done if progress.lesson_done else _PAPER
            share = progress.solved / progress.drills
            return medallion(progress.lesson.id, size, fill, share, done, _track_colour(theme))

        super().__init__(picture)
        self._is_complete, self._face = progress.is_complete, face

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        theme = painter.theme
        size, (x, y) = self.width(theme), self.rect.center
        corner = (x + size * 3 // 8, y - size * 5 // 16)
        if self._face:
            gold = theme.colour(Tone.GOLD)
            painter.centre(portrait(self._face, size * 9 // 20, gold, Expression.GLAD), corner)
        elif self._is_complete:
            painter.centre(tick(size // 4, theme.colour(Tone.US)), corner)


class Stop(Pressable):
    """A theme that is not open: on the path or, ``in_a_list``, as a row."""

    def __init__(
        self,
        progress: ThemeProgress,
        face: str | None,
        choose: Action,
        *,
        in_a_list: bool,
    ) -> None:
        self.medallion = _Medallion(progress, face, small=in_a_list)
        align: Align = "left" if in_a_list else "centre"
        title, standing = progress.lesson.title(), words.standing(progress)
        tone = Tone.US if progress.is_complete else Tone.TEXT
        caption = Column(
            Label(title, Style.STRONG, align=align),
            Label(standing, Style.SMALL, tone, align),
            gap=0,
        )
        if in_a_list:
            content = Padded(Row(self.medallion, caption.grow(basis=60), gap=16), 10, 4)
        else:
            content = Padded(Column(self.medallion, caption, gap=2), 2, 4)
        description = sentences(f"{title}.", _("You are here.") if face else "", standing)
        super().__init__(progress.lesson.id, description, choose, [content])
        self.progress = progress

    def draw(self, painter: Painter) -> None:
        if self.hovered:
            painter.box(self.rect, painter.theme.px(ROUNDING), WHITE, alpha=22)
        super().draw(painter)
        self.draw_ring(painter)


class _CardButton(Tile):
    """A button on paper, where a white focus ring would not show."""

    def __init__(
        self, id: str, sign: Icon, lines: tuple[str, str], action: Action, gold: bool
    ) -> None:
        def picture(theme: Theme) -> Surface:
            return icon(sign, theme.text_px(22), theme.INK if gold else theme.colour(Tone.US))

        caption = Column(Label(lines[0], Style.STRONG), Label(lines[1], Style.SMALL), gap=0)
        content = Row(Image(picture), caption.grow(basis=40), gap=10)
        super().__init__(id, content, action, primary=gold, padding=(12, 6))
        self.grow(basis=120)

    def draw_ring(self, painter: Painter, rect: Rect | None = None) -> None:
        if self.ringed:
            px = painter.theme.px
            painter.box(self.rect.inflate(px(10), px(10)), px(ROUNDING + 5), None, Theme.INK, px(3))


class OpenCard(Padded):
    """The theme that is open, with the ways into its lesson and its drills."""

    def __init__(
        self,
        progress: ThemeProgress,
        face: str | None,
        play_lesson: Action,
        play_drills: Action,
        gold: str | None,
    ) -> None:
        """``gold`` is the id of the button that is gold, if either is."""
        self.progress, lesson = progress, progress.lesson
        title = Label(lesson.title(), Style.TITLE, colour=Theme.INK)
        summary = Label(lesson.summary(), Style.SMALL, colour=mix(Theme.INK, _PAPER, 0.25))
        self.medallion = _Medallion(progress, face, small=True)
        heading = Row(self.medallion, Column(title, summary, gap=0).grow(basis=60), gap=18)
        buttons = Panes(
            _CardButton(LESSON, Icon.BOOK, words.on_lesson(progress), play_lesson, gold == LESSON),
            _CardButton(
                DRILLS, Icon.TARGET, words.on_drills(progress), play_drills, gold == DRILLS
            ),
            gap=10,
        )
        super().__init__(Column(heading, buttons, gap=10), 16, 14)

    def draw(self, painter: Painter) -> None:
        px = painter.theme.px
        painter.box(self.rect.move(0, px(4)), px(18), mix(_PAPER, BLACK, 0.3))
        painter.shaded(self.rect, px(18), mix(CREAM, WHITE, 0.5), _PAPER)
        super().draw(painter)


class WindingPath(Widget):
    """A row of stops under each heading. The rows run to the right and to the left in turn."""

    def __init__(self, stages: Mapping[str, Sequence[Stop | OpenCard]]) -> None:
        self._rows = [(StageHeading(name), stops) for name, stops in stages.items()]
        super().__init__([each for heading, stops in self._rows for each in (heading, *stops)])

    def height(self, theme: Theme, width: int) -> int:
        return sum(self._heights(theme, width)) + len(self._rows) * _heading_height(theme)

    def arrange(self, theme: Theme) -> None:
        heights = self._heights(theme, self.rect.width)
        spare = (self.rect.height - self.height(theme, self.rect.width)) // len(self._rows)
        room = self.rect.inflate(-2 * theme.px(_BEND), 0)
        y = room.top + spare // 2
        for number, (heading, stops) in enumerate(self._rows):
            heading.place(theme, room.move_to(top=y, height=_heading_height(theme)))
            x, y = room.left, heading.rect.bottom
            for stop, width in self._widths(theme, stops, self.rect.width)[:: (-1) ** number]:
                stop.place(theme, Rect(x, y, width, stop.height(theme, width)))
                x += width
            y += heights[number] + spare

    def draw(self, painter: Painter) -> None:
        theme, rows = painter.theme, [stops for _heading, stops in self._rows]
        width = theme.px(TRACK_WIDTH)
        levels = [
            next(s for s in row if isinstance(s, Stop)).medallion.rect.centery for row in rows
        ]

        def colours(stop: Stop | OpenCard) -> tuple[Colour, Colour]:
            tone = Tone.US if stop.progress.lesson_done else Tone.MUTED
            return _track_colour(theme), theme.colour(tone)

        def straight(stop: Stop | OpenCard, one: int, other: int, y: int) -> None:
            solid = stop.progress.lesson_done
            track = straight_track(abs(one - other), width, *colours(stop), solid=solid)
            painter.blit(track, (min(one, other), y - width // 2))

        for number, (row, y) in enumerate(zip(rows, levels, strict=True)):
            for stop, following in pairwise(row):
                straight(stop, stop.rect.centerx, following.rect.centerx, y)
            if number + 1 < len(rows):
                last, first, below = row[-1], rows[number + 1][0], levels[number + 1]
                reach = theme.px(_BEND + 28)
                left = self.rect.left if number % 2 else self.rect.right - reach
                inner = left + reach if number % 2 else left
                straight(last, last.rect.centerx, inner, y)
                straight(last, first.rect.centerx, inner, below)
                solid, way = last.progress.lesson_done, (-1) ** number
                bend = bent_track(way * reach, below - y, width, *colours(last), solid=solid)
                painter.blit(bend, (left, y - width // 2))
        super().draw(painter)

    def _heights(self, theme: Theme, width: int) -> list[int]:
        """Each row's height. Where there is room all are alike, so that none ever moves."""
        heights = [
            max(stop.height(theme, room) for stop, room in self._widths(theme, row, width))
            for _heading, row in self._rows
        ]
        return heights if theme.short else [max(heights)] * len(heights)

    def _widths(
        self, theme: Theme, stops: Sequence[Stop | OpenCard], width: int
    ) -> list[tuple[Widget, int]]:
        room = width - 2 * theme.px(_BEND)
        cards = sum(isinstance(stop, OpenCard) for stop in stops)
        card = min(theme.text_px(_CARD), round(room * _CARDS_SHARE))
        share = (room - cards * card) // (len(stops) - cards)
        return [(stop, card if isinstance(stop, OpenCard) else share) for stop in stops]


class StageHeading(Label):
    """A caption between two short lines."""

    def __init__(self, name: str) -> None:
        super().__init__(name, Style.STRONG, Tone.GOLD, "centre")

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        theme = painter.theme
        line = Rect(0, self.rect.centery, theme.px(56), theme.px(1))
        reach, ink = self.width(theme) // 2 + theme.px(12), theme.colour(Tone.GOLD)
        painter.box(line.move_to(right=self.rect.centerx - reach), 0, ink, alpha=110)
        painter.box(line.move_to(left=self.rect.centerx + reach), 0, ink, alpha=110)


def _heading_height(theme: Theme) -> int:
    return theme.typeface(Style.STRONG).line + theme.px(_GAP)


def _track_colour(theme: Theme) -> Colour:
    return mix(theme.cloth[1], BLACK, 0.15)
