"""Keeps the rest of a double or triple click from landing on whatever comes next."""

import math

_SECONDS = 0.5  # the longest gap within a double click


class DoubleClickGuard:
    def __init__(self) -> None:
        self._to_ignore = 0
        self._last = (0.0, (0, 0))

    def arm(self) -> None:
        """Starts to ignore, as a click has just changed what is under the pointer."""
        self._to_ignore = 2

    def ignores(self, time: float, point: tuple[int, int], slack: int) -> bool:
        """Whether this press only continues the last click. It must see every press."""
        (when, where), self._last = self._last, (time, point)
        continues = math.dist(where, point) <= slack and time - when < _SECONDS
        ignored = continues and self._to_ignore > 0
        self._to_ignore = self._to_ignore - 1 if ignored else 0
        return ignored
