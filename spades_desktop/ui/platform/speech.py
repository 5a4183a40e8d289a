"""Speaks through the system's screen reader or voice, on a thread so that no frame waits."""

import queue
import threading
from contextlib import suppress

from spades_desktop.text.catalogue import language_code
from spades_desktop.ui.platform.voices import Voice, best_voice

_SECONDS_BETWEEN_LOOKS = 0.05  # at a voice that is busy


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
            import prism  # a native library, which may fail to load or be left out of a build

            context = prism.Context()
            voice, language = best_voice(prism, context), ""
            while True:
                message = self._next_message(voice)
                if language != language_code():
                    language = language_code()
                    with suppress(prism.PrismError):
                        voice.ask_for(language)
                try:
                    voice.say(*message)
                except prism.PrismError:  # the screen reader may have been restarted
                    voice, language = best_voice(prism, context), ""
                    with suppress(prism.PrismError):
                        voice.say(*message)
        self.unavailable = True

    def _next_message(self, voice: Voice) -> tuple[str, bool]:
        """All the waiting lines as one, from the last that interrupts, once the voice is ready."""
        lines: list[str] = []
        interrupts = False
        while not lines or not self._lines.empty() or (not interrupts and voice.busy):
            with suppress(queue.Empty):
                line, interrupt = self._lines.get(timeout=_SECONDS_BETWEEN_LOOKS if lines else None)
                lines = [line] if interrupt else [*lines, line]
                interrupts |= interrupt
        return " ".join(map(_with_a_pause, lines)), interrupts


def _with_a_pause(line: str) -> str:
    """The line with a full stop, without which a voice runs it into the next."""
    return line if line.endswith((".", "?", "!")) else f"{line}."
