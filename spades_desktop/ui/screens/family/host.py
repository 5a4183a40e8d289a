"""Keeps an open family table running, and puts the screen that fits it in the window."""

import time

import pygame

from spades_desktop.engine import Rules
from spades_desktop.family import saved_table
from spades_desktop.family.game import FamilyGame
from spades_desktop.family.page import Page
from spades_desktop.family.table import FamilyTable
from spades_desktop.play.house_rules import playable
from spades_desktop.storage import SavedGame
from spades_desktop.ui.context import Context
from spades_desktop.ui.screens.family.door_question import DoorQuestion
from spades_desktop.ui.screens.family.lobby import Lobby
from spades_desktop.ui.screens.family.own_seat import OwnSeat
from spades_desktop.ui.screens.family.pictures import deck_for_phones
from spades_desktop.ui.screens.family.shared_screen import SharedScreen
from spades_desktop.ui.screens.family.sheet import FamilySheet
from spades_desktop.ui.table.timeline import STRETCH
from spades_desktop.ui.toolkit.screen import Screen

_SECONDS_BETWEEN_LOOKS = 0.002


def open_lobby(app: Context) -> None:
    """Opens the lobby. The first time, it explains the firewall before anything listens."""
    host = FamilyHost(app, None)
    if hosted := saved_table.has_hosted(app.store):
        host.table.listen_anywhere()
    host.show(Lobby(app, host.table, explain_first=not hosted))


def open_lobby_at(app: Context, rules: Rules | None, address: str, port: int | None) -> str:
    """Opens the lobby at this address, and gives its link. Raises ``OSError``."""
    host = FamilyHost(app, rules)
    host.table.listen(address, port)
    host.show(Lobby(app, host.table, explain_first=False))
    return host.table.link


def reopen(app: Context, saved: SavedGame) -> None:
    host = FamilyHost(app, saved.record.rules)
    host.table.resume(saved)
    host.show_game()


class FamilyHost:
    """The owner of an open table, which it closes once its screen has left the window."""

    def __init__(self, app: Context, rules: Rules | None) -> None:
        settings = app.store.settings
        page = Page(deck_for_phones(settings))
        self.table = FamilyTable(app.services, page, playable(rules or settings.last_rules))
        self._app, self._shell = app, app.shell
        self._screen: Screen | None = None
        self._game: FamilyGame | None = None
        self._changes = 0
        if app.family:
            app.family.close()

    def show(self, screen: Screen) -> None:
        self._screen, self._app.family = screen, self
        self._shell.go_home(screen)
        pygame.display.set_allow_screensaver(False)  # nobody may touch the computer for an hour

    def show_game(self) -> None:
        self._game = self.table.game
        screen = SharedScreen if self.table.own_seat is None else OwnSeat
        self.show(screen(self._app, self.table))

    def close(self) -> None:
        self.table.close()
        self._app.family = None
        pygame.display.set_allow_screensaver(True)

    def update(self, dt: float) -> None:
        table, shell = self.table, self._shell
        if self._screen not in shell.screens:
            return self.close()
        # A frame late on purpose: rebuilding both these and the phones' screens would overrun one.
        if self._changes != table.changes:
            self._changes = table.changes
            for screen in shell.screens[1:]:
                screen.refresh()
        table.update(dt, STRETCH[self._app.preferences.speed])
        if table.game is not self._game:
            self.show_game()
        self._show_or_close_sheet()
        if table.door.waiting and not any(isinstance(s, DoorQuestion) for s in shell.screens):
            shell.push(DoorQuestion(shell, table, table.door.waiting[0]))
        return None

    def rest(self, seconds: float) -> None:
        """Waits for the next frame, but a phone's move need not: it ends the wait early."""
        deadline = time.perf_counter() + seconds
        while (left := deadline - time.perf_counter()) > 0:
            time.sleep(min(left, _SECONDS_BETWEEN_LOOKS))
            if self.table.has_news or self._changes != self.table.changes:
                return

    def _show_or_close_sheet(self) -> None:
        shell, game = self._shell, self.table.game
        sheet = next((each for each in shell.screens if isinstance(each, FamilySheet)), None)
        wanted = game is not None and game.position(self.table.own_seat).at_the_sheet
        if sheet and not wanted:
            shell.close_from(sheet)
        elif wanted and shell.top is self._screen:
            shell.push(FamilySheet(self._app, self.table))
