"""The standard streams, and errors as one line each."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from spades_desktop.engine import SHIPPED_RULES, Game, Rules
from spades_desktop.formats.reading import Unreadable, shortened
from spades_desktop.formats.record import BAD_RECORD, load_game
from spades_desktop.formats.rules import load_rules
from spades_desktop.text.refusals import word_bad_record

RULES_CHOICES = f"{', '.join(SHIPPED_RULES)} or a JSON file of rules"


class Failure(Exception):
    """The message is the whole line for standard error."""


def prepare_streams() -> None:
    """A windowed build has no streams, and a console may lack the letters of a file's name."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def discard_output() -> None:
    """Python flushes standard output as it exits, which would fail a second time."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def complain(message: str) -> None:
    print(shortened(message, 1000), file=sys.stderr)


def rules_named(name_or_path: str) -> Rules:
    try:
        return load_rules(name_or_path.strip())
    except Unreadable as error:
        raise Failure(f"{name_or_path}: {error} (--rules takes {RULES_CHOICES})") from None


def for_each_game(files: Sequence[str], describe: Callable[[str, Game], str]) -> int:
    """Print what ``describe`` says of each record. A bad file does not stop those after it."""
    status = 0
    for file in files:
        try:
            print(describe(file, load_game(Path(file))), flush=True)
        except (*BAD_RECORD, Failure) as error:
            complain(f"{file}: {word_bad_record(error)}")
            status = 1
    return status
