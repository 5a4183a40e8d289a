"""The log of unexpected errors, a file for each day that has any."""

import sys
import time
import traceback
from pathlib import Path

from spades_desktop import __version__
from spades_desktop.storage.paths import Paths


def log_error(error: Exception, paths: Paths | None = None) -> Path | None:
    """Adds the error to today's log, and returns its path, or None if it cannot be written."""
    heading = f"{time.ctime()}: Spades {__version__}, Python {sys.version}, {sys.platform}"
    try:
        path = (paths or Paths.for_user()).logs / time.strftime("error-%Y%m%d.log")
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            print(heading, "".join(traceback.format_exception(error)), sep="\n", file=log)
    except (OSError, RuntimeError):  # the second: there is no home folder
        return None
    return path
