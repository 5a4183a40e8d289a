"""A month of daily deals."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from spades_desktop.text.dates import long_date, weekday_headings
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme, mix
from spades_desktop.ui.toolkit.widgets import Cells, Column, Label, Style, Tile, Tone, Widget
from spades_desktop.ui.toolkit.widgets.base import ROUNDING


class DayMark(NamedTuple):
    shown: str  # under the day's number
    spoken: str
    played: bool = False
    open: bool = True  # False for a day that is yet to come


class _Day(Tile):
    def __init__(self, day: date, mark: DayMark, choose: Callable[[], object]) -> None:
        self._mark = Label(mark.shown or " ", Style.CAPTION, align="centre")
        self._number = Label(str(day.day), Style.SMALL, Tone.MUTED, "centre")
        content = Column(self._number, self._mark, gap=0)
        super().__init__(f"day {day}", content, choose, enabled=mark.open, padding=(2, 7))
        self.description = f"{long_date(day)}. {mark.spoken}"
        self._played = mark.played

    def draw_background(self, painter: Painter) -> None:
        theme, radius = painter.theme, painter.theme.px(ROUNDING)
        if self._played:
            fill = mix(theme.colour(Tone.US), theme.panel, 0 if self.hovered else 0.12)
            painter.box(self.rect, radius, fill)
            self._number.colour = self._mark.colour = Theme.INK
        else:
            super().draw_background(painter)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if self.chosen:
            theme, radius = painter.theme, painter.theme.px(ROUNDING)
            frame = self.rect.inflate(theme.px(4), theme.px(4))
            painter.box(frame, radius + theme.px(2), None, theme.colour(Tone.GOLD), theme.px(3))


def month_grid(
    month: date, chosen: date, mark: Callable[[date], DayMark], choose: Callable[[date], object]
) -> Widget:
    def cell(number: int) -> Widget:
        if not number:
            return Widget()
        day = month.replace(day=number)
        tile = _Day(day, mark(day), partial(choose, day))
        tile.chosen = day == chosen
        return tile

    names = [
        Label(name, Style.SMALL, Tone.MUTED, "centre", spoken="") for name in weekday_headings()
    ]
    weeks = Calendar().monthdayscalendar(month.year, month.month)
    days = Cells([cell(number) for week in weeks for number in week], len(names), gap=6)
    return Column(Cells(names, len(names), gap=6), days.stretch_down(), gap=6)


def month_after(month: date, step: int) -> date:
    """The first day of the month that is ``step`` months later."""
    year, index = divmod(month.year * 12 + month.month - 1 + step, 12)
    return date(year, index + 1, 1)
