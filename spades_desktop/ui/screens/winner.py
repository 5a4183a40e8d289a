"""The end of a game."""

from spades_desktop.engine import Game
from spades_desktop.play.sides import US
from spades_desktop.storage import SavedGame
from spades_desktop.text.wording import counted, figure
from spades_desktop.ui import routes
from spades_desktop.ui.platform.sound import Cue
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.screens.overlays import ScoreSheet
from spades_desktop.ui.screens.parts.charts import score_graph
from spades_desktop.ui.screens.parts.confetti import Confetti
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


class Winner(Screen):
    width = 620

    def __init__(self, shell: Shell, saved: SavedGame, game: Game) -> None:
        super().__init__(shell)
        self.saved, self.game = saved, game
        self.won = self.game.winner is US
        festive = self.won and not shell.settings.reduced_motion
        self.confetti = Confetti() if festive else None
        self._last_hand = shell.analyses.of(saved, game, len(game.states) - 1)
        shell.sounds.play(Cue.WIN if self.won else Cue.LOSE)

    @property
    def animating(self) -> bool:
        return self.confetti is not None

    def update(self, dt: float) -> None:
        self._last_hand.poll()  # so that its mistakes reach the statistics
        if self.confetti and not self.confetti.advance(dt):
            self.confetti = None

    def draw(self, painter: Painter) -> None:
        if self.confetti:
            self.confetti.draw(painter)
        super().draw(painter)

    def build(self) -> Widget:
        shell, game = self.shell, self.game
        low, high = map(figure, sorted(total.score for total in game.totals))
        story = f"{high} to {low}, after {counted(len(game.results), 'hand')}"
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
