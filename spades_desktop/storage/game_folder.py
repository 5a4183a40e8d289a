"""The folder of games, as it will be once every save that is on its way has landed."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from spades_desktop.engine import Game, replay
from spades_desktop.storage.atomic import when_free
from spades_desktop.storage.games import (
    SavedGame,
    encode_game,
    file_name_of,
    id_of,
    is_json,
    read_game,
)
from spades_desktop.storage.reports import Happening, News
from spades_desktop.storage.saver import Receipt, Saver
from spades_desktop.storage.shared_file import write_or_go_beside

Stamp = tuple[int, int]  # a file's time of change and size
NO_STAMP: Stamp = (0, -1)


@dataclass(eq=False)
class Sitting:
    """The saves of a game since it was begun or read. They all go to one file."""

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
    def __init__(self, folder: Path, saver: Saver) -> None:
        self._folder, self._saver = folder, saver
        self._sittings: dict[tuple[str, bytes], Sitting] = {}  # by id, and the content read
        self._waiting: list[Sitting] = []

    def path(self, game_id: str) -> Path:
        return self._folder / file_name_of(game_id)

    def sitting(self, saved: SavedGame) -> Sitting:
        return self._sittings.setdefault(_key(saved), Sitting(self.path(saved.id)))

    def save(self, saved: SavedGame) -> Receipt:
        sitting = self.sitting(saved)
        receipt = self._saver.submit(sitting, partial(self._write, sitting, saved))
        self._wait_for(sitting, saved, receipt)
        return receipt

    def delete(self, game_id: str) -> None:
        path = self.path(game_id)
        sitting = self._unsaved(game_id) or Sitting(path)  # so that no waiting save revives it
        remove = partial(when_free, path, partial(path.unlink, missing_ok=True))
        self._wait_for(sitting, None, self._saver.submit(sitting, remove))

    def read(self, game_id: str) -> tuple[SavedGame, Game]:
        """Raises one of ``BAD_RECORD``."""
        sitting = self._unsaved(game_id)
        if not (sitting and sitting.saved):
            return read_game(self.path(game_id))
        saved = replace(sitting.saved, id=game_id)
        self._sittings[_key(saved)] = sitting
        return saved, replay(saved.record)

    def holds(self, game_id: str) -> bool:
        sitting = self._unsaved(game_id)
        return sitting.saved is not None if sitting else os.path.lexists(self.path(game_id))

    def stamp(self, game_id: str) -> Stamp:
        return NO_STAMP if self._unsaved(game_id) else stamp_of(self.path(game_id))

    def stamps(self) -> Iterator[tuple[str, Stamp]]:
        """Of the files that are on disk now."""
        try:
            with os.scandir(self._folder) as files:
                for file in files:
                    if is_json(file.name) and not file.name.startswith("."):
                        yield id_of(file.name), stamp_of(file)
        except OSError:
            return

    def _unsaved(self, game_id: str) -> Sitting | None:
        waiting = (sitting for sitting in reversed(self._waiting) if sitting.behind)
        return next((sitting for sitting in waiting if sitting.id == game_id), None)

    def _wait_for(self, sitting: Sitting, saved: SavedGame | None, receipt: Receipt) -> None:
        sitting.saved, sitting.receipt = saved, receipt
        others = (other for other in self._waiting if other.behind and other is not sitting)
        self._waiting = [*others, sitting]

    def _write(self, sitting: Sitting, saved: SavedGame) -> None:
        content = encode_game(saved)
        ours = (None, sitting.written, saved.source.content or None)
        path = write_or_go_beside(sitting.path, lambda found: content if found in ours else None)
        if path != sitting.path:
            self._saver.news.put(News(Happening.GAME_KEPT_TWICE, path.name))
        sitting.path, sitting.written = path, content


def _key(saved: SavedGame) -> tuple[str, bytes]:
    return saved.id, saved.source.content


def stamp_of(file: Path | os.DirEntry[str]) -> Stamp:
    try:
        status = file.stat()
    except OSError:
        return NO_STAMP
    return status.st_mtime_ns, status.st_size
