"""The screen readers and system voices, each made to keep the order of what it is given."""

import re
import subprocess
import sys
import time
from typing import Any, Protocol

_MOST_STOPS, _SECONDS_BETWEEN_STOPS = 16, 0.02
_LETTERS_A_SECOND = 16  # about 180 words a minute, an ordinary pace for a voice


class Voice(Protocol):
    @property
    def busy(self) -> bool:
        """Whether a new message would cut the present one off."""

    def say(self, message: str, interrupt: bool) -> None: ...

    def ask_for(self, language: str) -> None:
        """Changes to a voice for the language with this code, if there is one to be had."""


def best_voice(prism: Any, context: Any) -> Voice:
    """The running screen reader, or else the system's voice. Raises if there is neither."""
    if sys.platform != "darwin":
        return PrismVoice(context.create_best())
    try:
        return VoiceOver(context.create(prism.BackendId.VOICE_OVER))
    except (prism.PrismError, ValueError):
        return SayCommand()


class PrismVoice:
    def __init__(self, backend: Any) -> None:
        self._backend = backend
        self._sent = 0  # messages since the last interruption

    @property
    def busy(self) -> bool:
        """Whether it is speaking and has no queue, which only Windows' own voice lacks."""
        return bool(self._backend.name == "OneCore" and self._backend.speaking)

    def say(self, message: str, interrupt: bool) -> None:
        if interrupt:
            self._clear_backlog()
        self._backend.output(message, interrupt)
        self._sent += 1

    def ask_for(self, language: str) -> None:
        """Picks a voice for the language. A screen reader offers none: its user chooses."""
        backend = self._backend
        if backend.features.supports_set_voice and backend.features.supports_get_voice_language:
            present = [backend.voice] if backend.features.supports_get_voice else []
            for voice in (*present, *range(backend.voices_count)):
                if _is_in(language, backend.get_voice_language(voice)):
                    backend.voice = voice
                    return

    def _clear_backlog(self) -> None:
        """Stops each waiting message, as Speech Dispatcher's stop only moves on to the next."""
        if self._backend.name == "Speech Dispatcher":
            for _ in range(min(self._sent - 1, _MOST_STOPS)):
                self._backend.stop()
                time.sleep(_SECONDS_BETWEEN_STOPS)
        self._sent = 0


class VoiceOver:
    """The screen reader of macOS. It has no queue, and prism cannot tell when it has finished.

    So it is taken to be busy for as long as a message of that length takes to say.
    """

    def __init__(self, backend: Any) -> None:
        self._backend = backend
        self._busy_until = 0.0

    @property
    def busy(self) -> bool:
        return time.monotonic() < self._busy_until

    def say(self, message: str, interrupt: bool) -> None:
        self._backend.output(message, interrupt)
        self._busy_until = time.monotonic() + len(message) / _LETTERS_A_SECOND

    def ask_for(self, language: str) -> None:
        """Does nothing, as VoiceOver's user chooses its voice."""


class SayCommand:
    """The voice of macOS. Prism's way to it asks for Personal Voice, and waits two minutes."""

    program: tuple[str, ...] = ("/usr/bin/say",)

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._voice: tuple[str, ...] = ()  # the option that names it

    def ask_for(self, language: str) -> None:
        """Picks a voice for the language. For English it keeps the system's own."""
        self._voice = ()
        if language != "en":
            listing = subprocess.run([*self.program, "-v", "?"], capture_output=True, text=True)
            voices = re.findall(r"^(.+?)\s+(\w\w_\w+)\s+#", listing.stdout, re.MULTILINE)
            self._voice = next((("-v", name) for name, its in voices if _is_in(language, its)), ())

    @property
    def busy(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def say(self, message: str, interrupt: bool) -> None:
        if self._process:
            self._process.terminate()
            self._process.wait()
        self._process = subprocess.Popen([*self.program, *self._voice], stdin=subprocess.PIPE)
        assert self._process.stdin
        with self._process.stdin as text:  # as an argument, a name could pass for an option
            text.write(message.encode())


def _is_in(language: str, locale: str) -> bool:
    """Whether a voice's locale, such as ``es-MX``, is one of the language's."""
    return re.split("[-_]", locale.lower())[0] == language
