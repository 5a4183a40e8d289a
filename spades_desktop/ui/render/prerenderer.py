"""Draws cached pictures ahead of need, off the render loop: a court card takes a whole frame."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Surface


class Prerenderer:
    """Draws on its own thread, and holds the latest batch so that the cache never loses it."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "pictures")
        self._pictures: list[Future[Surface]] = []

    def prepare(self, drawings: Iterable[Callable[[], Surface]]) -> None:
        """Starts these drawings, in place of any that are still waiting."""
        earlier = self._pictures
        for pending in earlier:
            pending.cancel()
        self._pictures = [self._thread.submit(draw) for draw in drawings]
        self._thread.submit(earlier.clear)  # let go of the old batch last, as most of it is reused

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
