"""Other programs, started so that none outlives this process, however it ends."""

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import IO, Any

_SECONDS_TO_LEAVE = 0.5  # for a program to end by itself, once its input is closed

if sys.platform == "win32":
    import ctypes

    _KERNEL = ctypes.windll.kernel32

    @cache
    def end_children_with_this_process() -> None:
        """Joins a Windows job object, so that all descendants end when this process does."""
        _KERNEL.CreateJobObjectW.restype = ctypes.c_void_p
        job, this_process = ctypes.c_void_p(_KERNEL.CreateJobObjectW(None, None)), -1
        extended_limits, kill_on_close = 9, 0x2000
        limits = _JobLimits(flags=kill_on_close)
        _KERNEL.SetInformationJobObject(
            job, extended_limits, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        _KERNEL.AssignProcessToJobObject(job, ctypes.c_void_p(this_process))

    class _JobLimits(ctypes.Structure):
        """Windows' ``JOBOBJECT_EXTENDED_LIMIT_INFORMATION``."""

        _fields_ = (
            ("time_limits", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("working_set", ctypes.c_size_t * 2),
            ("process_limit", ctypes.c_uint32),
            ("affinity", ctypes.c_size_t),
            ("priorities", ctypes.c_uint32 * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    @contextmanager
    def _started(command: str, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        end_children_with_this_process()
        # A program started by the executable would load the executable's own DLLs.
        _KERNEL.SetDllDirectoryW(None)
        try:
            program = subprocess.Popen(command, **options)
        finally:
            _KERNEL.SetDllDirectoryW(getattr(sys, "_MEIPASS", None))
        try:
            yield program
        finally:
            program.kill()
            program.wait()

    @contextmanager
    def _children_deaf_to_ctrl_c() -> Iterator[None]:
        _KERNEL.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            _KERNEL.SetConsoleCtrlHandler(None, False)

else:
    from multiprocessing import resource_tracker

    # Reads a process group's number, waits for the end of its input, and ends that group.
    _WATCHDOG = ("/bin/sh", "-c", 'read group && { read rest; kill -s KILL -- "-$group"; }')

    def end_children_with_this_process() -> None:
        """Does nothing on POSIX, where programs get a watchdog and workers watch their parent."""

    @contextmanager
    def _started(command: str, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """Starts the program with a watchdog, whose input closes even if we are killed."""
        words = shlex.split(command)
        with subprocess.Popen(
            _WATCHDOG,
            stdin=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={},
            start_new_session=True,
        ) as watchdog:
            lifeline = watchdog.stdin
            assert lifeline
            program = subprocess.Popen(
                words,
                start_new_session=True,  # a group of its own, which its children join
                # Before the program runs, so that there is no moment in which it goes unwatched.
                preexec_fn=lambda: os.write(lifeline.fileno(), b"%d\n" % os.getpid()),
                **options,
            )
            try:
                yield program
            finally:
                lifeline.close()
                program.kill()
                program.wait()

    @contextmanager
    def _children_deaf_to_ctrl_c() -> Iterator[None]:
        resource_tracker.ensure_running()  # left to the first worker, it would lift the block
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def running(command: str, errors: IO[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    """The program, with pipes to and from it. Raises ``OSError`` or ``ValueError``."""
    pipe = subprocess.PIPE
    with _started(command, stdin=pipe, stdout=pipe, stderr=errors, env=_environment()) as program:
        try:
            yield program
        finally:
            with suppress(subprocess.TimeoutExpired):
                program.wait(_SECONDS_TO_LEAVE)


@contextmanager
def starting_a_worker() -> Iterator[None]:
    """Holds Ctrl-C back until the block ends, so it never reaches a worker started in it.

    A Python that is interrupted, or left by its parent, while it starts prints a traceback.
    """
    end_children_with_this_process()
    pressed = []
    handler = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        with _children_deaf_to_ctrl_c():
            yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if pressed:
        signal.raise_signal(signal.SIGINT)


def _environment() -> dict[str, str]:
    """The user's environment, without what the one-file executable set for itself."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
        environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    return environment
