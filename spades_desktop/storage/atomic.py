"""Replaces a file in one step."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

_TRIES_AT_A_HELD_FILE = 20


def write_atomically(path: Path, content: bytes) -> None:
    """After a kill or a power cut at any instant, the file holds the old content or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        _replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    if os.name == "posix":  # the new name lasts only once its folder is synced too
        folder = os.open(path.parent, os.O_RDONLY)
        with suppress(OSError):  # some shared drives cannot, and the file is saved all the same
            _sync(folder)
        os.close(folder)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where that leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses for as long as a virus scanner or an indexer has either file open."""
    for _ in range(_TRIES_AT_A_HELD_FILE if os.name == "nt" else 0):
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(0.02)
    draft.replace(path)
