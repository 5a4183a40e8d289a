"""The errors in the hands lately asked about. A cache spares opening a file for each hand."""

from collections.abc import Iterable
from pathlib import Path

from spades_desktop.storage.cache import CacheFile
from spades_desktop.storage.decisions import Decisions, StoredDecision
from spades_desktop.storage.saver import Saver

Errors = dict[str, tuple[StoredDecision, ...]]  # by the hand's key

RECENT_HANDS = 200  # that the statistics and the drills look back over
_CACHED_HANDS = 10 * RECENT_HANDS


class RecentErrors:
    def __init__(self, cache_folder: Path, decisions: Decisions, saver: Saver) -> None:
        self._decisions = decisions
        self._file = CacheFile(cache_folder / "errors-1.json", Errors, saver)
        self._cached: Errors | None = None
        self._not_on_disk: set[str] = set()

    def of(self, keys: Iterable[str]) -> Errors:
        """For those of the hands that have been analysed."""
        if self._cached is None:
            self._cached = self._file.read() or {}
        found: Errors = {}
        for key in keys:
            is_settled = key in self._cached or key in self._not_on_disk
            if hand := (self._decisions.noted.get if is_settled else self._decisions.of)(key):
                found[key] = tuple(each for each in hand.decisions if each.is_error)
            elif key in self._cached:
                found[key] = self._cached[key]
            else:
                self._not_on_disk.add(key)
        if not found.items() <= self._cached.items():
            others = [each for each in self._cached.items() if each[0] not in found]
            self._cached = dict(others[-_CACHED_HANDS:]) | found
            self._file.write(self._cached)
        return found
