"""One store for drawn surfaces, bounded in bytes, so that memory stays flat."""

import ctypes
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_SMALLEST_BUDGET = 24_000_000
_WINDOWS_KEPT = 4


class SurfaceCache:
    def __init__(self) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0
        self._budget = _SMALLEST_BUDGET
        self._lock = threading.Lock()  # cards are drawn ahead of need on another thread

    def reset(self, window: tuple[int, int]) -> None:
        """Forget everything, and keep from now on what suits a window of this size."""
        with self._lock:
            self._surfaces.clear()
            self._bytes = 0
        self._budget = max(_SMALLEST_BUDGET, _WINDOWS_KEPT * 4 * window[0] * window[1])

    def get(self, key: Hashable) -> Surface | None:
        with self._lock:
            surface = self._surfaces.get(key)
            if surface is not None:
                self._surfaces.move_to_end(key)
        return surface

    def add(self, key: Hashable, surface: Surface) -> Surface:
        with self._lock:
            if key in self._surfaces:
                return self._surfaces[key]
            self._surfaces[key] = surface
            self._bytes += _weight(surface)
            while self._bytes > self._budget and len(self._surfaces) > 1:
                self._bytes -= _weight(self._surfaces.popitem(last=False)[1])
        return surface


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


def release_free_memory() -> None:
    """glibc keeps the gaps that freed pictures leave in its heap, and game by game they add up."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
