"""Fetches the system's events."""

import ctypes
import sys
import time
from collections.abc import Callable

import pygame

from spades_desktop.ui.platform import sdl

_TIMER_MS = 15
_HELD_SECONDS = 0.05  # far longer than it takes to fetch the events


def get_events(while_held: Callable[[], None]) -> list[pygame.Event]:
    """Like ``pygame.event.get()``, which raises if something dropped on the window is not UTF-8.

    Windows holds this call for as long as the window is being moved or sized. It then calls
    ``while_held`` for each frame.
    """
    _pump(while_held)
    dropped = [pygame.Event(pygame.DROPFILE, file=file) for file in sdl.take_dropped_files()]
    return pygame.event.get(pump=False) + dropped


if sys.platform == "win32":
    from ctypes import c_size_t, c_uint, c_ulong, c_void_p

    _OnTimer = ctypes.WINFUNCTYPE(None, c_void_p, c_uint, c_size_t, c_ulong)
    _USER32 = ctypes.WinDLL("user32")
    _USER32.SetTimer.restype = c_size_t

    def _pump(while_held: Callable[[], None]) -> None:
        """Pumps events, with a timer that still fires inside Windows' own loop for a drag."""
        started = time.perf_counter()
        errors: list[BaseException] = []

        def on_timer(*_: object) -> None:
            if not errors and time.perf_counter() - started > _HELD_SECONDS:
                try:
                    while_held()
                except BaseException as error:  # it cannot be raised through Windows
                    errors.append(error)

        callback = _OnTimer(on_timer)
        timer = _USER32.SetTimer(None, c_size_t(0), _TIMER_MS, callback)
        try:
            pygame.event.pump()
        finally:
            _USER32.KillTimer(None, c_size_t(timer))
        if errors:
            raise errors[0]

else:

    def _pump(while_held: Callable[[], None]) -> None:
        pygame.event.pump()
