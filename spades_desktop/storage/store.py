"""The one object through which the app keeps things."""

import time
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.storage.answers import Answers
from spades_desktop.storage.course import hand_keys
from spades_desktop.storage.daily_lines import LineFiles
from spades_desktop.storage.decisions import Decisions
from spades_desktop.storage.games import SavedGame, encode_game, file_name_of
from spades_desktop.storage.library import Library
from spades_desktop.storage.lock import lock_folder
from spades_desktop.storage.mistakes import MistakeCosts
from spades_desktop.storage.paths import Paths
from spades_desktop.storage.rating import CachedRating
from spades_desktop.storage.recent_errors import RecentErrors
from spades_desktop.storage.reports import Happening, News, Problem, Trouble
from spades_desktop.storage.saver import Receipt, Saver
from spades_desktop.storage.settings_file import SettingsFile
from spades_desktop.storage.shared_file import write_or_go_beside


class Store:
    def __init__(self, paths: Paths) -> None:
        """Raises ``AlreadyRunning``."""
        self.paths = paths
        self._lock = lock_folder(paths.data)
        self._saver = Saver(paths.data)
        self._settings_file = SettingsFile(paths.settings, self._saver)
        self.settings = self._settings_file.load()
        self._mistakes = MistakeCosts(paths, self._saver)
        self.decisions = Decisions(paths, self._saver)
        self.errors = RecentErrors(paths.cache, self.decisions, self._saver)
        self.answers = Answers(paths, self._saver)
        self.rating = CachedRating(paths.cache, self._saver)
        self.daily_lines = LineFiles(paths, self._saver)
        self.games = Library(paths, self._saver, scanned=self._scanned)
        self.scans = 0  # of the games' folder, that have been finished

    def _scanned(self) -> None:
        self.scans += 1
        self._mistakes.refresh(self.games.hand_keys())

    @property
    def trouble(self) -> Trouble | None:
        """Why saving is behind, for as long as it is."""
        return self._saver.trouble

    def take_news(self) -> News | None:
        if self._saver.news.empty():
            return None
        news = self._saver.news.get()
        if news.happening is Happening.FOLDER_REMADE:
            self._settings_file.save(self.settings)
        return news

    def problems(self) -> list[Problem]:
        """Each file or value that was passed over."""
        progress = (self._mistakes, self.decisions, self.answers, self.daily_lines)
        parts = (self._settings_file, self.games, *progress)
        return [problem for part in parts for problem in part.problems()]

    def change_settings(self, **fields: Any) -> None:
        settings = replace(self.settings, **fields)
        if settings != self.settings:
            self.settings = settings
            self._settings_file.save(settings)

    def save_game(self, saved: SavedGame) -> Receipt:
        """Returns at once."""
        return self.games.save(replace(saved, updated=time.time()))

    def export(self, saved: SavedGame) -> Path:
        """Writes a copy where the player can find it, and says where. Raises ``OSError``."""
        content = encode_game(saved)
        path = self.paths.exports / f"spades-{file_name_of(saved.id)}"
        return write_or_go_beside(path, lambda found: content if found in (None, content) else None)

    @property
    def points_lost(self) -> dict[str, dict[int, float]]:
        """What the player's mistakes cost in the hands analysed, by game and hand index."""
        self.games.catch_up()
        if not (costs := self._mistakes.known()):
            return {}
        return {
            game_id: {index: costs[key] for index, key in enumerate(keys) if key in costs}
            for game_id, keys in self.games.hand_keys().items()
            if not costs.keys().isdisjoint(keys)
        }

    def note_points_lost(self, game_id: str, hand_index: int, points: float) -> None:
        with suppress(*BAD_RECORD):  # the game was deleted while it was reviewed
            keys = islice(hand_keys(self.games.record(game_id)), hand_index, hand_index + 1)
            self._mistakes.note(dict.fromkeys(keys, points))

    def close(self) -> None:
        """Waits for the saves that are still on their way."""
        if not self._settings_file.exists:  # the folder may have vanished meanwhile
            self._settings_file.save(self.settings)
        self._saver.close()
        self._lock.close()
