"""Runs slow functions in one long-lived process, so that no frame ever waits for them."""

import queue
import threading
import traceback
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from spades_desktop.play.worker_process import JobFailed, WorkerProcess

T = TypeVar("T")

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


class _Supervisor:
    """Keeps one process going, for the workers that share it."""

    def __init__(self) -> None:
        self.process: WorkerProcess | None = None
        self._closed = False
        self._lock = threading.Lock()

    def running(self) -> WorkerProcess | None:
        with self._lock:
            if not (self.process or self._closed):
                self.process = WorkerProcess()
            return self.process

    def dismiss(self, process: WorkerProcess | None) -> None:
        """Unless it has been replaced already."""
        with self._lock:
            if process and process is self.process:
                self.process = None
                process.end()

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self.dismiss(self.process)


class Worker:
    """Jobs run in order. The process starts with the first, and is replaced if it dies.

    A ``background`` worker may share the process of an ordinary one that it works ``beside``. Its
    job then stands still whenever the other has one, and closing either closes both.
    """

    def __init__(self, *, background: bool = False, beside: "Worker | None" = None) -> None:
        self._background = background
        self._supervisor: _Supervisor = beside._supervisor if beside else _Supervisor()
        self._tickets: queue.SimpleQueue[Ticket[Any] | None] = queue.SimpleQueue()
        threading.Thread(target=self._dispatch, name="worker", daemon=True).start()

    @property
    def pid(self) -> int | None:
        return process.pid if (process := self._supervisor.process) else None

    def submit(
        self, function: Callable[..., T], *arguments: Any, reports: bool = False
    ) -> Ticket[T]:
        """With ``reports``, the function is also given ``progress=``, to call with 0 to 1."""
        ticket = Ticket(function, arguments, reports)
        self._tickets.put(ticket)
        return ticket

    def close(self) -> None:
        self._supervisor.close()
        self._tickets.put(None)

    def _dispatch(self) -> None:
        while ticket := self._tickets.get():
            for _ in range(_ATTEMPTS):
                if ticket.cancelled or self._attempt(ticket):
                    break
            else:
                ticket.finish(JobFailed("The process that thinks for the bots keeps stopping"))

    def _attempt(self, ticket: Ticket[Any]) -> bool:
        """False if it is worth another."""
        process = None
        try:
            if not (process := self._supervisor.running()):
                return True
            pipe = process.background if self._background else process.urgent
            pipe.send(ticket.job)
            finished, value = pipe.recv()
            while not finished:
                ticket.progress = value
                pipe.send(ticket.cancelled)
                finished, value = pipe.recv()
        except (EOFError, OSError):
            self._supervisor.dismiss(process)
            return False
        except Exception:  # a job that cannot be sent must not leave its ticket waiting for ever
            value = JobFailed(traceback.format_exc())
        ticket.finish(value)
        return True
