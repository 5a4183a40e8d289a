"""Writes a file that a sync, an editor or another computer may have changed meanwhile."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from spades_desktop.formats.reading import MAX_BYTES
from spades_desktop.storage.atomic import when_free, write_atomically

# From what a file holds, or None if there is none, to what it should hold, or None to leave it.
Revise = Callable[[bytes | None], bytes | None]

Stamp = tuple[int, int]  # a file's time of change and size
NO_STAMP: Stamp = (0, -1)


class _ChangedMeanwhile(Exception):
    pass


def names_for(path: Path) -> Iterator[Path]:
    """The path itself, and then numbered ones beside it, without end.

    >>> names = names_for(Path("game.json"))
    >>> [next(names).name for _ in range(3)]
    ['game.json', 'game-2.json', 'game-3.json']
    """
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def write_or_go_beside(path: Path, revise: Revise) -> Path:
    """Writes under the first name that ``revise`` accepts, and returns it. Raises ``OSError``."""
    names = names_for(path)
    path = next(names)
    while True:
        found = _content(path)
        content = revise(found)
        if content is None:
            path = next(names)
        elif len(content) > MAX_BYTES:  # it could never be read again
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        else:
            with suppress(_ChangedMeanwhile):
                write_atomically(path, content, partial(_check_unchanged, path, found))
                return path


def stamp_of(file: Path | os.DirEntry[str]) -> Stamp:
    try:
        status = file.stat()
    except OSError:
        return NO_STAMP
    return status.st_mtime_ns, status.st_size


def _check_unchanged(path: Path, found: bytes | None) -> None:
    if _content(path) != found:
        raise _ChangedMeanwhile


def _content(path: Path) -> bytes | None:
    if not os.path.lexists(path):
        return None
    if not path.is_file():  # a folder, or a link to nowhere: not ours, and not free
        return b""
    with when_free(path, lambda: path.open("rb")) as file:
        return file.read(MAX_BYTES + 1)
