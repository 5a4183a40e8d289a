"""A program that plays over the bot protocol, and may die, hang or cheat."""

import os
import time
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from tempfile import TemporaryFile
from threading import Thread

from spades_desktop.arena.processes import running
from spades_desktop.engine import Move, View
from spades_desktop.formats.notation import parse_move
from spades_desktop.formats.protocol import view_to_line
from spades_desktop.formats.reading import Unreadable, shortened
from spades_desktop.text.refusals import word_refusal

LONGEST_ANSWER = 1024


class BotFailure(Exception):
    """An outside bot died, hung or moved illegally. The message is one line that names it."""


class OutsideBot:
    def __init__(self, name: str, command: str, timeout: float, cleanup: ExitStack) -> None:
        """The program runs until ``cleanup`` is closed."""
        self._name, self._timeout = shortened(name, 200), timeout
        self._errors = cleanup.enter_context(TemporaryFile())  # noqa: SIM115
        try:
            self._process = cleanup.enter_context(running(command, self._errors))
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise BotFailure(f"{self._name} could not be started: {cause}") from None
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # A pipe can block either way, so a thread does the talking and the match keeps time.
        Thread(target=self._converse, daemon=True).start()
        cleanup.callback(self._questions.put, b"")  # which closes its input

    def move(self, view: View, seed: int) -> tuple[Move, float]:
        question = f"{view_to_line(view)}\n".encode()
        started = time.perf_counter()
        self._questions.put(question)
        try:
            answer = self._answers.get(timeout=self._timeout)
        except Empty:
            raise BotFailure(f"{self._name} gave no answer in {self._timeout:g} s") from None
        seconds = time.perf_counter() - started
        if not answer:
            raise BotFailure(f"{self._name} stopped without answering{self._last_error()}")
        return self._checked(view, answer.decode("utf-8-sig", "replace").strip()), seconds

    def _converse(self) -> None:
        to_bot, from_bot = self._process.stdin, self._process.stdout
        assert to_bot and from_bot
        with suppress(OSError), from_bot, to_bot:
            while question := self._questions.get():
                to_bot.write(question)
                to_bot.flush()
                self._answers.put(from_bot.readline(LONGEST_ANSWER))
        self._answers.put(b"")

    def _checked(self, view: View, answer: str) -> Move:
        try:
            move = parse_move(answer, view.rules.deck)
        except Unreadable as error:
            raise BotFailure(f"{self._name} answered illegally: {error}") from None
        if refusal := view.why_illegal(move):
            raise BotFailure(
                f'{self._name} answered illegally with "{move}": {word_refusal(refusal)}'
            )
        return move

    def _last_error(self) -> str:
        """The last line of its standard error, which usually says what went wrong."""
        size = self._errors.seek(0, os.SEEK_END)
        self._errors.seek(max(size - LONGEST_ANSWER, 0))
        lines = self._errors.read().decode(errors="replace").strip().splitlines()
        return f": {shortened(lines[-1], 200)}" if lines else ""
