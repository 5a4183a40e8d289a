"""The ``spades`` command. Each subcommand imports what it needs only when it runs."""

import multiprocessing
import os
import sys
from collections.abc import Sequence

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    # Both come before any other import: a frozen worker starts here, and NumPy reads this once.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["VECLIB_MAXIMUM_THREADS"] = "1"
    multiprocessing.freeze_support()
    try:
        return _run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(arguments: Sequence[str] | None) -> int:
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
