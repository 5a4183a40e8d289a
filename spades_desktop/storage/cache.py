"""Files of derived facts. One that is missing, damaged or out of date reads as empty."""

from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from spades_desktop.storage.saver import Saver

_V = TypeVar("_V")


class CacheFile(Generic[_V]):
    """A mapping from a game's id."""

    def __init__(self, path: Path, kind: type[dict[str, _V]], saver: Saver) -> None:
        self._path, self._kind, self._saver = path, kind, saver

    def read(self) -> dict[str, _V]:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=self._kind)
        except (OSError, ValueError, RecursionError):
            return {}

    def write(self, content: dict[str, _V]) -> None:
        snapshot = dict(content)
        self._saver.write(self._path, lambda: msgspec.json.encode(snapshot), essential=False)
