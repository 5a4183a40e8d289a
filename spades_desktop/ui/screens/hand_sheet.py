"""The sheet at the end of a hand."""

import pygame

from spades_desktop.engine import HandResult
from spades_desktop.play.match import Match
from spades_desktop.play.reviews import ReviewJob, ReviewProgress, Reviews
from spades_desktop.text.results import bids_and_tricks, upshot
from spades_desktop.ui.screens.parts.charts import score_graph
from spades_desktop.ui.screens.parts.coach_panel import coach_panel
from spades_desktop.ui.screens.parts.routes import Routes
from spades_desktop.ui.screens.parts.scores import hand_items
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Row,
    Scroll,
    Spacer,
    Style,
    Tone,
    Widget,
)


class HandSheet(Screen):
    width = 980

    def __init__(
        self, host: Host, routes: Routes, preferences: Preferences, match: Match, reviews: Reviews
    ) -> None:
        super().__init__(host)
        self._routes, self._preferences, self._reviews = routes, preferences, reviews
        self.match = match
        self.result: HandResult = match.game.results[-1]
        self._index = len(match.game.states) - 1
        self._job: ReviewJob | None = None
        self._progress = ReviewProgress()

    def shown(self) -> None:
        match = self.match
        if match.mode.helps:  # asked each time, as another review may have cancelled it
            self._job = self._reviews.of(match.saved, match.game, self._index, match.watcher)

    def update(self, dt: float) -> None:
        if self._job and (progress := self._job.poll()) != self._progress:
            self._progress = progress
            self.refresh()
            if progress.review:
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
        game, helps = self.match.game, self.match.mode.helps
        people = self._preferences.people(self.match.saved, self.match.watcher)
        heading = Column(
            Label(self._title(), Style.TITLE),
            Label(upshot(game.state, self.result, people), tone=Tone.MUTED),
            gap=2,
        )
        seats = Label(bids_and_tricks(game.state, people), Style.SMALL, Tone.MUTED)
        items = Column(heading, hand_items(game.state, self.result, people), seats, gap=18)
        aside = Column(score_graph(game, people, 150), self._coach() if helps else None, gap=12)
        body = Row(items.grow(basis=320), aside.grow(basis=390), gap=40, top=True)
        coaching = [
            Button("review", "Review hand", self._review),
            Button("again", "Play it again", self._play_again),
        ]
        menu = Button("menu", "Menu", self.back)
        buttons = Row(menu, *(coaching if helps else []), Spacer(), self._onward())
        return Panel(Column(Scroll(body), buttons, gap=22))

    def _title(self) -> str:
        if self.match.mode.lesson:
            return "The hand’s score"
        return f"Hand {self._index + 1}" if self.match.mode.deals_on else "Practice"

    def _coach(self) -> Widget:
        people = self._preferences.people(self.match.saved, self.match.watcher)
        return coach_panel(self.match.game, self._progress, people, self._preferences)

    def _onward(self) -> Widget:
        if not self.match.mode.deals_on:
            caption, action = "Continue" if self.match.mode.lesson else "Done", self._leave
        elif self.result.winner is not None:
            caption, action = "See the winner", self._show_winner
        else:
            caption, action = "Next hand", self._next_hand
        return Button("onward", caption, action, primary=True)

    def _next_hand(self) -> None:
        self.match.next_hand()
        self.host.pop()

    def _show_winner(self) -> None:
        self._routes.show_winner(self.match)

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
        self._routes.play_again(self.match.saved, self._index, self.match.watcher)
