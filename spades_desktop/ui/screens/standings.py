"""The standings of a daily deal: the player and the twelve characters, hand by hand."""

from functools import partial
from typing import Self

from spades_desktop.engine import replay
from spades_desktop.play.kinds.daily import DAILY_HANDS
from spades_desktop.play.match import Match
from spades_desktop.play.standings import Entrant, Placing, Standings
from spades_desktop.storage import USUAL_SEAT, SavedGame
from spades_desktop.storage.seating import HOUND
from spades_desktop.text.catalogue import Message, _, plural
from spades_desktop.text.daily import (
    ASSISTED,
    levels_beaten,
    place_words,
    rank_words,
    result_to_share,
)
from spades_desktop.text.dates import long_date
from spades_desktop.text.wording import signed
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.platform.sound import Cue
from spades_desktop.ui.render.art.portraits import Expression
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import mix
from spades_desktop.ui.screens.parts.confetti import Confetti
from spades_desktop.ui.screens.parts.entrants import awaiting_results, entrant_face, entrant_name
from spades_desktop.ui.screens.parts.frame import FramedScreen
from spades_desktop.ui.screens.parts.honours import new_honours
from spades_desktop.ui.screens.parts.pieces import SideBySide, copy_to_clipboard, note
from spades_desktop.ui.screens.parts.podium import Podium
from spades_desktop.ui.screens.parts.your_play import YourPlay
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Centred,
    Column,
    Grid,
    Label,
    Panel,
    Ribbon,
    Row,
    Scroll,
    Style,
    Tile,
    Tone,
    Widget,
)

_MARGINS = 40  # beside the chart: the window's edge, and a scroll bar
_COLUMN, _GUTTER = 530, 28
_PLACES_ON_THE_PODIUM = 3


class StandingsScreen(FramedScreen):
    fixed_title = Message("Standings")
    width = 1260

    def __init__(self, app: Context, saved: SavedGame, your_play: YourPlay | None = None) -> None:
        """``your_play`` is given when the last hand has just been played."""
        super().__init__(app)
        self.standings = Standings(app.services.lines, saved, replay(saved.record))
        self._your_play = your_play
        self._podium: Podium | None = None
        self._confetti = Confetti()
        self._take_in_lines()

    @classmethod
    def at_the_end(cls, app: Context, match: Match) -> Self:
        return cls(app, match.saved, YourPlay(app, match))

    @property
    def animating(self) -> bool:
        return self._confetti.falling

    def update(self, dt: float) -> None:
        if not self.standings.complete:
            self._take_in_lines()
        if self._your_play:
            self._your_play.keep_current(self)
        self._confetti.advance(dt)

    def _take_in_lines(self) -> None:
        if self.standings.poll():
            self.refresh()
        if self.standings.complete:
            self.host.read_again()
            if self._your_play and self._on_the_podium:
                self.app.sounds.play(Cue.WIN)
                self._confetti.start(self._preferences.settings)

    @property
    def _is_final(self) -> bool:
        return len(self.standings.hands) == DAILY_HANDS

    @property
    def _on_the_podium(self) -> bool:
        place = self.standings.placings()[None].rank.place
        return self._is_final and place <= _PLACES_ON_THE_PODIUM

    def draw(self, painter: Painter) -> None:
        if self._podium:
            self._podium.draw_rays(painter)
        self._confetti.draw(painter)
        super().draw(painter)

    def build(self) -> Widget:
        standings = self.standings
        if not (standings.hands and standings.complete):
            body = (
                awaiting_results(standings)
                if standings.hands
                else Label(_("No hand was finished."))
            )
            day = Label(long_date(standings.daily.day), Style.HEADING)
            return Centred(Panel(Column(day, body, self._buttons(), gap=20)))
        chart = Panel(self._chart(), padding=12)
        theme = self.host.theme
        column = max(theme.text_px(_COLUMN), chart.width(theme) + theme.px(_MARGINS))
        if self.host.area.width < 2 * column + theme.text_px(_GUTTER):
            return Column(self._result(), self._buttons(), chart, gap=22)
        result = Column(Scroll(self._result()), self._buttons(), gap=22)
        return SideBySide(result, Scroll(chart), gap=_GUTTER)

    def _buttons(self) -> Widget:
        return Row(
            Button("calendar", _("Calendar"), self.back, primary=True) if self._your_play else None,
            Button("copy", _("Copy result"), self._copy)
            if self._is_final and self.standings.complete
            else None,
            Button("home", _("Home"), self.host.go_home) if self._your_play else None,
            align="centre",
        )

    def back(self) -> None:
        """Goes back, or to the calendar if the table beneath has just finished."""
        if self._your_play:
            self.app.open(pages.CALENDAR, self.standings.daily.day)
        else:
            super().back()

    def _copy(self) -> None:
        standings, own = self.standings, self.standings.placings()[None]
        by_hand = [standings.placings(index)[None].rank for index in standings.hands]
        words = result_to_share(
            standings.daily.day,
            own.rank,
            own.margin,
            by_hand,
            assisted=bool(standings.saved.assisted_hands),
        )
        copy_to_clipboard(self.host, words, _("Result copied. It gives away no card."))

    def _result(self) -> Widget:
        standings, placings = self.standings, self.standings.placings()
        own, festive = placings[None], self._on_the_podium
        glad = festive and self._preferences.settings.table_talk
        expression = Expression.GLAD if glad else Expression.CALM
        self._podium = Podium([HOUND], expression, Tone.US, festive=festive)
        when = long_date(standings.daily.day)
        if not self._is_final:
            when = plural(
                "After {count} hand of {limit}",
                "After {count} hands of {limit}",
                len(standings.hands),
                limit=DAILY_HANDS,
            )
        ribbon = Ribbon(rank_words(own.rank), when, Tone.US, self.host.theme)
        others = {entrant: each.margin for entrant, each in placings.items() if entrant}
        return Column(
            Column(self._podium, ribbon, gap=0),
            Label(levels_beaten(own.margin, others), Style.STRONG, align="centre")
            if self._is_final
            else None,
            Panel(Grid([[*map(self._own_hand, standings.hands)]], gap=8, stretch=None), padding=14),
            new_honours(standings.saved, standings.game),
            self._your_play.panel() if self._your_play else None,
            Label(ASSISTED(), Style.SMALL, align="centre")
            if standings.saved.assisted_hands
            else None,
            gap=14,
        )

    def _own_hand(self, index: int) -> Widget:
        rank = self.standings.placings(index)[None].rank
        tone = Tone.GOLD if rank.place == 1 else Tone.TEXT
        return Column(
            Label(_("Hand {number}", number=index + 1), Style.SMALL, Tone.MUTED, "centre"),
            Label(place_words(rank), Style.TITLE, tone, "centre", spoken=rank_words(rank)),
            Label(_("joint") if rank.shared else " ", Style.SMALL, Tone.MUTED, "centre", spoken=""),
            gap=0,
        )

    def _chart(self) -> Widget:
        standings = self.standings
        by_hand = [standings.placings(index) for index in standings.hands]
        captions = ["", *(str(index + 1) for index in standings.hands), _("Margin")]
        head = [Label(words, Style.SMALL, Tone.MUTED, "centre", spoken="") for words in captions]
        head[0] = Label(_("Hand"), Style.SMALL, Tone.MUTED, "right", spoken="")
        rows: list[list[Widget]] = [[*head]]
        for entrant, overall in standings.placings().items():
            cells = (self._cell(index, hand[entrant]) for index, hand in enumerate(by_hand))
            tone = Tone.TEXT if entrant else Tone.GOLD
            total = Label(signed(overall.margin), Style.STRONG, tone, "right")
            rows.append([self._who(overall, tone), *cells, total])
        own_row = rows[1 + list(standings.placings()).index(None)]
        advice = note(_("Choose any number to see that hand played. Gold is a hand’s best."))
        return Column(_Chart(rows, own_row), advice, gap=8)

    def _who(self, placing: Placing, tone: Tone) -> Widget:
        place = Label(str(placing.rank.place), Style.SMALL, Tone.MUTED, "right")
        name = Label(entrant_name(placing.entrant), Style.STRONG, tone)
        picture = entrant_face(
            placing.entrant, 26 * self.host.theme.text_scale if self.host.theme.short else 40
        )
        return Row(place.grow(0, 20), picture, name.grow(basis=0), gap=8)

    def _cell(self, index: int, placing: Placing) -> Widget:
        best, margin = placing.rank.place == 1, signed(placing.margin)
        style, tone = (Style.CAPTION, Tone.GOLD) if best else (Style.SMALL, Tone.TEXT)
        action = partial(self._open, index, placing.entrant)
        name, figure = entrant_name(placing.entrant), Label(margin, style, tone, "centre")
        padding = (9, 2) if self.host.theme.short else (13, 7)
        cell = Tile(f"line {index} {placing.entrant or 'own'}", figure, action, padding=padding)
        cell.description = _(
            "{name}, hand {number}: {margin}, {place}",
            name=name,
            number=index + 1,
            margin=margin,
            place=rank_words(placing.rank),
        )
        return cell

    def _open(self, index: int, entrant: Entrant) -> None:
        standings = self.standings
        if entrant:
            self.app.open(
                pages.CHARACTERS_LINE,
                standings.saved,
                index,
                entrant,
                standings.lines[index, entrant],
            )
        else:
            self.app.open(pages.BOARD, standings.saved, index, USUAL_SEAT)


class _Chart(Grid):
    """The table of standings, with a band behind the player's row."""

    def __init__(self, rows: list[list[Widget]], own_row: list[Widget]) -> None:
        super().__init__(rows, gap=4, row_gap=2)
        self._own_row = own_row

    def draw(self, painter: Painter) -> None:
        theme, gold = painter.theme, painter.theme.colour(Tone.GOLD)
        row = self._own_row[0].rect.unionall([cell.rect for cell in self._own_row])
        band = row.inflate(theme.px(14), theme.px(4))
        painter.box(band, theme.px(10), mix(theme.panel, gold, 0.14), gold, theme.px(1))
        super().draw(painter)
