"""What every screen is given: the services, and the ways to other screens and to the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Protocol

from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import Rules
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.play.house_rules import playable
from spades_desktop.play.kinds import Ordinary
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.play.kinds.lesson import LessonHand
from spades_desktop.play.lessons import Lesson
from spades_desktop.play.match import Match
from spades_desktop.play.seen_deals import open_record
from spades_desktop.play.services import Services
from spades_desktop.progress.history import History
from spades_desktop.progress.rating import Ratings
from spades_desktop.storage import SavedGame, Store
from spades_desktop.text.catalogue import _
from spades_desktop.text.storage import word_unreadable_game
from spades_desktop.ui import pages
from spades_desktop.ui.pages import Given, Page
from spades_desktop.ui.platform.sound import Sounds
from spades_desktop.ui.render.prerenderer import Prerenderer
from spades_desktop.ui.toolkit.dialog import Dialog
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.shell import Shell


class OpenTable(Protocol):
    """A family table, which runs whatever screen is on top, and while the window is minimised."""

    def update(self, dt: float) -> None: ...

    def rest(self, seconds: float) -> None: ...

    def close(self) -> None: ...


@dataclass
class Context:
    shell: Shell
    preferences: Preferences
    store: Store
    services: Services
    history: History
    ratings: Ratings
    sounds: Sounds
    prerenderer: Prerenderer
    screens: Mapping[object, Callable[..., Screen | None]]  # by page
    quit: Callable[[], None]
    next_number: int | None  # the next new game's number, if ``--seed`` gave one
    family: OpenTable | None = None

    def open(self, page: Page[Given], /, *given: Given.args, **named: Given.kwargs) -> None:
        if screen := self.screens[page](self, *given, **named):
            (self.shell.go_home if page.over_home else self.shell.push)(screen)

    def link(
        self, page: Page[Given], /, *given: Given.args, **named: Given.kwargs
    ) -> Callable[[], None]:
        """An action that opens the page, for a button."""
        return partial(self.open, page, *given, **named)

    def new_game(
        self, rules: Rules, number: int | None = None, lineup: Lineup | None = None
    ) -> None:
        """Starts an ordinary game, by default with the characters in the settings."""
        if number is None and self.next_number is not None:
            number, self.next_number = self.next_number, self.next_number + 1
        if number is not None:
            self.history.read_all()  # to learn whether these deals have been seen before
        self.preferences.change(last_rules=playable(rules))
        lineup = lineup or self.store.settings.characters
        self.play(Ordinary.new_game(playable(rules), lineup, number))

    def play(self, saved: SavedGame) -> None:
        """Sits down to a game that is kept. Leaving its table leads home."""
        if saved.seating.has_guests:
            self.open(pages.FAMILY_GAME, saved)
            return
        self.shell.close_all_but_home()  # first, or the old table would drop the new one's analyses
        self.shell.go_home(self.screens[pages.TABLE](self, Match(saved, self.services)))
        if not saved.record.hands:
            self.open(pages.NEW_RULES, saved.record.rules)

    def try_out(self, saved: SavedGame, kind: Kind) -> Match:
        """Sits down to a hand that is not kept. Leaving its table leads back here."""
        match = Match(saved, self.services, kind)
        self.open(pages.TABLE, match)
        return match

    def play_lesson(self, lesson: Lesson) -> None:
        kind = LessonHand(lesson)
        saved = kind.new_game(self.store.settings.characters)
        self.open(pages.TABLE, Match(saved, self.services, kind))

    def leave_table(self) -> None:
        """Closes the topmost table, and all that is open over it."""
        tables = [each for each in self.shell.screens if each.is_a_table]
        self.shell.close_from(tables[-1])

    def open_file(self, path: Path) -> None:
        self.history.read_all()  # to learn which deals the player has already seen
        try:
            self.open(pages.OPENED_RECORD, open_record(path, self.store.seen), path.name)
        except BAD_RECORD as error:
            self.cannot_open(path.name, error)

    def cannot_open(self, file: str, error: Exception) -> None:
        self.shell.push(Dialog(self.shell, _("Cannot open it"), word_unreadable_game(file, error)))


class AppScreen(Screen):
    """A screen that needs more than the window."""

    def __init__(self, app: Context) -> None:
        super().__init__(app.shell)
        self.app, self._preferences = app, app.preferences
