"""How a second copy of the game asks the first to come forward: it leaves a file."""

import ctypes
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from spades_desktop.ui.platform.window import ACTIVATION_TOKEN, Window

_FILE_NAME = "come-forward"
_PATIENCE_SECONDS = 3.0
_PAUSE_SECONDS = 0.05


def ask_to_come_forward(folder: Path) -> bool:
    """Leaves the request in ``folder``, and says whether the first copy took it."""
    if sys.platform == "win32":  # only the program that the user has just started may give way
        any_process = -1
        ctypes.windll.user32.AllowSetForegroundWindow(any_process)
    request, draft = folder / _FILE_NAME, folder / f"{_FILE_NAME}.{os.getpid()}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        draft.write_text(os.environ.get(ACTIVATION_TOKEN, ""), "utf-8")
        draft.replace(request)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            time.sleep(_PAUSE_SECONDS)
            if not request.exists():
                return True
        request.unlink()
    return False


def answer(folder: Path, window: Window) -> None:
    """Bring the window forward, if a second copy has asked."""
    request = folder / _FILE_NAME
    try:
        token = request.read_text("utf-8", "replace")
        request.unlink()
    except OSError:
        return
    window.come_forward(token if token.isprintable() else "")
