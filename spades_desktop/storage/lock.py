"""Keeps a second copy of the game away from a data folder that is in use."""

from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, Timeout


class AlreadyRunning(RuntimeError):
    """Another copy of the game holds the data folder."""


def lock_folder(folder: Path) -> ExitStack:
    """Holds it until the stack is closed. Raises ``AlreadyRunning``."""
    held = ExitStack()
    lock = FileLock(folder / "spades.lock", thread_local=False)
    try:
        held.enter_context(lock.acquire(blocking=False))
    except Timeout:
        raise AlreadyRunning("Spades is already running.") from None
    except OSError:
        pass  # saving will say what is wrong with the folder
    return held
