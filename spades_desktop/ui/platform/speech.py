"""Speaks through the system's screen reader or voice, on a thread so that no frame waits."""

import queue
import threading
import time
from contextlib import suppress
from typing import Any

_MOST_STOPS, _SECONDS_BETWEEN_STOPS = 16, 0.02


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
            voice = _Voice(context.create_best())
            while True:
                message = self._next_message()
                try:
                    voice.say(*message)
                except prism.PrismError:  # the screen reader may have been restarted
                    voice = _Voice(context.create_best())
                    with suppress(prism.PrismError):
                        voice.say(*message)
        self.unavailable = True

    def _next_message(self) -> tuple[str, bool]:
        """All the waiting lines as one, from the last that interrupts."""
        lines: list[str] = []
        interrupts = False
        while not (lines and self._lines.empty()):
            line, interrupt = self._lines.get()
            lines = [line] if interrupt else [*lines, line]
            interrupts |= interrupt
        return " ".join(map(_with_a_pause, lines)), interrupts


class _Voice:
    def __init__(self, backend: Any) -> None:
        self._backend = backend
        self._sent = 0  # messages since the last interruption

    def say(self, message: str, interrupt: bool) -> None:
        if interrupt:
            self._clear_backlog()
        self._backend.output(message, interrupt)
        self._sent += 1

    def _clear_backlog(self) -> None:
        """There a stop ends only the present message, and the next one queued then starts."""
        if self._backend.name == "Speech Dispatcher":
            for _ in range(min(self._sent - 1, _MOST_STOPS)):
                self._backend.stop()
                time.sleep(_SECONDS_BETWEEN_STOPS)
        self._sent = 0


def _with_a_pause(line: str) -> str:
    """A voice runs one line into the next unless it ends in a stop."""
    return line if line.endswith((".", "?", "!")) else f"{line}."
