"""Draws cached pictures ahead of need, off the render loop: a court card takes a whole frame."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Surface


class Prerenderer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "pictures")
        self._waiting: list[Future[Surface]] = []

    def prepare(self, drawings: Iterable[Callable[[], Surface]]) -> None:
        """Any that are still waiting from an earlier call are dropped."""
        for pending in self._waiting:
            pending.cancel()
        self._waiting = [self._thread.submit(draw) for draw in drawings]

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
