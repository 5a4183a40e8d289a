"""The end of a hand: its sheet, and after the last hand the winner."""

from spades_desktop.app.narration import THEM, US, counted, verdict
from spades_desktop.engine import HandResult
from spades_desktop.ui import routes, text
from spades_desktop.ui.charts import score_graph
from spades_desktop.ui.painter import Painter
from spades_desktop.ui.scores import hand_items
from spades_desktop.ui.screen import Screen
from spades_desktop.ui.shell import Shell
from spades_desktop.ui.sound import Cue
from spades_desktop.ui.table.confetti import Confetti
from spades_desktop.ui.table.director import Director
from spades_desktop.ui.table.overlays import Menu, ScoreSheet
from spades_desktop.ui.widgets import (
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
    width = 960

    def __init__(self, shell: Shell, director: Director) -> None:
        super().__init__(shell)
        self.director, self.session = director, director.session
        self.result: HandResult = self.session.game.results[-1]
        self.index = len(self.session.game.states) - 1

    def back(self) -> None:
        self.shell.push(Menu(self.shell, self.session))

    def build(self) -> Widget:
        shell, game, saved = self.shell, self.session.game, self.session.saved
        rules, names = game.record.rules, shell.settings.names
        title = "Practice" if saved.practice else f"Hand {self.index + 1}"
        heading = Column(
            Label("The hand’s score" if self.director.guide else title, Style.TITLE),
            Label(verdict(self.result, names), tone=Tone.MUTED),
            gap=2,
        )
        items = Column(heading, hand_items(self.result, rules, names), gap=18)
        aside = Column(score_graph(game), gap=14)
        body = Row(items.grow(basis=340), aside.grow(basis=340), gap=40, top=True)
        coaching = [
            Button("Review hand", lambda: routes.show_review(shell, saved, self.index)),
            Button("Play it again", self._play_again),
        ]
        buttons = Row(*([] if self.director.guide else coaching), Spacer(), self._onward())
        return Panel(Column(Scroll(body), buttons, gap=22))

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
        self.shell.push(Winner(self.shell, self.director))

    def _finish_lesson(self) -> None:
        routes.leave_table(self.shell)
        if self.director.guide:
            self.director.guide.finish()

    def _play_again(self) -> None:
        if self.session.saved.practice:
            routes.leave_table(self.shell)
        routes.play_again(self.shell, self.session.saved, self.index)


class Winner(Screen):
    width = 620

    def __init__(self, shell: Shell, director: Director) -> None:
        super().__init__(shell)
        self.saved, self.game = director.session.saved, director.session.game
        self.won = self.game.winner is US
        festive = self.won and not shell.settings.reduced_motion
        self.confetti = Confetti() if festive else None
        shell.sounds.play(Cue.WIN if self.won else Cue.LOSE)

    @property
    def animating(self) -> bool:
        return self.confetti is not None

    def update(self, dt: float) -> None:
        if self.confetti and not self.confetti.advance(dt):
            self.confetti = None

    def draw(self, painter: Painter) -> None:
        if self.confetti:
            self.confetti.draw(painter)
        super().draw(painter)

    def build(self) -> Widget:
        shell, game = self.shell, self.game
        ours, theirs = (text.number(game.totals[team].score) for team in (US, THEM))
        story = f"{ours} to {theirs}, after {counted(len(game.results), 'hand')}"
        facts = f"Against {self.saved.opponents} opponents" + ", assisted" * self.saved.assisted
        tone = Tone.GOLD if self.won else Tone.TEXT
        heading = Column(
            Label("You win!" if self.won else "They win", Style.DISPLAY, tone, "centre"),
            Label(story, Style.HEADING, align="centre"),
            Label(facts, tone=Tone.MUTED, align="centre"),
            gap=2,
        )
        buttons = Row(
            Button("Home", shell.go_home),
            Button("Score sheet", lambda: shell.push(ScoreSheet(shell, game))),
            Spacer(),
            Button("New game", lambda: routes.new_game(shell, game.record.rules), primary=True),
        )
        return Panel(Column(Scroll(Column(heading, score_graph(game), gap=24)), buttons, gap=24))
