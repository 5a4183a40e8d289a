"""Runs slow functions in one long-lived process, so that no frame ever waits for them."""

import queue
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

from spades_desktop.play.worker_process import JobFailed, spawn

T = TypeVar("T")

IDLE_SECONDS = 5.0
_ATTEMPTS = 5  # a job that kills this many workers in a row is at fault itself


class Ticket(Generic[T]):
    """One job. Poll ``done``; the answer to a cancelled ticket is dropped."""

    def __init__(self, function: Callable[..., T], arguments: tuple[Any, ...], reports: bool):
        self.job = (function, arguments, reports)
        self.progress = 0.0
        self.cancelled = False
        self.done = False
        self._answer: Any = None

    @classmethod
    def answered(cls, answer: T) -> "Ticket[T]":
        """For a job that need not be run."""
        ticket = cls(lambda: answer, (), reports=False)
        ticket.finish(answer)
        return ticket

    @property
    def failed(self) -> bool:
        return isinstance(self._answer, JobFailed)

    @property
    def result(self) -> T:
        """Raises ``JobFailed``."""
        if isinstance(self._answer, JobFailed):
            raise self._answer
        answer: T = self._answer
        return answer

    def cancel(self) -> None:
        """A waiting job never starts, and one that reports progress stops at its next report."""
        self.cancelled = True

    def finish(self, answer: T | JobFailed) -> None:
        self._answer = answer
        self.done = not self.cancelled


class Worker:
    """Jobs run in order. The worker starts with the first, and is replaced if it dies.

    A ``background`` worker runs at low priority, and leaves when it has nothing to do.
    """

    def __init__(self, *, background: bool = False) -> None:
        self._background = background
        self._tickets: queue.SimpleQueue[Ticket[Any] | None] = queue.SimpleQueue()
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._closed = False
        threading.Thread(target=self._dispatch, name="worker", daemon=True).start()

    @property
    def pid(self) -> int | None:
        return self._worker[0].pid if self._worker else None

    def submit(
        self, function: Callable[..., T], *arguments: Any, reports: bool = False
    ) -> Ticket[T]:
        """With ``reports``, the function is also given ``progress=``, to call with 0 to 1."""
        ticket = Ticket(function, arguments, reports)
        self._tickets.put(ticket)
        return ticket

    def close(self) -> None:
        self._closed = True
        self._tickets.put(None)
        if worker := self._worker:
            worker[0].kill()

    def _dispatch(self) -> None:
        while ticket := self._next_ticket():
            for _ in range(_ATTEMPTS):
                if ticket.cancelled or self._closed or self._attempt(ticket):
                    break
            else:
                ticket.finish(JobFailed("The process that thinks for the bots keeps stopping"))
        self._dismiss()

    def _next_ticket(self) -> Ticket[Any] | None:
        if self._background:
            with suppress(queue.Empty):
                return self._tickets.get(timeout=IDLE_SECONDS)
            self._dismiss()  # it holds 50 MB
        return self._tickets.get()

    def _attempt(self, ticket: Ticket[Any]) -> bool:
        try:
            self._worker = self._worker or spawn(self._background)
            pipe = self._worker[1]
            pipe.send(ticket.job)
            finished, value = pipe.recv()
            while not finished:
                ticket.progress = value
                pipe.send(ticket.cancelled)
                finished, value = pipe.recv()
        except (EOFError, OSError):
            self._dismiss()
            return False
        except Exception:  # a job that cannot be sent must not leave its ticket waiting for ever
            value = JobFailed(traceback.format_exc())
        ticket.finish(value)
        return True

    def _dismiss(self) -> None:
        if self._worker:
            (process, pipe), self._worker = self._worker, None
            pipe.close()
            process.kill()
            process.join()
