"""Keeps a second copy of the game away from a data folder that is in use."""

import os
import tempfile
from contextlib import ExitStack, suppress
from hashlib import sha256
from pathlib import Path

from filelock import FileLock, Timeout


class AlreadyRunning(RuntimeError):
    """Another copy of the game holds the data folder."""


def lock_folder(folder: Path) -> ExitStack:
    """Holds it until the stack is closed. Raises ``AlreadyRunning``.

    A lock inside the folder is seen by every copy. One in the temporary folder still holds when the
    data folder is read-only, or is deleted.
    """
    with ExitStack() as held:
        with suppress(OSError):  # saving will say what is wrong with the folder
            _acquire(folder / "spades.lock", held)
        with suppress(OSError):
            name = sha256(os.fsencode(os.path.realpath(folder))).hexdigest()[:16]
            outside = Path(tempfile.gettempdir(), f"spades-{name}.lock")
            _acquire(outside, held)
            held.callback(_remove, outside)
        return held.pop_all()


def _acquire(path: Path, held: ExitStack) -> None:
    try:
        held.enter_context(FileLock(path, thread_local=False).acquire(blocking=False))
    except Timeout:
        raise AlreadyRunning("Spades is already running.") from None


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
