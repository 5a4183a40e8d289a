"""A process that runs jobs for a ``Worker``, one at a time, over a pipe."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection

import psutil


class JobFailed(RuntimeError):
    """The job raised an error, or it killed every process that tried it."""


class NumPyUnusable(JobFailed):
    """NumPy cannot be loaded on this computer, so every job that needs it will fail."""


class WorkerProcess:
    """The game's handle on the process. It sends jobs down ``pipe``, and reads the answers."""

    def __init__(self, *, low_priority: bool) -> None:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more only burn CPU on small sums
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_work, args=(far_end, low_priority), daemon=True)
        with far_end:
            self._process.start()
        self.pid = self._process.pid

    def end(self) -> None:
        self._process.kill()
        self._process.join()


class _Cancelled(Exception):
    pass


def _work(pipe: Connection, low_priority: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game, which ends this process
    exit_with_parent()
    if low_priority:
        _lower_priority()
    with suppress(EOFError, OSError):
        while True:
            _do_job(pipe)


def _do_job(pipe: Connection) -> None:
    """Sends ``(False, share)`` for each report of progress, and then ``(True, answer)``."""

    def report(share: float) -> None:
        pipe.send((False, share))
        if pipe.recv():
            raise _Cancelled

    function, arguments, reports = pipe.recv()
    try:
        answer = function(*arguments, **({"progress": report} if reports else {}))
    except Exception:
        answer = (JobFailed if _numpy_loads() else NumPyUnusable)(traceback.format_exc())
    pipe.send((True, answer))


def _numpy_loads() -> bool:
    try:
        import numpy  # noqa: F401 (the window's process imports this module, and never NumPy)
    except Exception:  # on too old a processor it is a RuntimeError
        return False
    return True


def _lower_priority() -> None:
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)


def exit_with_parent() -> None:
    """Makes this worker process end as soon as its parent does, even if that is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
