"""The menu that pauses the table."""

from spades_desktop.play.session import Session
from spades_desktop.ui import routes
from spades_desktop.ui.screens.overlays import ScoreSheet
from spades_desktop.ui.screens.shortcuts import Shortcuts
from spades_desktop.ui.toolkit.preferences import sound_toggle, speed_choice
from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.shell import Shell
from spades_desktop.ui.toolkit.widgets import Button, Column, Divider, Row, Spacer, Widget, page


class Menu(Screen):
    width = 560
    overlay = True

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self.session = session

    def build(self) -> Widget:
        shell, saved = self.shell, self.session.saved
        in_progress = not saved.practice and self.session.game.winner is None
        ways = [
            Button("Rules", lambda: routes.show_rules(shell, saved.record.rules)),
            Button("Settings", lambda: routes.show_settings(shell)),
            Button("Shortcuts", lambda: shell.push(Shortcuts(shell))),
            Button("This game", lambda: routes.show_game(shell, saved), enabled=not saved.practice),
            Button("Score sheet", lambda: shell.push(ScoreSheet(shell, self.session.game))),
            Button("Concede", self._ask_to_concede, enabled=in_progress),
        ]
        body = Column(
            speed_choice(shell),
            sound_toggle(shell),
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
