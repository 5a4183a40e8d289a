"""Replaces a file in one step."""

import errno
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

_TRIES_AT_A_HELD_FILE = 20
_SECONDS_BETWEEN_TRIES = 0.02

_T = TypeVar("_T")


class FileHeld(OSError):
    """Another program, such as a virus scanner, has the file open, so Windows refuses it."""


def write_atomically(path: Path, content: bytes, check: Callable[[], None] = lambda: None) -> None:
    """Writes a file so that a kill or a power cut leaves either the old content or the new.

    ``check`` runs at the last moment, and may raise to leave the file as it is.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.tmp")

    def replace() -> None:
        check()
        draft.replace(path)

    try:
        with when_free(draft, lambda: draft.open("wb")) as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        when_free(path if path.exists() else draft, replace)
    finally:
        with suppress(OSError):
            draft.unlink()
    if os.name == "posix":  # the new name lasts only once its folder is synced too
        folder = os.open(path.parent, os.O_RDONLY)
        with suppress(OSError):  # some shared drives cannot, and the file is saved all the same
            _sync(folder)
        os.close(folder)


def when_free(path: Path, use: Callable[[], _T]) -> _T:
    """Calls ``use``, and retries while another program holds ``path``. Raises ``FileHeld``."""
    for _ in range(_TRIES_AT_A_HELD_FILE):
        try:
            return use()
        except PermissionError:
            # Windows gives the same error for a held file as for a read-only one.
            if not (os.access(path, os.R_OK | os.W_OK) and os.access(path.parent, os.W_OK)):
                raise
            time.sleep(_SECONDS_BETWEEN_TRIES)
    raise FileHeld(errno.EBUSY, os.strerror(errno.EBUSY), str(path))


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where that leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
