"""The settings on disk. A save adds our changes to whatever the file holds by then."""

import os
from dataclasses import replace
from functools import partial
from hashlib import sha256
from itertools import islice, takewhile
from pathlib import Path

from spades_desktop.formats.reading import Unreadable, parse_json, read_json
from spades_desktop.storage.lenient import as_list
from spades_desktop.storage.reports import News, NewsKind, Problem
from spades_desktop.storage.saver import Saver
from spades_desktop.storage.settings import Settings
from spades_desktop.storage.settings_json import (
    NO_DOCUMENT,
    SettingsDocument,
    encode_settings,
    read_settings,
)
from spades_desktop.storage.settings_merge import merge
from spades_desktop.storage.shared_file import names_for, write_or_go_beside

_MERGED = "merged_files"  # digests of the numbered files that were taken in


class SettingsFile:
    """The settings' file. While that is unreadable it is left alone, and a numbered one is used."""

    def __init__(self, usual: Path, saver: Saver) -> None:
        self._usual, self._saver = usual, saver
        self._skipped: list[Problem] = []
        self._path, self._document = usual, NO_DOCUMENT  # as last read or written
        for path in names_for(usual):
            self._path = path
            try:
                if self.exists:
                    self._document = read_settings(read_json(path))
                break
            except Unreadable as error:
                self._skipped.append(Problem(path.name, error))
        self._saved = self._document.settings  # our own settings, as of the last write
        self._merged: list[str] = []

    def load(self) -> Settings:
        """The settings, with any changes saved in a numbered file that is no longer needed."""
        settings = self._saved
        later_names = islice(names_for(self._usual), len(self._skipped) + 1, None)
        for path in takewhile(os.path.lexists, later_names):
            try:
                stand_in = read_settings(read_json(path)).settings
                newer = not self._path.exists() or path.stat().st_mtime > self._path.stat().st_mtime
            except (Unreadable, OSError):
                continue
            digest = sha256(encode_settings(stand_in)).hexdigest()
            if digest not in as_list(self._document.content.get(_MERGED)):
                ours, theirs = (stand_in, settings) if newer else (settings, stand_in)
                settings = merge(Settings(), ours, theirs)
                self._merged.append(digest)
        if self._merged:
            self.save(settings)
        return settings

    @property
    def exists(self) -> bool:
        return os.path.lexists(self._path)

    def problems(self) -> list[Problem]:
        bad_values = self._document.bad_values
        return self._skipped + [Problem(self._path.name, value) for value in bad_values]

    def save(self, settings: Settings) -> None:
        self._saver.submit(self, partial(self._write, settings))

    def _write(self, settings: Settings) -> None:
        theirs, content = self._document, b""

        def revise(found: bytes | None) -> bytes | None:
            nonlocal theirs, content
            try:
                theirs = self._document if found is None else read_settings(parse_json(found))
            except Unreadable:
                return None
            merged = merge(self._saved, settings, theirs.settings)
            content = encode_settings(merged, self._with_digests(theirs))
            return content

        path = write_or_go_beside(self._path, revise)
        if path != self._path:
            self._saver.news.put(News(NewsKind.SETTINGS_MOVED, path.name))
        elif theirs.settings != self._document.settings:
            self._saver.news.put(News(NewsKind.SETTINGS_MERGED, path.name))
        self._path, self._saved = path, settings
        self._document = read_settings(parse_json(content))

    def _with_digests(self, document: SettingsDocument) -> SettingsDocument:
        known = as_list(document.content.get(_MERGED))
        if new := [digest for digest in self._merged if digest not in known]:
            return replace(document, content=document.content | {_MERGED: known + new})
        return document
