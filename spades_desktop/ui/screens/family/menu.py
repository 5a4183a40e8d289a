"""The menu of a family game: the code for rejoining, and a bot for whoever is away."""

from functools import partial

from spades_desktop.family import addresses
from spades_desktop.family.table import FamilyTable
from spades_desktop.text import family as words
from spades_desktop.text.catalogue import _
from spades_desktop.ui import pages
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.screens.family import invitation
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.setting_controls import sound_toggle, speed_choice
from spades_desktop.ui.toolkit.widgets import Button, Column, Row, Spacer, Toggle, Widget, page


class FamilyMenu(AppScreen):
    """The menu, which pauses nothing: the phones play on while it is open."""

    width = 900
    overlay = True

    def __init__(self, app: Context, table: FamilyTable) -> None:
        super().__init__(app)
        self._table = table

    def build(self) -> Widget:
        table, app, theme = self._table, self.app, self.host.theme
        assert table.game
        stand_ins = (
            Toggle(
                f"bot_{seat.name}",
                _("A bot plays for {name}", name=guest.name),
                seat in table.game.stand_ins.seats,
                partial(table.let_a_bot_play, seat),
                note=words.RECONNECTING() if seat in table.away else "",
            )
            for seat, guest in table.seats.guests.items()
        )
        links = (
            Button("rules", _("Rules"), app.link(pages.RULES, table.rules), small=True),
            Button(
                "sheet", _("Score sheet"), app.link(pages.SCORE_SHEET, table.game.match), small=True
            ),
            Button("help", _("Can’t connect?"), self._show_help, small=True),
        )
        choices = Column(
            *stand_ins,
            speed_choice(self._preferences),
            sound_toggle(self._preferences),
            Row(*(link.grow(basis=100) for link in links), gap=8),
        )
        join_card = (
            invitation.invitation(table, theme, _("Scan to rejoin"))
            if table.server
            else invitation.no_network(table)
        )
        join_card.grow(0, basis=230 if theme.short else 300)
        return page(
            words.TITLE(),
            Row(join_card, choices.grow(), gap=24, top=True),
            Button("leave", _("Close the table"), self.host.go_home),
            Spacer(),
            Button("resume", _("Resume"), self.back, primary=True),
            subtitle=_("Every move is saved. After closing the table, Continue opens it again."),
        )

    def _show_help(self) -> None:
        self.host.push(_Help(self.host, self._table))


class _Help(Screen):
    overlay = True

    def __init__(self, host: Host, table: FamilyTable) -> None:
        super().__init__(host)
        self._table, self._addresses = table, addresses.home_addresses()

    def build(self) -> Widget:
        advice = invitation.help_with_connecting(self.host, self._table, self._addresses)
        back = Button("close_help", _("Back"), self.back, primary=True)
        return page(_("If a phone does not connect, check these"), advice, Spacer(), back)
