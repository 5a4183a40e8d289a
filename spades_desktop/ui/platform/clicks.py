"""Keeps the rest of a double or triple click from landing on whatever comes next."""

import math

_SECONDS = 0.5  # the longest gap within a double click


class EchoGuard:
    def __init__(self) -> None:
        self._echoes = 0
        self._last = (0.0, (0, 0))

    def arm(self) -> None:
        """The last click has changed what is under the pointer."""
        self._echoes = 2

    def is_echo(self, time: float, point: tuple[int, int], slack: int) -> bool:
        """Ask about every press of the button."""
        (when, where), self._last = self._last, (time, point)
        echo = self._echoes > 0 and math.dist(where, point) <= slack and time - when < _SECONDS
        self._echoes = self._echoes - 1 if echo else 0
        return echo
