"""The one process in which bots think and moves are analysed.

It has a pipe for urgent jobs and one for background jobs. An urgent job interrupts a background
one, which then goes on from where it was. A process for each would take 50 MB more.
"""

import _thread
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from pathlib import Path
from types import FrameType

_LOOK_SECONDS = 0.004  # between a background job's looks for an urgent one


class JobFailed(RuntimeError):
    """The job raised, or no worker survived it."""


class WorkerProcess:
    """As the game sees it."""

    def __init__(self) -> None:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more only burn CPU on small sums
        context = multiprocessing.get_context("spawn")
        (self.urgent, urgent), (self.background, background) = context.Pipe(), context.Pipe()
        self._process = context.Process(target=_work, args=(urgent, background), daemon=True)
        with urgent, background, _no_resource_tracker():
            self._process.start()
        self.pid = self._process.pid

    def end(self) -> None:
        self._process.kill()
        self._process.join()


@contextmanager
def _no_resource_tracker() -> Iterator[None]:
    """Outside Windows, a spawn also starts a 12 MB process to clear up semaphores. We use none."""
    start_one = resource_tracker.getfd
    with Path(os.devnull).open("wb") as nowhere:
        resource_tracker.getfd = nowhere.fileno
        try:
            yield
        finally:
            resource_tracker.getfd = start_one


class _Cancelled(Exception):
    pass


def _work(urgent: Connection, background: Connection) -> None:
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    may_give_way = False

    def give_way(_signal: int, frame: FrameType | None) -> None:
        nonlocal may_give_way
        if may_give_way:
            may_give_way = False
            while urgent.poll() and not _is_importing(frame):
                _do_job(urgent)
            may_give_way = True

    signal.signal(signal.SIGINT, give_way)  # so a real Ctrl-C does no harm either
    with suppress(EOFError, OSError):
        while True:
            if urgent in wait([urgent, background]):
                _do_job(urgent)
            else:
                may_give_way = True
                with _interrupted_often():
                    _do_job(background)
                may_give_way = False


def _do_job(pipe: Connection) -> None:
    def report(share: float) -> None:
        pipe.send((False, share))
        if pipe.recv():
            raise _Cancelled

    function, arguments, reports = pipe.recv()
    try:
        answer = function(*arguments, **({"progress": report} if reports else {}))
    except Exception:
        answer = JobFailed(traceback.format_exc())
    pipe.send((True, answer))


@contextmanager
def _interrupted_often() -> Iterator[None]:
    """Has Python call the handler of ``SIGINT``, without a real signal, and so on Windows too."""
    finished = threading.Event()

    def interrupt() -> None:
        while not finished.wait(_LOOK_SECONDS):
            _thread.interrupt_main()

    threading.Thread(target=interrupt, daemon=True).start()
    try:
        yield
    finally:
        finished.set()


def _is_importing(frame: FrameType | None) -> bool:
    """An urgent job would then be handed a module that is only half made."""
    callers = traceback.walk_stack(frame)
    return any(caller.f_code.co_filename.startswith("<frozen importlib") for caller, _ in callers)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
