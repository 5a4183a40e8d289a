"""The one object through which the app keeps things."""

import os
import time
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from spades_desktop.storage.atomic import write_atomically
from spades_desktop.storage.cache import CacheFile
from spades_desktop.storage.games import SavedGame, encode_game
from spades_desktop.storage.library import Library
from spades_desktop.storage.lock import lock_folder
from spades_desktop.storage.paths import Paths
from spades_desktop.storage.saver import Receipt, Saver
from spades_desktop.storage.settings import encode_settings, load_settings


class Store:
    def __init__(self, paths: Paths) -> None:
        """Raises ``AlreadyRunning``."""
        self.paths = paths
        self._lock = lock_folder(paths.data)
        self.settings, self._settings_path, self._settings_problems = load_settings(paths.settings)
        self._saver = Saver(paths.data)
        self.games = Library(paths, self._saver)
        self._mistakes = CacheFile(
            paths.cache / "mistakes-1.json", dict[str, dict[int, float]], self._saver
        )

    @property
    def trouble(self) -> str | None:
        """Why saving is behind, for as long as it is."""
        return self._saver.trouble

    def take_news(self) -> str | None:
        """Once, after a data folder that had vanished has been made again."""
        if not self._saver.folder_remade:
            return None
        self._saver.folder_remade = False
        self._save_settings()
        return "The data folder had vanished with your earlier games. Saving goes on in a new one."

    def problems(self) -> list[str]:
        """Each file that was skipped, and why."""
        return self._settings_problems + self.games.problems()

    def change_settings(self, **fields: Any) -> None:
        settings = replace(self.settings, **fields)
        if settings != self.settings:
            self.settings = settings
            self._save_settings()

    def save_game(self, saved: SavedGame) -> Receipt:
        """Returns at once. A practice game is not kept."""
        if saved.practice:
            receipt = Receipt()
            receipt.settle(durable=False)
            return receipt
        return self.games.save(replace(saved, updated=time.time()))

    def export(self, saved: SavedGame) -> Path:
        """Writes a copy where the player can find it, and says where. Raises ``OSError``."""
        path = self.paths.exports / f"spades-{saved.id}.json"
        write_atomically(path, encode_game(saved))
        return path

    @cached_property
    def points_lost(self) -> dict[str, dict[int, float]]:
        """What the player's mistakes cost in the hands analysed, by game and hand index."""
        return self._mistakes.read()

    def note_points_lost(self, game_id: str, hand_index: int, points: float) -> None:
        self.points_lost[game_id] = self.points_lost.get(game_id, {}) | {hand_index: points}
        self._mistakes.write(self.points_lost)

    def close(self) -> None:
        """Waits for the saves that are still on their way."""
        if not os.path.lexists(self._settings_path):  # the folder may have vanished meanwhile
            self._save_settings()
        self._saver.close()
        self._lock.close()

    def _save_settings(self) -> None:
        self._saver.write(self._settings_path, partial(encode_settings, self.settings))
