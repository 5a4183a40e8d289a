"""Files of derived facts. One that is missing, damaged or out of date reads as None."""

from pathlib import Path
from typing import TypeVar

import msgspec

from spades_desktop.storage.atomic import write_atomically
from spades_desktop.storage.saver import Saver

_T = TypeVar("_T")


def read_cache(path: Path, kind: type[_T]) -> _T | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except (OSError, msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def write_cache(path: Path, content: object, saver: Saver) -> None:
    """Queues a write. ``content`` is encoded on the saver's thread, so nothing may change it."""
    saver.submit(
        path, lambda: write_atomically(path, msgspec.json.encode(content)), essential=False
    )
