"""The process in which a ``Worker`` runs its jobs."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

_NICENESS = 10


class JobFailed(RuntimeError):
    """The job raised, or no worker survived it."""


def spawn(background: bool) -> tuple[BaseProcess, Connection]:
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
                answer = JobFailed(traceback.format_exc())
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
        os.nice(_NICENESS)
