"""The screens that list games, or look back over one."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from spades_desktop.engine import Seat
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.storage import SavedGame
from spades_desktop.storage.games import read_as_new_game
from spades_desktop.ui.navigation.services import Services
from spades_desktop.ui.screens.parts.pieces import cannot_open

if TYPE_CHECKING:
    from spades_desktop.play.match import Match


class GameNavigation(Services):
    def show_history(self) -> None:
        from spades_desktop.ui.screens.history import HistoryScreen

        self.shell.push(HistoryScreen(self.shell, self, self.store))

    def show_unfinished(self) -> None:
        from spades_desktop.ui.screens.history import UnfinishedScreen

        self.shell.push(UnfinishedScreen(self.shell, self, self.store))

    def show_match(self, match: Match) -> None:
        self._show_game(match.saved, mark_deals_known=match.mark_deals_known)

    def show_saved_game(self, saved: SavedGame) -> None:
        self._show_game(saved, kept=True)

    def open_file(self, path: Path) -> None:
        try:
            saved = read_as_new_game(path)
        except BAD_RECORD as error:
            cannot_open(self.shell, path.name, error)
        else:
            self._show_game(saved, source=path.name)

    def _show_game(self, saved: SavedGame, **origin: Any) -> None:
        from spades_desktop.ui.screens.game import GameScreen

        services = (self.shell, self, self.preferences, self.store, self.reviews)
        self.shell.push(GameScreen(*services, saved, **origin))

    def choose_file(self) -> None:
        from spades_desktop.ui.screens.open_record import OpenScreen

        self.shell.push(OpenScreen(self.shell, self.store.paths.exports, self.open_file))

    def show_review(self, saved: SavedGame, hand_index: int, seat: Seat) -> None:
        from spades_desktop.ui.screens.review import ReviewScreen

        self.shell.push(
            ReviewScreen(self.shell, self, self.preferences, self.reviews, saved, hand_index, seat)
        )
