"""What opens over the table: the menu, the last trick, the score sheet and the cards still out."""

from spades_desktop.app import narration
from spades_desktop.app.session import Session
from spades_desktop.bots.reasons.words import card_name
from spades_desktop.engine import Game, View
from spades_desktop.storage import Speed
from spades_desktop.ui import routes
from spades_desktop.ui.cards import CardView, Face
from spades_desktop.ui.charts import score_graph
from spades_desktop.ui.scores import score_sheet
from spades_desktop.ui.screen import Screen
from spades_desktop.ui.shell import Shell
from spades_desktop.ui.shortcuts import Shortcuts
from spades_desktop.ui.table.counter import counter_sheet
from spades_desktop.ui.widgets import (
    Button,
    Choice,
    Column,
    Divider,
    Grid,
    Label,
    Row,
    Spacer,
    Style,
    Toggle,
    Tone,
    Widget,
    page,
)


class _Overlay(Screen):
    overlay = True

    def sheet(self, title: str, body: Widget, subtitle: str = "") -> Widget:
        close = Button("Close", self.back, primary=True)
        return page(title, body, Spacer(), close, subtitle=subtitle)


class Menu(_Overlay):
    width = 560

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self.session = session

    def build(self) -> Widget:
        shell, saved = self.shell, self.session.saved
        in_progress = not saved.practice and self.session.game.winner is None
        speeds = {speed: speed.capitalize() for speed in Speed}
        ways = [
            Button("Rules", lambda: routes.show_rules(shell, saved.record.rules)),
            Button("Settings", lambda: routes.show_settings(shell)),
            Button("Shortcuts", lambda: shell.push(Shortcuts(shell))),
            Button("This game", lambda: routes.show_game(shell, saved), enabled=not saved.practice),
            Button("Score sheet", lambda: shell.push(ScoreSheet(shell, self.session.game))),
            Button("Concede", self._ask_to_concede, enabled=in_progress),
        ]
        body = Column(
            Choice("Speed", speeds, shell.speed, lambda speed: shell.apply_settings(speed=speed)),
            Toggle(
                "Sound", not shell.settings.muted, lambda on: shell.apply_settings(muted=not on)
            ),
            Divider(),
            Row(*(button.grow(basis=140) for button in ways), gap=10),
            gap=18,
        )
        leave = Button("Leave" if saved.practice else "Home", lambda: routes.leave_table(shell))
        kept = "Practice is not kept." if saved.practice else "Every move is saved as you go."
        kept += " This game counts as assisted." * (saved.assisted and not saved.practice)
        resume = Button("Resume", self.back, primary=True)
        return page("Paused", body, leave, Spacer(), resume, subtitle=kept)

    def _ask_to_concede(self) -> None:
        message = "It ends now, and counts as a loss. To carry on later, choose Home instead."
        self.shell.confirm("Concede this game?", message, "Concede", self._concede)

    def _concede(self) -> None:
        self.session.concede()
        self.shell.go_home()


class LastTrick(_Overlay):
    width = 620

    def __init__(self, shell: Shell, view: View) -> None:
        super().__init__(shell)
        self.view = view

    def build(self) -> Widget:
        trick, settings = self.view.tricks[-1], self.shell.settings
        cards: list[Widget] = []
        players: list[Widget] = []
        for seat, card in trick.plays:
            won = seat is trick.winner
            name = narration.who(seat, settings.names)
            face = Face(card, 104, self.shell.deck_style, settings.back, outlined=won)
            cards.append(CardView(face, f"{name}: {card_name(card)}"))
            tone = Tone.GOLD if won else Tone.MUTED
            players.append(Label(name, Style.CAPTION, tone, "centre", spoken=""))
        leader, winner = (
            narration.who(seat, settings.names) for seat in (trick.leader, trick.winner)
        )
        body = Grid([cards, players], gap=10, row_gap=2, stretch=None)
        return self.sheet("Last trick", body, f"{leader} led. {winner} took it.")


class ScoreSheet(_Overlay):
    width = 720

    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell)
        self.game = game

    def build(self) -> Widget:
        if not self.game.results:
            return self.sheet("Score sheet", Label("No hand is finished yet.", tone=Tone.MUTED))
        body = Column(score_sheet(self.game), score_graph(self.game), gap=20)
        return self.sheet("Score sheet", body)


class CardsOut(_Overlay):
    width = 700

    def __init__(self, shell: Shell, view: View) -> None:
        super().__init__(shell)
        self.view = view

    def build(self) -> Widget:
        body = counter_sheet(self.view, self.shell.settings.names)
        return self.sheet("Cards still out", body, "Those not played, and not in your hand.")
