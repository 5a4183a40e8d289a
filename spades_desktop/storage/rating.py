"""The rating as it was last worked out, which is all that the home screen waits for."""

from pathlib import Path

from spades_desktop.storage.cache import CacheFile
from spades_desktop.storage.saver import Saver


class CachedRating:
    def __init__(self, cache: Path, saver: Saver) -> None:
        self._file = CacheFile(cache / "rating-1.json", tuple[int, ...], saver)
        self.latest = self._file.read() or ()  # its recent course, which ends where it is now

    def note(self, latest: tuple[int, ...]) -> None:
        if latest != self.latest:
            self.latest = latest
            self._file.write(latest)
