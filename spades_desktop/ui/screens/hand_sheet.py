"""The sheet at the end of a hand."""

import pygame

from spades_desktop.engine import HandResult
from spades_desktop.play.reviews import ReviewJob, Status
from spades_desktop.text.narration import bids_and_tricks, upshot
from spades_desktop.ui import routes
from spades_desktop.ui.screens.menu import Menu
from spades_desktop.ui.screens.overlays import ScoreSheet
from spades_desktop.ui.screens.parts.charts import score_graph
from spades_desktop.ui.screens.parts.coach_panel import coach_panel
from spades_desktop.ui.screens.parts.scores import hand_items
from spades_desktop.ui.screens.winner import Winner
from spades_desktop.ui.table.director import Director
from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.shell import Shell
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

    def __init__(self, shell: Shell, director: Director) -> None:
        super().__init__(shell)
        self.director, self.session = director, director.session
        self.result: HandResult = self.session.game.results[-1]
        self.index = len(self.session.game.states) - 1
        self._analysis: ReviewJob | None = None
        self._status = Status()

    def shown(self) -> None:
        if not self.director.guide:  # asked each time, as another analysis may have cancelled it
            self._analysis = self.shell.analyses.of(
                self.session.saved, self.session.game, self.index
            )

    def update(self, dt: float) -> None:
        if self._analysis and (status := self._analysis.poll()) != self._status:
            self._status = status
            self.refresh()
            if status.review:
                self.shell.say(" ".join(self._coach().reading()))

    def shortcut(self, event: pygame.Event) -> bool:
        if event.key != pygame.K_g:
            return False
        self.shell.push(ScoreSheet(self.shell, self.session.game))
        return True

    def back(self) -> None:
        self.shell.push(Menu(self.shell, self.session))

    def build(self) -> Widget:
        shell, game, saved = self.shell, self.session.game, self.session.saved
        rules, names = game.record.rules, shell.settings.names
        title = "Practice" if saved.practice else f"Hand {self.index + 1}"
        heading = Column(
            Label("The hand’s score" if self.director.guide else title, Style.TITLE),
            Label(upshot(self.result, names), tone=Tone.MUTED),
            gap=2,
        )
        seats = Label(bids_and_tricks(game.state, names), Style.SMALL, Tone.MUTED)
        items = Column(heading, hand_items(self.result, rules, names), seats, gap=18)
        aside = Column(
            score_graph(game, 150), None if self.director.guide else self._coach(), gap=12
        )
        body = Row(items.grow(basis=320), aside.grow(basis=390), gap=40, top=True)
        coaching = [
            Button("Review hand", lambda: routes.show_review(shell, saved, self.index)),
            Button("Play it again", self._play_again),
        ]
        menu = Button("Menu", self.back)
        buttons = Row(menu, *([] if self.director.guide else coaching), Spacer(), self._onward())
        return Panel(Column(Scroll(body), buttons, gap=22))

    def _coach(self) -> Widget:
        return coach_panel(self.shell, self.session.game, self._status)

    def _onward(self) -> Widget:
        if self.director.guide:
            return Button("Continue", self._finish_lesson, primary=True)
        if self.session.saved.practice:
            return Button("Done", lambda: routes.leave_table(self.shell), primary=True)
        if self.result.winner is not None:
            return Button("See the winner", self._show_winner, primary=True)
        return Button("Next hand", self._next_hand, primary=True)

    def _next_hand(self) -> None:
        self.director.next_hand()
        self.shell.pop()

    def _show_winner(self) -> None:
        self.shell.push(Winner(self.shell, self.session.saved, self.session.game))

    def _finish_lesson(self) -> None:
        routes.leave_table(self.shell)
        if self.director.guide:
            self.director.guide.finish()

    def _play_again(self) -> None:
        if self.session.saved.practice:
            routes.leave_table(self.shell)
        routes.play_again(self.shell, self.session.saved, self.index)
