"""The one object through which the app keeps things."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from spades_desktop.coach.schedule import Answer
from spades_desktop.storage.answers import Answers
from spades_desktop.storage.daily_lines import DailyLines, StoredLine
from spades_desktop.storage.decisions import Decisions, Points, StoredHand
from spades_desktop.storage.entry_files import EntryFiles
from spades_desktop.storage.game_folder import GameFolder
from spades_desktop.storage.games import SavedGame, encode_game, file_name_of
from spades_desktop.storage.lock import lock_folder
from spades_desktop.storage.paths import Paths
from spades_desktop.storage.reports import News, NewsKind, Problem, SaveTrouble
from spades_desktop.storage.saver import Saver
from spades_desktop.storage.seen_deals import SeenDeals
from spades_desktop.storage.settings_file import SettingsFile
from spades_desktop.storage.shared_file import write_or_go_beside


class Store:
    def __init__(self, paths: Paths) -> None:
        """Locks the data folder, and reads the settings. Raises ``AlreadyRunning``."""
        self.paths = paths
        self._lock = lock_folder(paths.data)
        self.saver = saver = Saver(paths.data)
        self._settings_file = SettingsFile(paths.settings, saver)
        self.settings = self._settings_file.load()
        self.games = GameFolder(paths, saver)
        self.decisions = Decisions(paths, "reviews/decisions", StoredHand, saver)
        # For hands that 1.1.0 reviewed, of which only the errors' total cost is known.
        self.earlier_costs = EntryFiles[float](paths, "reviews/earlier", Points, saver)
        self.answers = Answers(paths, "drills", Answer, saver)
        self.daily_lines = DailyLines(paths, "daily", StoredLine, saver)
        self.seen = SeenDeals(paths, "seen", str, saver)

    @property
    def trouble(self) -> SaveTrouble | None:
        """Why saving is behind, for as long as it is."""
        return self.saver.trouble

    def take_news(self) -> News | None:
        if self.saver.news.empty():
            return None
        news = self.saver.news.get()
        if news.kind is NewsKind.FOLDER_REMADE:
            self._settings_file.save(self.settings)
        return news

    def look_again(self) -> None:
        """Makes the files of progress show what a sync has brought since they were read."""
        for files in self._progress:
            files.look_again()

    def problems(self) -> list[Problem]:
        """Each file or value of the settings or of progress that was passed over."""
        in_progress = (problem for files in self._progress for problem in files.problems())
        return [*self._settings_file.problems(), *in_progress]

    def change_settings(self, **fields: Any) -> None:
        settings = replace(self.settings, **fields)
        if settings != self.settings:
            self.settings = settings
            self._settings_file.save(settings)

    def export(self, saved: SavedGame) -> Path:
        """Writes a copy where the player can find it, and says where. Raises ``OSError``."""
        content = encode_game(replace(saved, exported=True))
        path = self.paths.exports / f"spades-{file_name_of(saved.id)}"
        return write_or_go_beside(path, lambda found: content if found in (None, content) else None)

    def close(self) -> None:
        """Waits for the saves that are still on their way."""
        if not self._settings_file.exists:  # the folder may have vanished meanwhile
            self._settings_file.save(self.settings)
        self.saver.close()
        self._lock.close()

    @property
    def _progress(self) -> tuple[EntryFiles[Any], ...]:
        return self.decisions, self.earlier_costs, self.answers, self.daily_lines, self.seen
