"""The sheet at the end of a hand."""

import pygame

from spades_desktop.bots.characters import Character
from spades_desktop.engine import HandResult, Seat
from spades_desktop.play.highlights import leads
from spades_desktop.play.match import Match
from spades_desktop.play.reviews import ReviewJob, ReviewProgress, Reviews
from spades_desktop.play.standings import Lines, Standings
from spades_desktop.text.daily import hand_and_overall
from spades_desktop.text.results import outcome, standing
from spades_desktop.ui.render.art.portraits import Expression
from spades_desktop.ui.render.art.table_top import table_top
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.screens.parts.coach_panel import coach_panel
from spades_desktop.ui.screens.parts.field import not_in_yet, parade
from spades_desktop.ui.screens.parts.pieces import Shelf
from spades_desktop.ui.screens.parts.routes import Routes
from spades_desktop.ui.screens.parts.scores import side_tones
from spades_desktop.ui.screens.parts.side_card import SideCard
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Padded,
    Panel,
    Ribbon,
    Row,
    Scroll,
    Spacer,
    Tone,
    Widget,
)

_CARDS_WIDTH = 760  # all of them together, under which they wrap


class HandSheet(Screen):
    width = 980
    backdrop = staticmethod(table_top)

    def __init__(
        self,
        host: Host,
        routes: Routes,
        preferences: Preferences,
        match: Match,
        reviews: Reviews,
        lines: Lines,
    ) -> None:
        super().__init__(host)
        self._routes, self._preferences, self._reviews = routes, preferences, reviews
        self.match = match
        self.result: HandResult = match.game.results[-1]
        self._index = len(match.game.states) - 1
        self._job: ReviewJob | None = None
        self._progress = ReviewProgress()
        self._lines = lines
        self._standings = (
            Standings(lines, match.saved, match.game) if match.mode.duplicate else None
        )

    def shown(self) -> None:
        match = self.match
        if match.mode.free_play:
            self._job = self._reviews.of(match.saved, match.game, self._index, match.watcher)
            self.update(0)  # a verdict that is ready is in the first frame

    def update(self, dt: float) -> None:
        if self._standings and self._standings.poll():
            self.refresh()
            if self._standings.complete and self.host.has_read(self):
                self.host.say(hand_and_overall(self._standings))
        if self._job and (progress := self._job.poll()) != self._progress:
            self._progress = progress
            self.refresh()
            if progress.review and self.host.has_read(self):
                self.host.say(" ".join(self._coach().reading()))

    def shortcut(self, event: pygame.Event) -> bool:
        if event.key != pygame.K_g:
            return False
        self._routes.show_score_sheet(
            self.match.game, self._preferences.people(self.match.saved, self.match.watcher)
        )
        return True

    def back(self) -> None:
        self._routes.show_menu(self.match)

    def build(self) -> Widget:
        match, reviewed, standings = self.match, self.match.mode.free_play, self._standings
        table, people = match.game.state, self._preferences.people(match.saved, match.watcher)
        tones = side_tones(table.rules, people)
        *_, before, after = leads(match.game, next(iter(tones)))
        detail = standing(table, self.result, people) if match.mode.deals_on else ""
        if standings:
            detail = (
                hand_and_overall(standings) if standings.complete else f"Hand {table.hand_number}"
            )
        ribbon = Ribbon(
            outcome(table, self.result, people),
            detail,
            Tone.US if after >= before else Tone.THEM,
            self.host.theme,
        )

        def face_of(seat: Seat) -> tuple[str, Expression]:
            return self._preferences.portrait(people, seat), self._expression(seat)

        cards = (
            SideCard(table, self.result, side, people, tone, face_of).grow(
                basis=_CARDS_WIDTH / len(tones)
            )
            for side, tone in tones.items()
        )
        body = Column(
            self._field(standings) if standings else None,
            Shelf(*cards),
            self._coach() if reviewed else None,
        )
        coaching = [
            Button("review", "Review hand", self._review),
            Button("standings", "Standings", lambda: self._routes.show_standings(match.saved))
            if standings
            else Button("again", "Play it again", self._play_again),
        ]
        menu = Button("menu", "Menu", self.back)
        buttons = Row(menu, *(coaching if reviewed else []), Spacer(), self._onward())
        gap, padding = (12, 16) if self.host.theme.short else (16, 24)
        return Panel(Column(Scroll(Column(ribbon, body)), buttons, gap=gap), padding=padding)

    def draw(self, painter: Painter) -> None:
        painter.veil()
        super().draw(painter)

    def _expression(self, seat: Seat) -> Expression:
        sheet = self.result.sheets[self.match.view.rules.side_of(seat)]
        if not self._preferences.settings.table_talk:
            return Expression.CALM
        broke_a_nil = any(nil.seat is seat and not nil.made for nil in sheet.nils)
        return Expression.GLAD if sheet.points > 0 and not broke_a_nil else Expression.DISMAYED

    def _field(self, standings: Standings) -> Widget:
        def open_line(character: Character) -> None:
            line = standings.lines[self._index, character]
            self._routes.show_line(standings.day, self._index, character, line)

        if standings.complete:
            size = (34 if self.host.theme.short else 42) * self.host.theme.text_scale
            return parade(standings.placings(self._index), size, open_line)
        return Padded(not_in_yet(standings), 0, 22)

    def _coach(self) -> Widget:
        people = self._preferences.people(self.match.saved, self.match.watcher)
        return coach_panel(
            self.match.game, self._progress, people, self._preferences, self.match.mode.original
        )

    def _onward(self) -> Widget:
        if not self.match.mode.deals_on:
            caption, action = "Continue" if self.match.mode.lesson else "Done", self._leave
        elif self._standings and self.match.played_out:
            caption, action = "See your place", self._show_place
        elif self.match.played_out:
            caption, action = "See the winner", self._show_winner
        else:
            caption, action = "Next hand", self._next_hand
        return Button("onward", caption, action, primary=True)

    def _next_hand(self) -> None:
        self.match.next_hand()
        if self._standings:
            self._lines.prepare(self.match)
        self.host.pop()

    def _show_winner(self) -> None:
        self._routes.show_winner(self.match)

    def _show_place(self) -> None:
        self._routes.show_standings(self.match.saved, just_ended=self.match)

    def _leave(self) -> None:
        """A lesson whose script ends with the hand has yet to be concluded."""
        self._routes.leave_table()
        lesson = self.match.mode.lesson
        if lesson and lesson.moves_done(self.match.view) == len(lesson.script):
            self._routes.conclude_lesson(lesson, at_table=False)

    def _review(self) -> None:
        self._routes.show_review(self.match.saved, self._index, self.match.watcher)

    def _play_again(self) -> None:
        if not self.match.mode.deals_on:
            self._routes.leave_table()
        match = self.match
        self._routes.play_again(
            match.saved, self._index, match.watcher, original=match.mode.original
        )
