"""The kept games.

The files are the truth, and a cache spares reading them. A scan, done in slices between frames,
checks it against the folder.
"""

import time
from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter

from msgspec import Struct, structs

from spades_desktop.engine import Game
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.play.kinds import kind_of
from spades_desktop.progress.copies import Copy, count_once, with_assisted
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import BadValue, Problem, SavedGame, Store, migrations
from spades_desktop.storage.cache import read_cache, write_cache
from spades_desktop.storage.games import file_name_of
from spades_desktop.storage.shared_file import NO_STAMP, Stamp

_GAMES_BETWEEN_CACHE_WRITES = 500
_SECONDS_THAT_CLOCKS_DIFFER = 300


class _Entry(Struct, array_like=True, gc=False):
    stamp: Stamp
    copy: Copy
    bad_values: tuple[BadValue, ...]
    # What the deals seen say of it, as of the last scan that found a change.
    repeated_hands: frozenset[int] = frozenset()
    first_attempt: bool = True


class History:
    def __init__(self, store: Store) -> None:
        self.store, self._folder = store, store.games
        self._cache = store.paths.cache / "games-6.json"
        self._entries = read_cache(self._cache, dict[str, _Entry]) or {}
        self._skipped: dict[str, Problem] = {}
        self._counted: dict[str, Summary] | None = None  # worked out when it is asked for
        self._changed = False  # since the last scan ended
        self._scan: Iterator[None] | None = None
        self.unread = 0  # games that the scan has yet to read
        self.scans = 0  # that have been finished

    def load(self, game_id: str) -> tuple[SavedGame, Game]:
        """A game, with the assisted hands of all its copies. Raises one of ``BAD_RECORD``."""
        saved, game = self._folder.read(game_id)
        if listed := self._games().get(game_id):
            saved = replace(saved, assisted_hands=saved.assisted_hands | listed.assisted_hands)
        return saved, game

    def delete(self, game_id: str) -> None:
        """Deletes a game and its stale copies. Its deals stay seen."""
        self.read_all()
        if entry := self._entries.get(game_id):
            counted = self._games()
            stale = (copy for copy in self._copies() if copy.summary.id not in counted)
            for each in [game_id, *(copy.summary.id for copy in stale if copy.led_to(entry.copy))]:
                self._forget(each)
                self._folder.delete(each)

    def summaries(self) -> list[Summary]:
        """Each game once, the latest first. Complete once the scan is over."""
        last = self._folder.last_played
        return sorted(self._games().values(), key=lambda g: (g.id == last, g.updated), reverse=True)

    def unfinished(self) -> list[Summary]:
        """The unfinished games: the one last played first, and any dated in the future last."""
        last, games = self._folder.last_played, (g for g in self.summaries() if g.won is None)
        return sorted(games, key=lambda game: game.id != last and not _is_past(game.updated))

    def with_number(self, number: int) -> list[Summary]:
        """The games with this number, beginning with the first attempt."""
        games, seed = self._games(), str(number)
        ids = (copy.summary.id for copy in self._copies() if copy.seed == seed)
        return sorted((games[i] for i in ids if i in games), key=lambda g: not g.first_attempt)

    def problems(self) -> list[Problem]:
        """Each file or value that was passed over, in the whole store."""
        bad_values = (
            Problem(file_name_of(game_id), value)
            for game_id, entry in self._entries.items()
            for value in entry.bad_values
        )
        games = sorted([*self._skipped.values(), *bad_values], key=attrgetter("file"))
        return self.store.problems() + games

    @property
    def scanning(self) -> bool:
        return self._scan is not None

    def rescan(self) -> None:
        """Reads the games that are likely to have changed now, and leaves the rest to ``work``."""
        self.store.look_again()
        unfinished = (key for key, entry in self._entries.items() if entry.copy.summary.won is None)
        likely = [self._folder.last_played, *self._folder.saved_in_this_run, *unfinished]
        for game_id in filter(None, dict.fromkeys(likely)):
            if self._differs(game_id, self._folder.stamp(game_id)):
                self._read(game_id)
        self._scan = self._scan_folder()

    def work(self, seconds: float) -> None:
        """Goes on with the scan for about this long."""
        deadline = time.perf_counter() + seconds
        for _ in self._scan or ():
            if time.perf_counter() >= deadline:
                return
        self._scan = None

    def read_all(self) -> None:
        """Scans without a pause, for what must not be done before every game is known."""
        self.rescan()
        self.work(float("inf"))

    def _scan_folder(self) -> Iterator[None]:
        gone, changed = {*self._entries, *self._skipped}, {}
        for game_id, stamp in self._folder.stamps():
            gone.discard(game_id)
            if self._differs(game_id, stamp):
                changed[game_id] = stamp
            yield
        self.unread = len(changed)
        for game_id in gone:
            self._read(game_id)
        for game_id in sorted(changed, key=changed.__getitem__, reverse=True):
            if self.unread % _GAMES_BETWEEN_CACHE_WRITES == 0:
                write_cache(self._cache, dict(self._entries), self.store.saver)
            self._read(game_id)
            self.unread -= 1
            yield
        if self._changed:
            yield from self._claim_deals()
            write_cache(self._cache, dict(self._entries), self.store.saver)
        if not self.scans:
            self._keep_earlier_costs()
        self._changed, self.scans = False, self.scans + 1

    def _claim_deals(self) -> Iterator[None]:
        """Claims the deals of the games that came from elsewhere, and notes each game's repeats."""
        seen = self.store.seen
        for entry in sorted(self._entries.values(), key=lambda entry: _precedence(entry.copy)):
            claims = entry.copy.claims
            if entry.copy.summary.exported:
                claims.mark_seen(seen)
            entry.first_attempt = claims.is_first_attempt(seen)
            entry.repeated_hands, self._counted = claims.repeated_hands(seen), None
            yield

    def _keep_earlier_costs(self) -> None:
        store, keys = self.store, {c.summary.id: c.summary.hand_keys for c in self._copies()}
        for key, cost in migrations.earlier_costs(store.paths, store.saver, keys):
            if not (key in store.earlier_costs.read("costs") or store.decisions.of(key)):
                store.earlier_costs.add("costs", key, cost)

    def _differs(self, game_id: str, stamp: Stamp) -> bool:
        entry = self._entries.get(game_id)
        return not entry or stamp == NO_STAMP or stamp != entry.stamp

    def _read(self, game_id: str) -> None:
        self._forget(game_id)
        if not self._folder.holds(game_id):
            return
        stamp = self._folder.stamp(game_id)
        try:
            saved, game = self._folder.read(game_id)
        except BAD_RECORD as error:  # every scan tries again: the cause may not lie in the file
            self._skipped[game_id] = Problem(file_name_of(game_id), error.with_traceback(None))
            return
        copy, bad_values = Copy.of(saved, game), list(saved.source.bad_values)
        kind_of(saved, bad_values)
        self._entries[game_id], self._changed = _Entry(stamp, copy, tuple(bad_values)), True
        last = self._entries.get(self._folder.last_played)
        is_later = last and last.copy.summary.updated < saved.updated and _is_past(saved.updated)
        if is_later and copy.summary.won is None:  # it was played since, on another computer
            self._folder.note_last_played(game_id)

    def _forget(self, game_id: str) -> None:
        self._skipped.pop(game_id, None)
        if self._entries.pop(game_id, None):
            self._changed = True
        self._counted = None

    def _copies(self) -> Iterator[Copy]:
        return (entry.copy for entry in self._entries.values())

    def _games(self) -> dict[str, Summary]:
        if self._counted is None:
            self._counted = {}
            for copy in count_once(self._copies()):
                entry = self._entries[copy.summary.id]
                summary = with_assisted(copy, entry.repeated_hands).summary
                self._counted[summary.id] = structs.replace(
                    summary, first_attempt=entry.first_attempt
                )
        return self._counted


def _precedence(copy: Copy) -> tuple[object, ...]:
    """Orders the games that have made no claim, as the versions that saved them counted them.

    Exports, by their mark or their usual name, come last.
    """
    game = copy.summary
    began = 0 if game.kind.duplicate else copy.started  # of two attempts, the first to end counted
    is_export = game.exported or game.id.startswith("spades-")
    return is_export, began, game.won is None, game.updated


def _is_past(when: float) -> bool:
    return when <= time.time() + _SECONDS_THAT_CLOCKS_DIFFER
