"""The home screen's row: the daily deal, the drills and the ladder, each with how it stands."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date

from pygame import Rect, Surface

from spades_desktop.bots.characters import Character
from spades_desktop.play.kinds.ladder import RIVALS
from spades_desktop.progress.daily import days_played, final_rank, streak
from spades_desktop.progress.ladder import next_rival
from spades_desktop.progress.summary import Summary
from spades_desktop.text.characters import NAMES
from spades_desktop.text.daily import rank_words, streak_words
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.art import DeckStyle
from spades_desktop.ui.render.art.emblems import calendar_leaf, drill_cards, rising_faces, tick
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.parts.pieces import Shelf, note
from spades_desktop.ui.screens.parts.tiles import Bare
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Image,
    Label,
    Padded,
    Row,
    ShortLabel,
    Style,
    Tile,
    Tone,
    Widget,
)

_PICTURE, _SMALL_PICTURE = 76, 38
_DAYS_SHOWN, _FACES_SHOWN = 7, 3


@dataclass(frozen=True)
class Door:
    id: str
    title: str
    picture: Callable[[Theme, int], Surface]  # of that height
    lead: str  # the few words that matter most
    rest: str
    footer: Widget
    action: Callable[[], object]

    def full(self) -> Tile:
        lead = Label(self.lead, Style.CAPTION, Tone.US) if self.lead else None
        status = Row(lead, note(self.rest) if self.rest else None, gap=5)
        words = Column(Label(self.title, Style.HEADING), status, self.footer, gap=5)
        content = Row(self._image(_PICTURE), words.grow(basis=200), gap=18)
        return self._spoken(Bare(self.id, content, self.action, padding=(18, 10)))

    def compact(self) -> Tile:
        tone = Tone.US if self.lead else Tone.MUTED
        status = ShortLabel((self.lead or self.rest).rstrip(".,"), Style.SMALL, tone)
        words = Column(Label(self.title, Style.STRONG), status, gap=0)
        content = Row(self._image(_SMALL_PICTURE), words.grow(basis=90), gap=8)
        return self._spoken(Tile(self.id, content, self.action, padding=(9, 7)))

    def _image(self, height: float) -> Widget:
        return Image(lambda theme: self.picture(theme, theme.px(height)))

    def _spoken(self, tile: Tile) -> Tile:
        words = " ".join(filter(None, (f"{self.title}.", self.lead, self.rest)))
        tile.description = words.rstrip(".")
        return tile


class Band(Shelf):
    """Doors side by side, with a line between each two."""

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        for door in self.children[1:]:
            if door.rect.left > self.rect.left:
                line = Rect(door.rect.left - theme.px(self.gap / 2), door.rect.top, 0, door.rect.h)
                painter.box(line.inflate(theme.px(1), -theme.px(24)), 0, theme.hover)
        super().draw(painter)


def daily_door(app: Context, today: date, attempts: dict[date, Summary]) -> Door:
    done = days_played(attempts)
    days, rank = streak(done, today), final_rank(app.store, today, attempts.get(today))
    if today in done:
        rest = f"{rank_words(rank)} today." if rank else "Today’s is played."
    elif today in attempts and attempts[today].won is None:
        rest = "Today’s is under way." if days else "Under way"
    else:
        rest = "Today’s is waiting." if days else "Five new hands"
    played = {day.toordinal() for day in done}
    week = range(today.toordinal() + 1 - _DAYS_SHOWN, today.toordinal() + 1)
    return Door(
        "daily",
        "Daily deal",
        lambda _, height: calendar_leaf(f"{today:%a}".upper(), today.day, height),
        streak_words(days) if days else "",
        rest,
        Row(*(_tick(done=day in played) for day in week), gap=6),
        app.link(pages.CALENDAR, None),
    )


def drills_door(app: Context, count: int, style: DeckStyle) -> Door:
    return Door(
        "drills",
        "Drills",
        lambda theme, height: drill_cards(count, height, style, theme.colour(Tone.US)),
        "",
        "Cards to solve",
        note("From your own mistakes"),
        app.link(pages.LEARN),
    )


def ladder_door(app: Context, beaten: Collection[Character]) -> Door:
    rivals = list(RIVALS)
    rival = next_rival(beaten)
    top = max(_FACES_SHOWN, rivals.index(rival) + 1 if rival else len(rivals))
    faces = tuple(rivals[top - _FACES_SHOWN : top])
    if rival is None:
        rest = "You beat them all."
    else:
        rest = f"Next: {NAMES[rival]()}" if beaten else "Twelve matches"
    return Door(
        "ladder",
        "The ladder",
        lambda theme, height: rising_faces(faces, height, theme.colour(Tone.TEXT)),
        f"{len(beaten)} of {len(rivals)}." if beaten else "",
        rest,
        Row(*(_dash(done=each in beaten) for each in rivals), gap=4),
        app.link(pages.LADDER),
    )


def _tick(*, done: bool) -> Widget:
    tone = Tone.US if done else Tone.MUTED
    return Image(lambda theme: tick(theme.px(18), done, theme.colour(tone)))


def _dash(*, done: bool) -> Widget:
    """Filled or hollow, so that it does not rest on colour."""

    def picture(theme: Theme) -> Surface:
        size, colour = (theme.px(14), theme.px(8)), theme.colour(Tone.US)
        if done:
            return shapes.rounded(size, theme.px(4), colour)
        return shapes.rounded(size, theme.px(4), None, theme.disabled, theme.px(1))

    return Padded(Image(picture), 0, 5)
