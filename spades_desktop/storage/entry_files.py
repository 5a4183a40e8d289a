"""Files of progress: JSON objects that are only ever added to, so that a sync's copies join up."""

import json
from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from spades_desktop.formats.reading import Unreadable, convert, parse_json, read_json, shortened
from spades_desktop.storage.paths import Paths
from spades_desktop.storage.reports import BadValue, Problem
from spades_desktop.storage.saver import Receipt, Saver
from spades_desktop.storage.shared_file import Stamp, stamp_of, write_or_go_beside

_T = TypeVar("_T")


class EntryFiles(Generic[_T]):
    """A folder of such files. A name stands for ``NAME.json`` and its copies, ``NAME*.json``."""

    def __init__(self, paths: Paths, folder: str, kind: Any, saver: Saver) -> None:
        self._games, self._folder = paths.games, paths.games / folder
        self._kind, self._saver = kind, saver
        self._entries: dict[str, dict[str, _T]] = defaultdict(dict)  # these are all by name
        self._unwritten: dict[str, dict[str, _T]] = defaultdict(dict)
        self._stamps: dict[str, dict[Path, Stamp]] = {}
        self._problems: dict[str, list[Problem]] = {}
        self._up_to_date: set[str] = set()
        self._listing: list[Path] | None = None

    def look_again(self) -> None:
        """Makes the next ``read`` of each name check the folder, as a sync may have changed it."""
        self._up_to_date, self._listing = set(), None

    def read(self, name: str) -> Mapping[str, _T]:
        """The entries of a file and its copies. Where they differ, the original decides."""
        if name not in self._up_to_date:
            self._up_to_date.add(name)
            self._read_if_changed(name)
        return self._entries[name]

    def add(self, name: str, key: str, value: _T) -> Receipt:
        self._entries[name][key] = self._unwritten[name][key] = value
        return self._saver.submit((self, name), partial(self._write, name))

    def problems(self) -> list[Problem]:
        for name in [name for name, problems in self._problems.items() if problems]:
            self.read(name)
        return [problem for problems in self._problems.values() for problem in problems]

    def _read_if_changed(self, name: str) -> None:
        if self._listing is None:
            self._listing = sorted(self._folder.glob("*.json"), key=lambda p: (-len(p.name), p))
        stamps = {path: stamp_of(path) for path in self._listing if path.name.startswith(name)}
        if stamps == self._stamps.get(name) and not self._problems[name]:
            return
        self._stamps[name], self._problems[name] = stamps, []
        unwritten = dict(self._unwritten[name])
        for path in stamps:
            self._entries[name] |= self._read_file(path, self._problems[name])
        self._entries[name] |= unwritten

    def _read_file(self, path: Path, problems: list[Problem]) -> dict[str, _T]:
        """The entries that can be read. Each of the others is added to ``problems``."""
        file, entries = path.relative_to(self._games).as_posix(), {}
        try:
            values = convert(read_json(path), dict[str, Any])
        except Unreadable as error:
            problems.append(Problem(file, error.with_traceback(None)))
            return {}
        for key, value in values.items():
            try:
                entries[key] = convert(value, self._kind)
            except Unreadable as error:
                problems.append(Problem(file, BadValue((shortened(key),), str(error))))
        return entries

    def _write(self, name: str) -> None:
        """Adds the new entries to the file as it is now, and puts back any that a sync dropped."""
        known, new = dict(self._entries[name]), dict(self._unwritten[name])

        def revise(found: bytes | None) -> bytes | None:
            try:
                stored = {} if found is None else convert(parse_json(found), dict[str, Any])
            except Unreadable:
                return None
            # Unlike msgspec, json can write back half of a surrogate pair.
            joined = json.dumps(
                known | stored | new, default=msgspec.to_builtins, separators=(",", ":")
            )
            return joined.encode()

        write_or_go_beside(self._folder / f"{name}.json", revise)
        for key, value in new.items():
            if self._unwritten[name][key] is value:
                del self._unwritten[name][key]
