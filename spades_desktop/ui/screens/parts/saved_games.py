"""What the screens that list kept games have in common."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.storage import SavedGame, Store, Summary
from spades_desktop.storage.games import file_name_of
from spades_desktop.text.summaries import cost_of_conceding, score_words
from spades_desktop.text.wording import counted
from spades_desktop.ui.screens.parts.pieces import cannot_open, note
from spades_desktop.ui.screens.parts.routes import Routes
from spades_desktop.ui.toolkit.dialog import confirm
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.widgets import Progress, Row, Widget

if TYPE_CHECKING:
    from spades_desktop.coach.topics import Topic

_SECONDS_BETWEEN_UPDATES = 0.5
_SECONDS_WHILE_SEEKING = 0.03  # a frame: Continue is waiting


class SavedGamesScreen(Screen):
    """Carries the library's scan forward between its frames. The table never does."""

    scan_seconds = 0.03  # a frame

    def __init__(self, host: Host, routes: Routes, store: Store) -> None:
        super().__init__(host)
        self.routes, self.store, self.library = routes, store, store.games
        self._since_update = 0.0
        self._painted = False
        self._once_read: Callable[[], object] | None = None

    def games_changed(self) -> None:
        """The library may know more than it did."""
        self.refresh()

    @property
    def animating(self) -> bool:
        return self.library.scanning

    def shown(self) -> None:
        self._once_read = None
        self.library.rescan()
        self.games_changed()

    def update(self, dt: float) -> None:
        if self._painted and self.library.scanning:
            seeking = self.library.seeking_unfinished
            self.library.work(_SECONDS_WHILE_SEEKING if seeking else self.scan_seconds)
            self._since_update += dt
            if (
                seeking
                or not self.library.scanning
                or self._since_update >= _SECONDS_BETWEEN_UPDATES
            ):
                self._since_update = 0
                self.games_changed()
        self._painted = True
        if (action := self._once_read) and not self.library.scanning:
            self._once_read = None
            action()

    def start_drills(self, topic: Topic | None) -> None:
        self.once_all_is_read(partial(self.routes.start_drills, topic))

    def once_all_is_read(self, action: Callable[[], object]) -> None:
        """For an action that depends on there being no game of some kind."""
        self._once_read = action

    def progress(self) -> Widget | None:
        if not (unread := self.library.unread):
            return None
        read = len(self.library.summaries())
        return Row(
            note(f"Reading {counted(unread, 'more game')}"), Progress(read / (read + unread))
        )

    def with_game(self, summary: Summary, use: Callable[[SavedGame], object]) -> None:
        """The file may have changed since it was listed."""
        try:
            saved, _ = self.library.load(summary.id)
        except BAD_RECORD as error:
            cannot_open(self.host, file_name_of(summary.id), error)
        else:
            use(saved)

    def ask_to_concede(self, summary: Summary) -> None:
        def concede(saved: SavedGame) -> None:
            self.store.save_game(replace(saved, conceded=True))
            self.shown()

        confirm(
            self.host,
            "Concede this game?",
            f"{score_words(summary)}. {cost_of_conceding(summary.occasion)}",
            "Concede",
            lambda: self.with_game(summary, concede),
        )
