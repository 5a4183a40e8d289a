"""The daily deal's calendar."""

from datetime import MINYEAR, date
from functools import partial

from spades_desktop.bots.characters import Character
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.play.kinds import Daily
from spades_desktop.play.kinds.daily import DAILY_HANDS
from spades_desktop.play.seen_deals import was_seen
from spades_desktop.play.standings import Standings, placings_of
from spades_desktop.progress import daily
from spades_desktop.progress.summary import Summary
from spades_desktop.text.catalogue import Message, _, plural, sentences
from spades_desktop.text.daily import (
    ASSISTED,
    HOW_IT_WORKS,
    levels_beaten,
    place_words,
    rank_words,
    streak_words,
)
from spades_desktop.text.dates import long_date, month_and_year, short_weekday
from spades_desktop.text.summaries import score_words
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.render.art.emblems import calendar_leaf
from spades_desktop.ui.screens.parts.calendar import DayMark, month_after, month_grid
from spades_desktop.ui.screens.parts.entrants import awaiting_results, ranked_faces
from spades_desktop.ui.screens.parts.faces import who_plays_whom
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Centred,
    Column,
    Divider,
    Image,
    Label,
    Panel,
    Panes,
    Row,
    Scroll,
    Style,
    Tone,
    Widget,
)

_ONWARD = "onward"


class DailyScreen(SavedGamesScreen):
    fixed_title = Message("Daily deal")

    def __init__(self, app: Context, day: date | None) -> None:
        super().__init__(app)
        self._today = daily.today()
        self.day = self._month = day or self._today
        self._attempts: dict[date, Summary] = {}
        self._awaited: Standings | None = None  # the chosen day's, while it lacks lines

    def games_changed(self) -> None:
        self._attempts = daily.attempts(self.history.summaries())
        self._await_missing_lines()
        self.refresh()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._awaited and self._awaited.poll():
            self.refresh()
            if self._awaited.complete:
                self.host.read_again()
        if (today := daily.today()) != self._today:
            self._today = today
            self.refresh()

    def build(self) -> Widget:
        panels = (self._chosen_day(), Scroll(self._calendar()))
        panes = Panes(*(Panel(each, padding=22).grow(basis=440) for each in panels))
        return Column(self.progress(), panes.stretch_down())

    def _streaks(self) -> str:
        days = daily.days_played(self._attempts)
        if not days:
            return _("Any past day can be played too.")
        now, best = daily.streak(days, self._today), daily.best_streak(days)
        facts = [
            streak_words(now) if now else "",
            plural("Your longest is {count} day.", "Your longest is {count} days.", best)
            if best > now
            else "",
            _("A day that you missed can still be played, and counts."),
        ]
        return sentences(*facts)

    def _onward(self) -> Widget:
        attempt = self._attempts.get(self.day)
        caption = _("Play")
        if attempt:
            caption = _("Continue") if attempt.won is None else _("Standings")
        action = partial(self.once_all_is_read, partial(self._open, self.day))
        return Button(_ONWARD, caption, action, primary=True)

    def _open(self, day: date) -> None:
        attempt = self._attempts.get(day)
        if attempt is None:
            self.app.play(Daily(day).new_game())
        elif attempt.won is None:
            self.with_game(attempt, self.app.play)
        else:
            self.with_game(attempt, lambda saved: self.app.open(pages.STANDINGS, saved))

    def _chosen_day(self) -> Widget:
        day, attempt = self.day, self._attempts.get(self.day)
        weekday, height = short_weekday(day), 44 if self.host.theme.short else 64
        leaf = Image(lambda theme: calendar_leaf(weekday, day.day, theme.px(height)))
        words = Column(Label(long_date(day), Style.HEADING), note(self._state(day)), gap=0)
        body = self._result(attempt) if attempt and attempt.played_out else self._invitation()
        seen = attempt.assisted if attempt else was_seen(Daily(day).number, self.store.seen)
        assisted = note(ASSISTED()) if seen else None
        heading, story = Row(leaf, words.grow(), gap=14), Centred(Column(body, assisted))
        if self.one_column:
            return Column(heading, self._onward(), story)
        return Column(heading, Divider(), Scroll(story).stretch_down(), self._onward())

    def _invitation(self) -> Widget:
        short = self.host.theme.short
        table = who_plays_whom(self._preferences, 52 if short else 96, Daily(self.day).lineup)
        lines = (Label(line(), Style.SMALL if short else Style.BODY) for line in HOW_IT_WORKS)
        return Column(table, *lines, gap=8 if short else 12)

    def _result(self, attempt: Summary) -> Widget | None:
        totals, margin = self._margins(attempt), attempt.us - attempt.them
        if totals is None:
            return awaiting_results(self._awaited) if self._awaited else None
        placings = placings_of(margin, totals)
        style = Style.TITLE if self.host.theme.short else Style.BANNER
        return Column(
            Label(rank_words(placings[None].rank), style, Tone.GOLD, "centre"),
            Label(levels_beaten(margin, totals), align="centre"),
            ranked_faces(placings, 50 * self.host.theme.text_scale),
            gap=8,
        )

    def _margins(self, attempt: Summary) -> dict[Character, int] | None:
        return daily.characters_margins(self.store, self.day, attempt)

    def _state(self, day: date) -> str:
        attempt = self._attempts.get(day)
        if attempt is None:
            return _("Today’s deal is waiting") if day == self._today else _("Not played")
        if attempt.won is None:
            return _(
                "Under way: {played} of {limit} hands played",
                played=attempt.tally.hands,
                limit=DAILY_HANDS,
            )
        return _("Given up") if attempt.conceded else score_words(attempt)

    def _calendar(self) -> Widget:
        month, latest = self._month, max(self._today, *self._attempts, self.day)
        more_to_come = month.replace(day=1) < latest.replace(day=1)
        any_before = (month.year, month.month) > (MINYEAR, 1)
        heading = Row(
            Label(month_and_year(month), Style.HEADING).grow(basis=100),
            Button(
                "earlier", _("Earlier"), partial(self._turn, -1), small=True, enabled=any_before
            ),
            Button("later", _("Later"), partial(self._turn, 1), small=True, enabled=more_to_come),
            gap=8,
        )
        days = month_grid(month, self.day, self._mark, self._choose)
        return Column(heading, days.stretch_down(), note(self._streaks()), gap=8)

    def _mark(self, day: date) -> DayMark:
        """What a day shows on the calendar. One that was begun stays open, even in the future."""
        attempt, state = self._attempts.get(day), self._state(day)
        if attempt is None:
            return DayMark(_("Today") if day == self._today else "", state, open=day <= self._today)
        if not attempt.played_out:
            return DayMark(
                "✗" if attempt.conceded else f"{attempt.tally.hands}/{DAILY_HANDS}", state
            )
        if rank := daily.final_rank(self.store, day, attempt):
            return DayMark(place_words(rank), rank_words(rank), played=True)
        return DayMark("✓", state, played=True)

    def _turn(self, step: int) -> None:
        self._month = month_after(self._month, step)
        self.host.say(month_and_year(self._month))

    def _choose(self, day: date) -> None:
        self.day = day
        self._await_missing_lines()
        self.scroll_to_top()
        self.refresh(_ONWARD)
        self.host.read_again()

    def _await_missing_lines(self) -> None:
        """Has the characters play a finished day again, if their results were never stored here."""
        attempt = self._attempts.get(self.day)
        if not (attempt and attempt.played_out) or self._margins(attempt):
            self._awaited = None
        elif self._awaited is None or self._awaited.daily.day != self.day:
            try:
                self._awaited = Standings(self.app.services.lines, *self.history.load(attempt.id))
            except BAD_RECORD:  # the next scan will name the file
                self._awaited = None
