"""The kept games.

The files are the truth. Two caches spare reading them: a small one of the unfinished games, which
is all that the first frame waits for, and a large one of everything. A scan, done in slices
between frames, checks both against the folder.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter

import msgspec
from msgspec import Struct

from spades_desktop.engine import Game, Record
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.storage.cache import CacheFile
from spades_desktop.storage.copies import Copy, count_once
from spades_desktop.storage.game_folder import NO_STAMP, GameFolder, Sitting, Stamp
from spades_desktop.storage.games import SavedGame, file_name_of, id_of
from spades_desktop.storage.milestones import Milestones
from spades_desktop.storage.paths import Paths
from spades_desktop.storage.reports import BadValue, Problem
from spades_desktop.storage.saver import Receipt, Saver
from spades_desktop.storage.skim import unfinished_first
from spades_desktop.storage.summary import Summary

_GAMES_BETWEEN_CACHE_WRITES = 500
_SECONDS_THAT_CLOCKS_DIFFER = 300


class _Entry(Struct, frozen=True, array_like=True, gc=False):
    stamp: Stamp = NO_STAMP  # none, while the file has changes that are not in ``copy``
    copy: Copy | None = None
    bad_values: tuple[BadValue, ...] = ()

    @property
    def may_be_unfinished(self) -> bool:
        return self.stamp == NO_STAMP or not (self.copy and self.copy.finished)


class _AtHand(Struct):
    """The unfinished games, and the others on their deals. The milestones are of all games."""

    entries: dict[str, _Entry] = {}
    last_played: str = ""
    milestones: Milestones = Milestones()


class Library:
    def __init__(self, paths: Paths, saver: Saver, scanned: Callable[[], None]) -> None:
        """``scanned`` is called at the end of each scan."""
        self._folder, self._scanned = GameFolder(paths.games, saver), scanned
        self._small_cache = CacheFile(paths.cache / "unfinished-5.json", _AtHand, saver)
        self._full_cache = CacheFile(paths.cache / "games-5.json", dict[str, _Entry], saver)
        at_hand = self._small_cache.read() or _AtHand()
        self._entries, self._last_played = at_hand.entries, at_hand.last_played
        self.milestones = at_hand.milestones  # as of the last whole scan
        self._full_cache_read = False
        self._skipped: dict[str, Problem] = {}
        self._counted: dict[str, Summary] | None = None  # worked out when it is asked for
        self._sitting: Sitting | None = None  # the latest, until its saves have landed
        self._in_play: dict[str, Record] = {}  # as last saved under each id
        self._deleted: list[Copy] = []  # whose copies the scan may not have met yet
        self._scan: Iterator[None] | None = None
        self.unread = 0  # games that the scan has yet to read
        self.seeking_unfinished = False  # the scan may yet turn up a game to continue

    def save(self, saved: SavedGame) -> Receipt:
        """Returns at once. If something else has changed the file, both versions are kept."""
        self._in_play[saved.id] = saved.record
        sitting = self._folder.sitting(saved)
        self._expect(sitting.id, played=not saved.conceded)  # first: no kill leaves it unlisted
        self._sitting = None if saved.conceded else sitting
        return self._folder.save(saved)

    def load(self, game_id: str) -> tuple[SavedGame, Game]:
        """Raises one of ``BAD_RECORD``."""
        self._in_play.pop(game_id, None)
        saved, game = self._folder.read(game_id)
        listed = self._games().get(game_id)
        if listed and listed.assisted and not saved.assisted:
            saved = replace(saved, deals_known=True)
        return saved, game

    def delete(self, game_id: str) -> None:
        """With its stale copies. A game that is assisted because of it stays so."""
        self.catch_up()
        before = self._games()
        doomed = [game_id]
        if copy := self._entries.get(game_id, _Entry()).copy:
            stale = (other for other in self._copies() if other.summary.id not in before)
            doomed += [other.summary.id for other in stale if other.led_to(copy)]
            self._deleted.append(copy)
            self._scan = self._scan_folder()
        for each in doomed:
            self._forget(each)
            self._folder.delete(each)
        for each, summary in self._games().items():
            if each in before and before[each].assisted and not summary.assisted:
                with suppress(*BAD_RECORD):
                    self._folder.save(replace(self._folder.read(each)[0], deals_known=True))
                    self._read(each)

    def __contains__(self, game_id: str) -> bool:
        return game_id in self._entries

    def record(self, game_id: str) -> Record:
        """As it was last saved under this id, wherever it went. Raises one of ``BAD_RECORD``."""
        return self._in_play.get(game_id) or self._folder.read(game_id)[0].record

    def summaries(self) -> list[Summary]:
        """Each game once, the latest first. Complete once the scan is over."""
        return sorted(self._games().values(), key=attrgetter("updated"), reverse=True)

    def unfinished(self) -> list[Summary]:
        """The game last played comes first, and any with a date yet to come are last."""
        return sorted(
            (game for game in self._games().values() if game.won is None),
            key=lambda game: (game.id == self._last_played, _is_past(game.updated), game.updated),
            reverse=True,
        )

    def with_number(self, number: int) -> list[Summary]:
        """In the order in which they were begun."""
        games, seed = self._games(), str(number)
        copies = sorted((c for c in self._copies() if c.seed == seed), key=attrgetter("started"))
        return [games[copy.summary.id] for copy in copies if copy.summary.id in games]

    def hand_keys(self) -> dict[str, tuple[str, ...]]:
        """By id, for every file."""
        return {copy.summary.id: copy.course.hand_keys for copy in self._copies()}

    def problems(self) -> list[Problem]:
        bad_values = (
            Problem(file_name_of(game_id), value)
            for game_id, entry in self._entries.items()
            for value in entry.bad_values
        )
        return sorted([*self._skipped.values(), *bad_values], key=attrgetter("file"))

    @property
    def scanning(self) -> bool:
        return self._scan is not None

    def catch_up(self) -> None:
        """Bring the games that were known to be unfinished up to date."""
        if self._sitting:  # its saves may have moved to another file
            self._expect(self._sitting.id, played=True)
            self._sitting = self._sitting if self._sitting.behind else None
        known = [key for key, entry in self._entries.items() if entry.may_be_unfinished]
        for game_id in sorted(known, key=lambda key: key != self._last_played):
            stamp = self._entries[game_id].stamp
            if stamp == NO_STAMP or stamp != self._folder.stamp(game_id):
                self._read(game_id)

    def rescan(self) -> None:
        """Catch up now, and leave the rest of the folder to ``work``."""
        self.catch_up()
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
            cached = (self._full_cache.read() or {}).items()
            self._entries = {key: e for key, e in cached if not e.may_be_unfinished} | self._entries
            self._full_cache_read, self._counted = True, None
            yield
        gone, changed = {*self._entries, *self._skipped}, {}
        for game_id, stamp in self._folder.stamps():
            gone.discard(game_id)
            if game_id not in self._entries or self._entries[game_id].stamp != stamp:
                changed[game_id] = stamp
            yield
        for game_id in gone:
            self._read(game_id)
        newest_first = sorted(changed, key=changed.__getitem__, reverse=True)
        self.unread = len(changed)
        for next_id in self._in_reading_order(newest_first):
            if next_id:
                self._read(next_id)
                self.unread -= 1
                if self.unread % _GAMES_BETWEEN_CACHE_WRITES == 0:
                    self._full_cache.write(dict(self._entries))
            yield
        self._deleted.clear()
        self.milestones = Milestones.of(self._games().values())
        self._write_small_cache()
        self._scanned()

    def _in_reading_order(self, ids: list[str]) -> Iterator[str | None]:
        """Continue is waiting for the unfinished games. None is a chance to pause."""
        rest = dict.fromkeys(ids)
        self.seeking_unfinished = True
        for path in unfinished_first([self._folder.path(game_id) for game_id in ids]):
            if path:
                del rest[id_of(path.name)]
            yield id_of(path.name) if path else None
        self.seeking_unfinished = False
        yield from rest

    def _read(self, game_id: str) -> None:
        earlier_problem = self._skipped.get(game_id)
        self._forget(game_id)
        if not self._folder.holds(game_id):
            return
        stamp = self._folder.stamp(game_id)
        try:
            saved, game = self._folder.read(game_id)
        except BAD_RECORD as error:  # every scan tries again: the cause may not lie in the file
            same = earlier_problem and str(earlier_problem.cause) == str(error)
            problem = Problem(file_name_of(game_id), error.with_traceback(None))
            self._skipped[game_id] = earlier_problem if earlier_problem and same else problem
            return
        copy = Copy.of(saved, game)
        if game_id not in self._in_play and any(map(copy.led_to, self._deleted)):
            self._folder.delete(game_id)
            return
        self._entries[game_id] = _Entry(stamp, copy, saved.source.bad_values)
        last = self._entries.get(self._last_played, _Entry()).copy
        played_since = last and last.summary.updated < saved.updated and _is_past(saved.updated)
        if played_since and not copy.finished:  # on another computer
            self._last_played = ""

    def _forget(self, game_id: str) -> None:
        self._entries.pop(game_id, None)
        self._skipped.pop(game_id, None)
        self._counted = None

    def _expect(self, game_id: str, *, played: bool) -> None:
        """Note that a file is about to change."""
        entry = self._entries.get(game_id)
        last_played = game_id if played else self._last_played
        if not entry or entry.stamp != NO_STAMP or last_played != self._last_played:
            self._entries[game_id] = msgspec.structs.replace(entry or _Entry(), stamp=NO_STAMP)
            self._last_played = last_played
            self._write_small_cache()

    def _copies(self) -> Iterator[Copy]:
        return (entry.copy for entry in self._entries.values() if entry.copy)

    def _games(self) -> dict[str, Summary]:
        if self._counted is None:
            self._counted = count_once(self._copies())
        return self._counted

    def _write_small_cache(self) -> None:
        entries = {key: entry for key, entry in self._entries.items() if entry.may_be_unfinished}
        marks = {mark for e in entries.values() if e.copy for mark in e.copy.deal_marks}
        for key, entry in self._entries.items():
            if entry.copy and not marks.isdisjoint(entry.copy.deal_marks):
                entries[key] = entry
        self._small_cache.write(_AtHand(entries, self._last_played, self.milestones))


def _is_past(when: float) -> bool:
    return when <= time.time() + _SECONDS_THAT_CLOCKS_DIFFER
