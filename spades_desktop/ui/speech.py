"""Speaks through the system's screen reader or voice, on a thread so that no frame waits."""

import queue
import threading
from contextlib import suppress


class Speech:
    def __init__(self) -> None:
        self.unavailable = False
        self._lines: queue.SimpleQueue[tuple[str, bool]] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None

    def say(self, line: str, *, interrupt: bool) -> None:
        if self._thread is None or not self._thread.is_alive():
            self.unavailable = False
            self._lines = queue.SimpleQueue()
            self._thread = threading.Thread(target=self._speak, name="speech", daemon=True)
            self._thread.start()
        self._lines.put((line, interrupt))

    def _speak(self) -> None:
        with suppress(Exception):  # each system fails in its own way, and the game goes on
            import prism  # loads a native library, which most players never need

            context = prism.Context()
            voice = context.create_best()
            while True:
                line, interrupt = self._lines.get()
                try:
                    voice.output(line, interrupt)
                except prism.PrismError:  # the screen reader may have been restarted
                    voice = context.create_best()
                    with suppress(prism.PrismError):
                        voice.output(line, interrupt)
        self.unavailable = True
