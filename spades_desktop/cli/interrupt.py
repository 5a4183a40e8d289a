"""Ctrl-C in a text command."""

import os

INTERRUPTED = 130


def quit_at_once(*_: object) -> None:
    """Exits without tidying: no text command has anything to save, or leaves a process behind.

    A ``KeyboardInterrupt`` would become a traceback if it struck in an import or a finaliser.
    """
    os._exit(INTERRUPTED)
