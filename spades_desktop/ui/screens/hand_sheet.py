"""The sheet at the end of a hand."""

from collections.abc import Callable

import pygame

from spades_desktop.bots.characters import Character
from spades_desktop.engine import HandResult, Seat
from spades_desktop.play.highlights import leads
from spades_desktop.play.kinds.practice import Practice
from spades_desktop.play.match import Match
from spades_desktop.play.reviews import ReviewJob, ReviewProgress
from spades_desktop.play.standings import Standings
from spades_desktop.text.catalogue import _
from spades_desktop.text.daily import hand_and_overall
from spades_desktop.text.results import outcome, standing
from spades_desktop.ui import pages
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.render.art.portraits import Expression
from spades_desktop.ui.render.art.table_top import table_top
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.screens.parts.coach_panel import coach_panel
from spades_desktop.ui.screens.parts.entrants import awaiting_results, ranked_faces
from spades_desktop.ui.screens.parts.scores import side_tones
from spades_desktop.ui.screens.parts.side_card import SideCard
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Padded,
    Panel,
    Panes,
    Ribbon,
    Row,
    Scroll,
    Spacer,
    Tone,
    Widget,
)


class HandSheet(AppScreen):
    width = 980
    backdrop = staticmethod(table_top)

    def __init__(self, app: Context, match: Match) -> None:
        super().__init__(app)
        self.match, self._seat = match, match.saved.seating.own_seat
        self.result: HandResult = match.game.results[-1]
        self._index = len(match.game.states) - 1
        self._job: ReviewJob | None = None
        self._progress = ReviewProgress()
        self._standings = (
            Standings(app.services.lines, match.saved, match.game) if match.kind.duplicate else None
        )

    def shown(self) -> None:
        match = self.match
        if match.kind.reviewed:
            self._job = self.app.services.reviews.of(
                match.saved, match.game, self._index, self._seat
            )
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
                self.read_out(self._coach())

    def shortcut(self, event: pygame.Event) -> bool:
        if event.key != pygame.K_g:
            return False
        self.app.open(pages.SCORE_SHEET, self.match)
        return True

    def back(self) -> None:
        self.app.open(pages.MENU, self.match)

    def build(self) -> Widget:
        match, reviewed, standings = self.match, self.match.kind.reviewed, self._standings
        table, people = match.game.state, self._preferences.people(match.saved)
        tones = side_tones(table.rules, people)
        before, after = leads(match.game, next(iter(tones)))[-2:]
        detail = standing(table, self.result, people) if match.kind.kept else ""
        if standings:
            detail = (
                hand_and_overall(standings)
                if standings.complete
                else _("Hand {number}", number=table.hand_number)
            )
        if match.kind.kept and table.hand_number in match.saved.assisted_hands:
            detail = " · ".join([detail, _("Assisted")])
        ribbon = Ribbon(
            outcome(table, self.result, people),
            detail,
            Tone.US if after >= before else Tone.THEM,
            self.host.theme,
        )

        def face_of(seat: Seat) -> tuple[str, Expression]:
            return self._preferences.portrait(people, seat), self._expression(seat)

        cards = (
            SideCard(table, self.result, side, people, tone, face_of)
            for side, tone in tones.items()
        )
        body = Column(
            self._entrants(standings) if standings else None,
            Panes(*cards, gap=12),
            self._coach() if reviewed else None,
        )
        app = self.app
        coaching = [
            Button(
                "review",
                _("Review hand"),
                app.link(pages.BOARD, match.saved, self._index, self._seat),
            ),
            Button("standings", _("Standings"), app.link(pages.STANDINGS, match.saved))
            if standings
            else Button("again", _("Play it again"), self._play_again),
        ]
        menu = Button("menu", _("Menu"), self.back)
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

    def _entrants(self, standings: Standings) -> Widget:
        def open_line(character: Character) -> None:
            line = standings.lines[self._index, character]
            self.app.open(pages.CHARACTERS_LINE, standings.saved, self._index, character, line)

        if standings.complete:
            size = (34 if self.host.theme.short else 42) * self.host.theme.text_scale
            return ranked_faces(standings.placings(self._index), size, open_line)
        return Padded(awaiting_results(standings), 0, 22)

    def _coach(self) -> Widget:
        people = self._preferences.people(self.match.saved)
        return coach_panel(
            self.match.game, self._progress, people, self._preferences, self.match.kind.original
        )

    def _onward(self) -> Widget:
        action: Callable[[], None]
        if not self.match.kind.kept:
            caption, action = _("Continue") if self.match.kind.lesson else _("Done"), self._leave
        elif self._standings and self.match.played_out:
            caption, action = _("See your place"), self.app.link(pages.FINAL_STANDINGS, self.match)
        elif self.match.played_out:
            caption, action = _("See the winner"), self.app.link(pages.WINNER, self.match)
        else:
            caption, action = _("Next hand"), self._next_hand
        return Button("onward", caption, action, primary=True)

    def _next_hand(self) -> None:
        self.match.next_hand()
        self.host.pop()

    def _leave(self) -> None:
        """Leaves the table, and shows the lesson's conclusion if its script ended with the hand."""
        self.app.leave_table()
        lesson = self.match.kind.lesson
        if lesson and lesson.moves_done(self.match.view) == len(lesson.script):
            self.app.open(pages.LESSON_END, lesson, False)

    def _play_again(self) -> None:
        kind = self.match.kind
        if not kind.kept:
            self.app.leave_table()
        again = Practice(kind.original or self.result, kind.shows_every_hand)
        self.app.try_out(again.new_game(self.match.saved, self._index, self._seat), again)
