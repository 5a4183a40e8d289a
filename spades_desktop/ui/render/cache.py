"""One store for drawn surfaces, bounded in bytes, so that memory stays flat."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

P = ParamSpec("P")

_SMALLEST_BUDGET = 32_000_000  # bytes
_WINDOWS_KEPT = 6  # the budget, in pictures as large as the window


class SurfaceCache:
    """Keeps the latest surfaces, and finds older ones that something else still holds."""

    def __init__(self) -> None:
        self._latest: OrderedDict[Hashable, Surface] = OrderedDict()
        self._alive: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self._bytes = 0
        self._budget = _SMALLEST_BUDGET
        self._lock = threading.Lock()  # cards are drawn ahead of need on another thread

    def reset(self, window: tuple[int, int]) -> None:
        """Forget everything, and keep from now on what suits a window of this size."""
        with self._lock:
            self._latest.clear()
            self._alive.clear()
            self._bytes = 0
        self._budget = max(_SMALLEST_BUDGET, int(_WINDOWS_KEPT * 4 * window[0] * window[1]))

    def get(self, key: Hashable) -> Surface | None:
        with self._lock:
            if (surface := self._latest.get(key)) is not None:
                self._latest.move_to_end(key)
            elif (surface := self._alive.get(key)) is not None:
                self._keep(key, surface)
        return surface

    def add(self, key: Hashable, surface: Surface) -> Surface:
        with self._lock:
            first = self._alive.setdefault(key, surface)
            if key not in self._latest:
                self._keep(key, first)
        return first

    def _keep(self, key: Hashable, surface: Surface) -> None:
        self._latest[key] = surface
        self._bytes += _weight(surface)
        while self._bytes > self._budget and len(self._latest) > 1:
            self._bytes -= _weight(self._latest.popitem(last=False)[1])


def _weight(surface: Surface) -> int:
    return 4 * surface.width * surface.height + 500


SURFACES = SurfaceCache()


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what ``draw`` returns. Callers share the surface, and must not change it."""

    @wraps(draw)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, tuple(kwargs.items()))
        found = SURFACES.get(key)
        return found if found is not None else SURFACES.add(key, draw(*args, **kwargs))

    return lookup
