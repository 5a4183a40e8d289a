"""The ``spades`` command."""

import os
import signal
import sys

from spades_desktop.cli.interrupt import INTERRUPTED, quit_at_once


def main(arguments: list[str] | None = None) -> int:
    """Runs a command, and gives its exit status. By default the arguments are the process's own."""
    if arguments is None and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, quit_at_once)
    try:
        return _run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(arguments: list[str] | None) -> int:
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["VECLIB_MAXIMUM_THREADS"] = "1"  # for NumPy
    # Imported only now, so that Ctrl-C during the imports prints no traceback.
    from spades_desktop.cli.arguments import parse
    from spades_desktop.cli.output import Failure, complain, discard_output, prepare_streams, speak

    prepare_streams()
    try:
        options = parse(arguments)
        if options.language:
            speak(options.language)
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
