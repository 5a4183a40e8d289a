"""Keeps a second copy of the game away from a data folder that is in use."""

from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from spades_desktop.text.catalogue import _

_PATIENCE_SECONDS = 0.5  # for a virus scanner or a sync program to let go of the lock's file


class AlreadyRunning(RuntimeError):
    """Another copy of the game holds the data folder."""


def lock_folder(folder: Path) -> ExitStack:
    """Holds the folder until the stack is closed. Raises ``AlreadyRunning``.

    If the lock's file cannot be opened, the game runs without it, and saving reports any trouble.
    """
    held, path = ExitStack(), folder / "spades.lock"
    with suppress(OSError):
        try:
            held.enter_context(FileLock(path, thread_local=False).acquire(_PATIENCE_SECONDS))
        except Timeout:
            # Windows gives the same Timeout while another program has the file open for itself.
            # Then this raises an OSError. A running game lets others open the file.
            path.open("r+b").close()
            raise AlreadyRunning(_("Spades is already running.")) from None
    return held
