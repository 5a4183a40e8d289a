"""``spades bot``: answer each line of the bot protocol with a move."""

import sys
from argparse import Namespace

from spades_desktop.bots.levels import Level, decide
from spades_desktop.cli.output import Failure
from spades_desktop.formats.protocol import view_from_line
from spades_desktop.formats.reading import MAX_BYTES
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.text.refusals import word_bad_record


def run(options: Namespace) -> int:
    """Answers each line. It stops at a bad one, as skipping it would leave the caller waiting."""
    lines = iter(lambda: sys.stdin.buffer.readline(MAX_BYTES + 1), b"")
    for number, line in enumerate(lines, start=1):
        if line.isspace():
            continue
        try:
            seen = view_from_line(line)
        except BAD_RECORD as error:
            raise Failure(f"line {number}: {word_bad_record(error)}") from None
        print(decide(Level(options.level), seen, options.seed), flush=True)
    return 0
