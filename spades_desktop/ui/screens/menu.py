"""The menu that pauses the table."""

from spades_desktop.play.match import Match
from spades_desktop.text.summaries import cost_of_conceding
from spades_desktop.ui.screens.parts.routes import Routes
from spades_desktop.ui.toolkit.dialog import confirm
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.setting_controls import sound_toggle, speed_choice, volume_slider
from spades_desktop.ui.toolkit.widgets import Button, Column, Divider, Row, Spacer, Widget, page


class Menu(Screen):
    width = 560
    overlay = True

    def __init__(self, host: Host, routes: Routes, preferences: Preferences, match: Match) -> None:
        super().__init__(host)
        self._routes, self._preferences, self._match = routes, preferences, match

    def build(self) -> Widget:
        routes, match = self._routes, self._match
        kept, game = match.mode.kept, match.game
        people = self._preferences.people(match.saved, match.watcher)
        ways = [
            Button("rules", "Rules", self._show_rules),
            Button("settings", "Settings", routes.show_settings),
            Button("shortcuts", "Shortcuts", routes.show_shortcuts),
            Button("game", "This game", lambda: routes.show_match(match), enabled=kept),
            Button("sheet", "Score sheet", lambda: routes.show_score_sheet(game, people)),
            Button(
                "concede", "Concede", self._ask_to_concede, enabled=kept and not match.played_out
            ),
        ]
        body = Column(
            speed_choice(self._preferences),
            sound_toggle(self._preferences),
            volume_slider(self._preferences),
            Divider(),
            Row(*(button.grow(basis=140) for button in ways), gap=10),
            gap=18,
        )
        leave = Button("leave", "Home" if kept else "Leave", routes.leave_table)
        resume = Button("resume", "Resume", self.back, primary=True)
        return page("Paused", body, leave, Spacer(), resume, subtitle=self._what_is_kept())

    def _show_rules(self) -> None:
        self._routes.show_rules(self._match.game.record.rules)

    def _what_is_kept(self) -> str:
        if not self._match.mode.kept:
            return "Practice is not kept."
        if not self._match.mode.helps:
            return "Every move is saved as you go. There are no hints or undo in this game."
        if self._match.saved.assisted:
            return "Every move is saved as you go. This game counts as assisted."
        return "Every move is saved as you go."

    def _ask_to_concede(self) -> None:
        cost = cost_of_conceding(self._match.saved.occasion)
        message = f"{cost} To carry on later, choose Home instead."
        confirm(self.host, "Concede this game?", message, "Concede", self._concede)

    def _concede(self) -> None:
        self._match.concede()
        self.host.go_home()
