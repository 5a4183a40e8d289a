"""What the player's mistakes cost, in points, for each hand that was reviewed.

A cost is kept under its hand's key and not in the game's file. So it follows a game that is copied
or renamed, and a review never touches a file that a match or a sync may be writing.
"""

from collections.abc import Mapping
from pathlib import Path

from spades_desktop.storage.cache import CacheFile
from spades_desktop.storage.decisions import Points
from spades_desktop.storage.entry_files import EntryFiles
from spades_desktop.storage.game_folder import Stamp, stamp_of
from spades_desktop.storage.paths import Paths
from spades_desktop.storage.reports import Problem
from spades_desktop.storage.saver import Saver

_Costs = dict[str, Points]  # by the hand's key


class MistakeCosts:
    def __init__(self, paths: Paths, saver: Saver) -> None:
        self._files = EntryFiles(paths, paths.mistakes.parent, _Costs, saver)
        self._file_name = paths.mistakes.name
        self._old_cache: CacheFile[dict[str, dict[int, float]]] | None = CacheFile(
            paths.cache / "mistakes-1.json", dict[str, dict[int, float]], saver
        )
        self._stored: _Costs | None = None  # read when it is asked for
        self._stamps: dict[Path, Stamp] = {}  # of the files, when last read
        self._last_read: _Costs = {}
        self._noted: _Costs = {}

    def known(self) -> _Costs:
        if self._stored is None:
            self._stored = self._read_folder()
        return self._stored | self._noted

    def note(self, costs: _Costs) -> None:
        self._noted = self._noted | costs
        self._files.add(self._file_name, self._noted)

    def problems(self) -> list[Problem]:
        return self._files.problems()

    def refresh(self, hand_keys: Mapping[str, tuple[str, ...]]) -> None:
        """Look at the files again when next asked, and take over what 1.1.0 had only cached."""
        self._stored = None
        by_game = self._old_cache.read() if self._old_cache else None
        self._old_cache = None
        old = {
            key: costs[index]
            for game_id, costs in (by_game or {}).items()
            for index, key in enumerate(hand_keys.get(game_id, ()))
            if index in costs
        }
        if old and (missing := old.keys() - self.known().keys()):
            self.note({key: old[key] for key in missing})

    def _read_folder(self) -> _Costs:
        stamps = {path: stamp_of(path) for path in self._files.find()}
        if stamps == self._stamps and not self.problems():
            return self._last_read
        costs: _Costs = {}
        for path in stamps:
            costs |= self._files.read(path)
        self._stamps, self._last_read = stamps, costs
        return costs
