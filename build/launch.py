"""The executable's entry point."""

import multiprocessing
import os
import sys

from spades_desktop.cli import main


def end_with_the_launcher() -> None:
    """Ends this process when the launcher that unpacked the one-file program ends.

    Whoever kills "the game" may hit only the launcher, which then neither ends this process nor
    clears away what it unpacked.
    """
    import atexit
    import ctypes
    import shutil
    import signal

    launcher, set_parent_death_signal = os.getppid(), 1
    ctypes.CDLL(None).prctl(set_parent_death_signal, signal.SIGTERM)

    @atexit.register
    def clear_away() -> None:
        if os.getppid() != launcher:
            shutil.rmtree(sys._MEIPASS, ignore_errors=True)


if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker goes no further
    if sys.platform == "linux":
        end_with_the_launcher()
    elif sys.platform == "win32":
        from spades_desktop.arena.processes import end_children_with_this_process

        # A worker that is still starting would find its files cleared away, and show an error.
        end_children_with_this_process()
    sys.exit(main())
