"""Draws cached pictures ahead of need, off the render loop: a court card takes a whole frame."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Surface


class Prerenderer:
    """It holds on to the pictures of the latest call, so that the cache never loses them."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "pictures")
        self._pictures: list[Future[Surface]] = []

    def prepare(self, drawings: Iterable[Callable[[], Surface]]) -> None:
        """Any that are still waiting from an earlier call are dropped."""
        earlier = self._pictures
        for pending in earlier:
            pending.cancel()
        self._pictures = [self._thread.submit(draw) for draw in drawings]
        self._thread.submit(earlier.clear)  # only then, as most are wanted again

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
