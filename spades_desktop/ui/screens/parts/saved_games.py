"""What the screens that list kept games have in common."""

from collections.abc import Callable
from dataclasses import replace

from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.play.lessons import Lesson
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import SavedGame
from spades_desktop.storage.games import file_name_of
from spades_desktop.text.catalogue import _, plural
from spades_desktop.text.kinds import cost_of_conceding
from spades_desktop.text.summaries import score_words
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.screens.parts.frame import FramedScreen
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.toolkit.dialog import confirm
from spades_desktop.ui.toolkit.widgets import Progress, Row, Widget

_SECONDS_BETWEEN_UPDATES = 0.5


class SavedGamesScreen(FramedScreen):
    """A screen that lists saved games, and reads a few more of them between its frames."""

    scan_seconds = 0.03  # a frame

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.store, self.history = app.store, app.history
        self._since_update = 0.0
        self._painted = False
        self._once_read: Callable[[], object] | None = None

    def games_changed(self) -> None:
        """Called when more saved games have been read."""
        self.refresh()

    @property
    def animating(self) -> bool:
        return self.history.scanning

    def shown(self) -> None:
        self._once_read = None
        self.history.rescan()
        self.games_changed()

    def update(self, dt: float) -> None:
        if self._painted and self.history.scanning:
            self.history.work(self.scan_seconds)
            self._since_update += dt
            if not self.history.scanning or self._since_update >= _SECONDS_BETWEEN_UPDATES:
                self._since_update = 0
                self.games_changed()
        self._painted = True
        if (action := self._once_read) and not self.history.scanning:
            self._once_read = None
            action()

    def start_drills(self, lesson: Lesson | None) -> None:
        self.once_all_is_read(self.app.link(pages.DRILL_ROUND, lesson))

    def once_all_is_read(self, action: Callable[[], object]) -> None:
        """Puts ``action`` off until every saved game has been read."""
        self._once_read = action

    def progress(self) -> Widget | None:
        if not (unread := self.history.unread):
            return None
        read = len(self.history.summaries())
        return Row(
            note(plural("Reading {count} more game", "Reading {count} more games", unread)),
            Progress(read / (read + unread)),
        )

    def with_game(self, summary: Summary, use: Callable[[SavedGame], object]) -> None:
        """Loads the game and gives it to ``use``, or explains why its file no longer opens."""
        try:
            saved, _ = self.history.load(summary.id)
        except BAD_RECORD as error:
            self.app.cannot_open(file_name_of(summary.id), error)
        else:
            use(saved)

    def show_game(self, saved: SavedGame) -> None:
        self.app.open(pages.KEPT_GAME, saved)

    def ask_to_concede(self, summary: Summary) -> None:
        def concede(saved: SavedGame) -> None:
            self.store.games.save(replace(saved, conceded=True))
            self.shown()

        confirm(
            self.host,
            _("Concede this game?"),
            f"{score_words(summary)}. {cost_of_conceding(summary.kind)}",
            _("Concede"),
            lambda: self.with_game(summary, concede),
        )
