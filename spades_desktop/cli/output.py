"""The standard streams, and errors as one line each."""

import io
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar

from tqdm import tqdm

from spades_desktop.engine import SHIPPED_RULES, Rules
from spades_desktop.formats.reading import Unreadable, shortened
from spades_desktop.formats.rules import load_rules
from spades_desktop.text.catalogue import language, switch_to

RULES_CHOICES = f"{', '.join(SHIPPED_RULES)} or a JSON file of rules"

_T = TypeVar("_T")


class Failure(Exception):
    """A command cannot go on. The message is the whole line for standard error."""


def prepare_streams() -> None:
    """Makes printing safe in a windowed build, and on a console that lacks some letters."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def speak(code: str) -> None:
    """Prints in that language, and in UTF-8, as a pipe on Windows would lack its letters."""
    switch_to(language(code))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def discard_output() -> None:
    """Sends standard output nowhere, or Python's flush at exit would fail a second time."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def plain(sentence: str) -> str:
    """The sentence with ASCII quotes and dashes, which any console and any pipe can take."""
    return sentence.translate(str.maketrans("‘’–−", "''--"))


def progress_bar(items: Iterable[_T], **options: Any) -> Iterable[_T]:
    """Passes the items on, and meanwhile shows a bar if standard error is a terminal."""
    tqdm.set_lock(RLock())  # its own is a semaphore, which Ctrl-C would leave behind
    return tqdm(items, leave=False, disable=None, **options)


def complain(message: str) -> None:
    print(shortened(message, 1000), file=sys.stderr)


def rules_named(name_or_path: str) -> Rules:
    try:
        return load_rules(name_or_path.strip())
    except Unreadable as error:
        raise Failure(f"{name_or_path}: {error} (--rules takes {RULES_CHOICES})") from None
