"""Files of derived facts. One that is missing, damaged or out of date reads as None."""

from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from spades_desktop.storage.atomic import write_atomically
from spades_desktop.storage.saver import Saver

_T = TypeVar("_T")


class CacheFile(Generic[_T]):
    def __init__(self, path: Path, kind: type[_T], saver: Saver) -> None:
        self._path, self._kind, self._saver = path, kind, saver

    def read(self) -> _T | None:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=self._kind)
        except (OSError, msgspec.DecodeError, UnicodeError, RecursionError):
            return None

    def write(self, content: _T) -> None:
        """``content`` is encoded later, so nothing may change it."""
        self._saver.submit(
            self._path,
            lambda: write_atomically(self._path, msgspec.json.encode(content)),
            essential=False,
        )
