"""The ``spades`` command. Each subcommand imports what it needs only when it runs."""

import os
import sys

from spades_desktop.cli.interrupt import INTERRUPTED, quit_at_once


def main(arguments: list[str] | None = None) -> int:
    """Without ``arguments`` it is the whole program: it reads its own, and takes over Ctrl-C."""
    try:
        if arguments is None:
            _take_over_ctrl_c()
        return _run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED


def _take_over_ctrl_c() -> None:
    import signal  # even this takes long enough to be interrupted

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, quit_at_once)


def _run(arguments: list[str] | None) -> int:
    import multiprocessing

    # Both come before our own imports: a frozen worker starts here, and NumPy reads this once.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["VECLIB_MAXIMUM_THREADS"] = "1"
    multiprocessing.freeze_support()

    from spades_desktop.cli.arguments import parse
    from spades_desktop.cli.output import Failure, complain, discard_output, prepare_streams

    prepare_streams()
    try:
        options = parse(arguments)
        status: int = options.run(options)
        sys.stdout.flush()
    except Failure as failure:
        complain(str(failure))
        return 1
    except BrokenPipeError:
        discard_output()
        return 1
    except OSError as error:
        discard_output()
        complain(f"spades: {error.strerror or error}")
        return 1
    return status
