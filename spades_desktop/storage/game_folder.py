"""The folder of games, as it will be once every save that is on its way has landed."""

import os
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from spades_desktop.engine import Game, replay
from spades_desktop.storage.atomic import when_free
from spades_desktop.storage.cache import read_cache, write_cache
from spades_desktop.storage.games import (
    SavedGame,
    encode_game,
    file_name_of,
    id_of,
    is_json,
    read_game,
)
from spades_desktop.storage.paths import Paths
from spades_desktop.storage.reports import News, NewsKind
from spades_desktop.storage.saver import Receipt, Saver
from spades_desktop.storage.shared_file import NO_STAMP, Stamp, stamp_of, write_or_go_beside


@dataclass(eq=False)
class _GameFile:
    """The file to which a game has been saved since it was begun or read."""

    path: Path  # the saver's thread changes it if something else takes the file
    written: bytes | None = None
    saved: SavedGame | None = None  # None once it is deleted
    receipt: Receipt | None = None

    @property
    def id(self) -> str:
        return id_of(self.path.name)

    @property
    def behind(self) -> bool:
        return not (self.receipt and self.receipt.durable)


class GameFolder:
    def __init__(self, paths: Paths, saver: Saver) -> None:
        self._folder, self._saver = paths.games, saver
        self._files: dict[tuple[str, bytes], _GameFile] = {}  # by id, and the content read
        self._waiting: list[_GameFile] = []
        self._note_of_last = paths.cache / "last-played.json"
        self.last_played = read_cache(self._note_of_last, str) or ""  # an id

    def note_last_played(self, game_id: str) -> None:
        if game_id != self.last_played:
            self.last_played = game_id
            write_cache(self._note_of_last, game_id, self._saver)

    @property
    def saved_in_this_run(self) -> set[str]:
        return {file.id for file in self._files.values()}

    def path(self, game_id: str) -> Path:
        return self._folder / file_name_of(game_id)

    def save(self, saved: SavedGame) -> Receipt:
        """Queues a save. If something else has changed the file, both versions are kept."""
        saved = replace(saved, updated=time.time())
        file = self._files.setdefault(_key(saved), _GameFile(self.path(saved.id)))
        if not saved.conceded:
            self.note_last_played(file.id)
        receipt = self._saver.submit(file, partial(self._write, file, saved))
        self._wait_for(file, saved, receipt)
        return receipt

    def delete(self, game_id: str) -> None:
        path = self.path(game_id)
        file = self._unsaved(game_id) or _GameFile(path)  # so that no waiting save revives it
        remove = partial(when_free, path, partial(path.unlink, missing_ok=True))
        self._wait_for(file, None, self._saver.submit(file, remove))

    def read(self, game_id: str) -> tuple[SavedGame, Game]:
        """A game, from its waiting save or else from its file. Raises one of ``BAD_RECORD``."""
        file = self._unsaved(game_id)
        if not (file and file.saved):
            return read_game(self.path(game_id))
        saved = replace(file.saved, id=game_id)
        self._files[_key(saved)] = file
        return saved, replay(saved.record)

    def holds(self, game_id: str) -> bool:
        file = self._unsaved(game_id)
        return file.saved is not None if file else os.path.lexists(self.path(game_id))

    def stamp(self, game_id: str) -> Stamp:
        return NO_STAMP if self._unsaved(game_id) else stamp_of(self.path(game_id))

    def stamps(self) -> Iterator[tuple[str, Stamp]]:
        """The id and the stamp of each file that is on disk now."""
        try:
            with os.scandir(self._folder) as files:
                for file in files:
                    if is_json(file.name) and not file.name.startswith("."):
                        yield id_of(file.name), stamp_of(file)
        except OSError:
            return

    def _unsaved(self, game_id: str) -> _GameFile | None:
        waiting = (file for file in reversed(self._waiting) if file.behind)
        return next((file for file in waiting if file.id == game_id), None)

    def _wait_for(self, file: _GameFile, saved: SavedGame | None, receipt: Receipt) -> None:
        file.saved, file.receipt = saved, receipt
        others = (other for other in self._waiting if other.behind and other is not file)
        self._waiting = [*others, file]

    def _write(self, file: _GameFile, saved: SavedGame) -> None:
        content = encode_game(saved)
        ours = (None, file.written, saved.source.content or None)
        path = write_or_go_beside(file.path, lambda found: content if found in ours else None)
        if path != file.path:
            self._saver.news.put(News(NewsKind.GAME_KEPT_TWICE, path.name))
            self.note_last_played(id_of(path.name))
        file.path, file.written = path, content


def _key(saved: SavedGame) -> tuple[str, bytes]:
    return saved.id, saved.source.content
