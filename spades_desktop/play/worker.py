"""Runs slow functions in another process, so that no frame ever waits for them."""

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
        """A ticket that is already done, for an answer that is known without any work."""
        ticket = cls(lambda: answer, (), reports=False)
        ticket.finish(answer)
        return ticket

    @property
    def failed(self) -> bool:
        return isinstance(self._answer, JobFailed)

    @property
    def result(self) -> T:
        """The job's answer. Raises ``JobFailed`` if the job failed."""
        if isinstance(self._answer, JobFailed):
            raise self._answer
        answer: T = self._answer
        return answer

    def cancel(self) -> None:
        """Drops the job. One that is running and reports progress stops at its next report."""
        self.cancelled = True

    def finish(self, answer: T | JobFailed) -> None:
        self._answer = answer
        self.done = not self.cancelled


class Worker:
    """Runs jobs in order, in a process that starts with the first and is replaced if it dies.

    The game has two. The ordinary one makes the moves and hints that the player is waiting for.
    The ``background`` one analyses, at a low priority.
    """

    def __init__(self, *, background: bool = False) -> None:
        self._background = background
        self._process: WorkerProcess | None = None
        self._closed = False
        self._process_lock = threading.Lock()
        self._tickets: queue.SimpleQueue[Ticket[Any] | None] = queue.SimpleQueue()
        threading.Thread(target=self._dispatch, name="worker", daemon=True).start()

    @property
    def pid(self) -> int | None:
        return process.pid if (process := self._process) else None

    def submit(
        self, function: Callable[..., T], *arguments: Any, reports: bool = False
    ) -> Ticket[T]:
        """Queues a call. With ``reports``, it is also given ``progress=``, to call with 0 to 1."""
        ticket = Ticket(function, arguments, reports)
        self._tickets.put(ticket)
        return ticket

    def close(self) -> None:
        self._closed = True
        self._end_process()
        self._tickets.put(None)

    def _dispatch(self) -> None:
        while ticket := self._tickets.get():
            for _ in range(_ATTEMPTS):
                if ticket.cancelled or self._attempt(ticket):
                    break
            else:
                ticket.finish(JobFailed("The process that thinks for the bots keeps stopping"))

    def _attempt(self, ticket: Ticket[Any]) -> bool:
        """Run the job once. Returns False if the process died, so that it may be tried again."""
        try:
            if not (process := self._running_process()):
                return True
            pipe = process.pipe
            pipe.send(ticket.job)
            finished, value = pipe.recv()
            while not finished:
                ticket.progress = value
                pipe.send(ticket.cancelled)
                finished, value = pipe.recv()
        except (EOFError, OSError):
            self._end_process()
            return False
        except Exception:  # a job that cannot be sent must not leave its ticket waiting for ever
            value = JobFailed(traceback.format_exc())
        ticket.finish(value)
        return True

    def _running_process(self) -> WorkerProcess | None:
        """The process, started if need be, or None once the worker is closed."""
        with self._process_lock:
            if not (self._process or self._closed):
                self._process = WorkerProcess(low_priority=self._background)
            return self._process

    def _end_process(self) -> None:
        with self._process_lock:
            if self._process:
                self._process.end()
                self._process = None
