"""A folder of JSON objects that are only ever added to, so that a sync's copies can be joined."""

from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from spades_desktop.formats.reading import Unreadable, convert, read_json
from spades_desktop.storage.paths import Paths
from spades_desktop.storage.reports import Problem
from spades_desktop.storage.saver import Receipt, Saver
from spades_desktop.storage.shared_file import add_entries

_T = TypeVar("_T")


class EntryFiles(Generic[_T]):
    def __init__(self, paths: Paths, folder: Path, kind: type[dict[str, _T]], saver: Saver) -> None:
        self._games, self._folder, self._kind, self._saver = paths.games, folder, kind, saver
        self._skipped: dict[Path, Problem] = {}

    def find(self, prefix: str = "") -> list[Path]:
        """The files whose names begin so, in order. A sync may have left several for one."""
        found = sorted(self._folder.glob(f"{prefix or '[!.]'}*.json"))
        for path in self._skipped.keys() - found:
            if path.name.startswith(prefix):
                del self._skipped[path]
        return found

    def read(self, path: Path) -> dict[str, _T]:
        """One that cannot be read has no entries, and is among the ``problems``."""
        try:
            entries = convert(read_json(path), self._kind)
        except Unreadable as error:
            self._skipped[path] = Problem(path.relative_to(self._games).as_posix(), error)
            return {}
        self._skipped.pop(path, None)
        return entries

    def add(self, file_name: str, entries: dict[str, _T]) -> Receipt:
        """It replaces an addition that still waits, so ``entries`` must hold those too."""
        path = self._folder / file_name
        return self._saver.submit(path, partial(add_entries, path, entries, self._kind))

    def problems(self) -> list[Problem]:
        return list(self._skipped.values())
