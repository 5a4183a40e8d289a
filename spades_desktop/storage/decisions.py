"""What each of the player's decisions cost, for the hands that have been analysed.

They are kept under the hand's key, like the cost of mistakes. The first letters of the key name
the file, so that no file grows large and one hand can be read without the rest.
"""

from functools import partial
from pathlib import Path

import msgspec

from spades_desktop.coach.reasons import Aim
from spades_desktop.formats.reading import Unreadable, convert, read_json
from spades_desktop.storage.reports import Problem
from spades_desktop.storage.saver import Saver
from spades_desktop.storage.shared_file import add_entries

_LETTERS_IN_A_NAME = 2


class StoredDecision(msgspec.Struct, frozen=True, array_like=True):
    place: int  # among the hand's moves, looks left out
    cost: float  # in points
    aim: Aim
    is_error: bool  # the cost is large, and no luck of the sample
    best: str  # a move, in notation


class StoredHand(msgspec.Struct, frozen=True):
    decisions: tuple[StoredDecision, ...]
    others: float | None = None  # what the other seats' decisions added to the player's margin

    @property
    def points_lost(self) -> float:
        return sum(decision.cost for decision in self.decisions)


_Hands = dict[str, StoredHand]  # by the hand's key


class Decisions:
    def __init__(self, folder: Path, saver: Saver) -> None:
        self._folder, self._saver = folder, saver
        self._noted: _Hands = {}
        self._skipped: dict[Path, Problem] = {}

    def of(self, key: str) -> StoredHand | None:
        return self._noted.get(key) or self._read(key[:_LETTERS_IN_A_NAME]).get(key)

    def note(self, key: str, hand: StoredHand) -> None:
        self._noted[key] = hand
        name = key[:_LETTERS_IN_A_NAME]
        hands = {each: self._noted[each] for each in self._noted if each.startswith(name)}
        path = self._folder / f"{name}.json"
        self._saver.submit(path, partial(add_entries, path, hands, _Hands))

    def problems(self) -> list[Problem]:
        return list(self._skipped.values())

    def _read(self, name: str) -> _Hands:
        """Every file of that name, as a sync may have left several."""
        hands: _Hands = {}
        for path in sorted(self._folder.glob(f"{name}*.json")):
            try:
                hands |= convert(read_json(path), _Hands)
            except Unreadable as error:
                place = "/".join(path.parts[-3:])
                self._skipped[path] = Problem(place, error)
        return hands
