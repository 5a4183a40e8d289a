"""The kept games.

The files are the truth. Two caches spare reading them: a small one of the unfinished games, which
is all that the first frame waits for, and a large one of everything. A scan, done in slices
between frames, checks both against the folder.
"""

import os
import time
from collections.abc import Iterable, Iterator
from operator import attrgetter
from pathlib import Path

from msgspec import Struct

from spades_desktop.engine import Game, replay
from spades_desktop.formats.reading import MAX_BYTES, shortened
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.storage.cache import CacheFile
from spades_desktop.storage.games import SavedGame, encode_game, read_game
from spades_desktop.storage.paths import Paths
from spades_desktop.storage.saver import Receipt, Saver
from spades_desktop.storage.summary import Summary
from spades_desktop.text.refusals import word_bad_record

_Stamp = tuple[int, int]  # a file's time of change and size
_UNREAD: _Stamp = (0, -1)
_GAMES_BETWEEN_CACHE_WRITES = 500


class _Entry(Struct, frozen=True, array_like=True, gc=False):
    stamp: _Stamp = _UNREAD
    summary: Summary | None = None
    problem: str | None = None

    @property
    def may_be_unfinished(self) -> bool:
        return self.summary.won is None if self.summary else self.problem is None


class Library:
    def __init__(self, paths: Paths, saver: Saver) -> None:
        self._folder, self._saver = paths.games, saver
        self._unfinished_cache = CacheFile(
            paths.cache / "unfinished-2.json", dict[str, _Entry], saver
        )
        self._full_cache = CacheFile(paths.cache / "games-2.json", dict[str, _Entry], saver)
        self._entries = self._unfinished_cache.read()
        self._full_cache_read = False
        self._in_flight: dict[str, tuple[SavedGame | None, Receipt]] = {}  # None: being deleted
        self._scan: Iterator[None] | None = None
        self.unread = 0  # games that the scan has yet to read

    def save(self, saved: SavedGame) -> Receipt:
        if self._entries.get(saved.id) != _Entry():
            self._entries[saved.id] = _Entry()
            self._write_unfinished_cache()  # first, so that no kill leaves the game unlisted
        receipt = self._saver.write(self._path(saved.id), lambda: encode_game(saved))
        self._track(saved.id, saved, receipt)
        return receipt

    def delete(self, game_id: str) -> None:
        self._entries.pop(game_id, None)
        self._track(game_id, None, self._saver.delete(self._path(game_id)))

    def __contains__(self, game_id: str) -> bool:
        return game_id in self._entries

    def load(self, game_id: str) -> tuple[SavedGame, Game]:
        """Raises one of ``BAD_RECORD``."""
        if saved := self._not_yet_on_disk().get(game_id):
            return saved, replay(saved.record)
        return read_game(self._path(game_id))

    def summaries(self) -> list[Summary]:
        """The latest first. Complete once the scan is over."""
        return _latest_first(entry.summary for entry in self._entries.values() if entry.summary)

    def unfinished(self) -> list[Summary]:
        known = (entry.summary for entry in self._entries.values() if entry.summary)
        return _latest_first(summary for summary in known if summary.won is None)

    def problems(self) -> list[str]:
        """Each file that cannot be read, and why."""
        return sorted(entry.problem for entry in self._entries.values() if entry.problem)

    @property
    def scanning(self) -> bool:
        return self._scan is not None

    def rescan(self) -> None:
        """Bring the known unfinished games up to date now, and leave the rest to ``work``."""
        for game_id, entry in list(self._entries.items()):
            if entry.may_be_unfinished and entry.stamp != _stamp(self._path(game_id)):
                self._read(game_id)
        self._scan = self._scan_folder()

    def work(self, seconds: float) -> None:
        """Go on with the scan for about this long."""
        deadline = time.perf_counter() + seconds
        for _ in self._scan or ():
            if time.perf_counter() >= deadline:
                return
        self._scan = None

    def _scan_folder(self) -> Iterator[None]:
        if not self._full_cache_read:
            cached = self._full_cache.read().items()
            self._entries = {key: e for key, e in cached if not e.may_be_unfinished} | self._entries
            self._full_cache_read = True
            yield
        gone, changed = set(self._entries), []
        for file in _json_files(self._folder):
            game_id, stamp = file.name.removesuffix(".json"), _stamp(file)
            gone.discard(game_id)
            if game_id not in self._entries or self._entries[game_id].stamp != stamp:
                changed.append((_ends_with_a_whole_hand(Path(file)), -stamp[0], game_id))
            yield
        # Games that stop in mid-hand come first, then the newest: Continue is waiting for them.
        to_read = [*(game_id for *_, game_id in sorted(changed)), *gone]
        for done, game_id in enumerate(to_read, start=1):
            self._read(game_id)
            self.unread = len(to_read) - done
            if self.unread % _GAMES_BETWEEN_CACHE_WRITES == 0:
                self._full_cache.write(self._entries)
            yield
        self.unread = 0
        self._write_unfinished_cache()

    def _read(self, game_id: str) -> None:
        waiting = self._not_yet_on_disk()
        stamp = _UNREAD if game_id in waiting else _stamp(self._path(game_id))
        if stamp == _UNREAD and not waiting.get(game_id):
            self._entries.pop(game_id, None)
            return
        try:
            self._entries[game_id] = _Entry(stamp, Summary.of(*self.load(game_id)))
        except BAD_RECORD as error:
            # No stamp, so that every scan tries again: the cause may not lie in the file.
            self._entries[game_id] = _Entry(
                problem=f"{shortened(game_id, 80)}.json: {word_bad_record(error)}"
            )

    def _path(self, game_id: str) -> Path:
        return self._folder / f"{game_id}.json"

    def _track(self, game_id: str, saved: SavedGame | None, receipt: Receipt) -> None:
        self._in_flight = {key: job for key, job in self._in_flight.items() if not job[1].durable}
        self._in_flight[game_id] = saved, receipt

    def _not_yet_on_disk(self) -> dict[str, SavedGame | None]:
        return {key: saved for key, (saved, sent) in self._in_flight.items() if not sent.durable}

    def _write_unfinished_cache(self) -> None:
        self._unfinished_cache.write(
            {game_id: entry for game_id, entry in self._entries.items() if entry.may_be_unfinished}
        )


def _latest_first(summaries: Iterable[Summary]) -> list[Summary]:
    return sorted(summaries, key=attrgetter("updated"), reverse=True)


def _json_files(folder: Path) -> Iterator[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as files:
            yield from (f for f in files if f.name.endswith(".json") and f.name[0] != ".")
    except OSError:
        return


def _stamp(file: Path | os.DirEntry[str]) -> _Stamp:
    try:
        status = file.stat()
    except OSError:
        return _UNREAD
    return status.st_mtime_ns, status.st_size


def _ends_with_a_whole_hand(path: Path) -> bool:
    """A quick guess, which sets only the order in which games are read."""
    try:
        with path.open("rb") as file:
            text = file.read(MAX_BYTES)
    except OSError:
        return False
    return text.count(b" play ") == 52 * text.count(b'"dealer"')
