"""Ctrl-C in a text command."""

import os

INTERRUPTED = 130


def quit_at_once(*_: object) -> None:
    """No text command has anything to save, and what a match starts ends with it.

    A ``KeyboardInterrupt`` would become a traceback if it struck in an import or a finaliser.
    """
    os._exit(INTERRUPTED)
