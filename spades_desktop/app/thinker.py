"""Runs slow functions in one long-lived process, so that no frame ever waits for them."""

import multiprocessing
import os
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

T = TypeVar("T")

IDLE_SECONDS = 5.0
_ATTEMPTS = 5  # a job that kills this many workers in a row is at fault itself


class ThinkerFailed(RuntimeError):
    """The job raised, or no worker survived it."""


class Ticket(Generic[T]):
    """One job. Poll ``done``; the answer to a cancelled ticket is dropped."""

    def __init__(self, function: Callable[..., T], arguments: tuple[Any, ...], reports: bool):
        self.job = (function, arguments, reports)
        self.progress = 0.0
        self.cancelled = False
        self.done = False
        self._answer: Any = None

    @property
    def result(self) -> T:
        if isinstance(self._answer, ThinkerFailed):
            raise self._answer
        answer: T = self._answer
        return answer

    def cancel(self) -> None:
        """A waiting job never starts, and one that reports progress stops at its next report."""
        self.cancelled = True

    def finish(self, answer: T | ThinkerFailed) -> None:
        self._answer = answer
        self.done = not self.cancelled


class Thinker:
    """Jobs run in order. The worker starts with the first, and is replaced if it dies.

    A ``background`` worker runs at low priority, and leaves when it has nothing to do.
    """

    def __init__(self, *, background: bool = False) -> None:
        self._background = background
        self._tickets: queue.SimpleQueue[Ticket[Any] | None] = queue.SimpleQueue()
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._closed = False
        threading.Thread(target=self._dispatch, name="thinker", daemon=True).start()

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
                ticket.finish(ThinkerFailed("The process that thinks for the bots keeps stopping"))
        self._dismiss()

    def _next_ticket(self) -> Ticket[Any] | None:
        if self._background:
            with suppress(queue.Empty):
                return self._tickets.get(timeout=IDLE_SECONDS)
            self._dismiss()  # it is needed once a hand, and holds 50 MB
        return self._tickets.get()

    def _attempt(self, ticket: Ticket[Any]) -> bool:
        try:
            self._worker = self._worker or _spawn(self._background)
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
            value = ThinkerFailed(traceback.format_exc())
        ticket.finish(value)
        return True

    def _dismiss(self) -> None:
        if self._worker:
            (process, pipe), self._worker = self._worker, None
            pipe.close()
            process.kill()
            process.join()


def _spawn(background: bool) -> tuple[BaseProcess, Connection]:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more threads only burn CPU on small sums
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=(theirs, background), daemon=True)
    process.start()
    theirs.close()
    return process, ours


class _Cancelled(Exception):
    pass


def _work(pipe: Connection, background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if background:
        _lower_priority()

    def report(share: float) -> None:
        pipe.send((False, share))
        if pipe.recv():
            raise _Cancelled

    with suppress(EOFError, OSError):
        while True:
            function, arguments, reports = pipe.recv()
            try:
                answer = function(*arguments, **({"progress": report} if reports else {}))
            except Exception:
                answer = ThinkerFailed(traceback.format_exc())
            pipe.send((True, answer))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(10)
