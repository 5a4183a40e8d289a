"""The menu that pauses the table."""

from spades_desktop.play.match import Match
from spades_desktop.text.catalogue import _, sentences
from spades_desktop.text.kinds import cost_of_conceding
from spades_desktop.ui import pages
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.toolkit.dialog import confirm
from spades_desktop.ui.toolkit.setting_controls import sound_toggle, speed_choice, volume_slider
from spades_desktop.ui.toolkit.widgets import Button, Column, Divider, Row, Spacer, Widget, page


class Menu(AppScreen):
    width = 560
    overlay = True

    def __init__(self, app: Context, match: Match) -> None:
        super().__init__(app)
        self._match = match

    def build(self) -> Widget:
        app, match = self.app, self._match
        kept = match.kind.kept
        links = [
            Button("rules", _("Rules"), app.link(pages.RULES, match.view.rules)),
            Button("settings", _("Settings"), app.link(pages.SETTINGS)),
            Button("shortcuts", _("Shortcuts"), app.link(pages.SHORTCUTS)),
            Button("game", _("This game"), app.link(pages.GAME_ON_THE_TABLE, match), enabled=kept),
            Button("sheet", _("Score sheet"), app.link(pages.SCORE_SHEET, match)),
            Button(
                "concede", _("Concede"), self._ask_to_concede, enabled=kept and not match.played_out
            ),
        ]
        body = Column(
            speed_choice(self._preferences),
            sound_toggle(self._preferences),
            volume_slider(self._preferences),
            Divider(),
            Row(*(button.grow(basis=140) for button in links), gap=10),
            gap=18,
        )
        leave = Button("leave", _("Home") if kept else _("Leave"), app.leave_table)
        resume = Button("resume", _("Resume"), self.back, primary=True)
        return page(_("Paused"), body, leave, Spacer(), resume, subtitle=self._what_is_kept())

    def _what_is_kept(self) -> str:
        if not self._match.kind.kept:
            return _("This hand is not kept in your history.")
        if not self._match.kind.helps:
            return _("Every move is saved as you go. There are no hints or undo in this game.")
        if self._match.saved.assisted_hands:
            return _(
                "Every move is saved as you go. The hands in which you had help are not rated."
            )
        return _("Every move is saved as you go.")

    def _ask_to_concede(self) -> None:
        cost = cost_of_conceding(self._match.kind)
        message = sentences(cost, _("To carry on later, choose Home instead."))
        confirm(self.host, _("Concede this game?"), message, _("Concede"), self._concede)

    def _concede(self) -> None:
        self._match.concede()
        self.host.go_home()
