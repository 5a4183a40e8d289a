"""What each of the player's decisions cost, for the hands that have been analysed.

They are kept under the hand's key, like the cost of mistakes. The first letters of the key name
the file, so that no file grows large and one hand can be read without the rest.
"""

from collections.abc import Iterator
from typing import Annotated

import msgspec
from msgspec import Meta

from spades_desktop.coach.reasons import Aim
from spades_desktop.coach.topics import Topic
from spades_desktop.storage.entry_files import EntryFiles
from spades_desktop.storage.paths import Paths
from spades_desktop.storage.reports import Problem
from spades_desktop.storage.saver import Saver

_LETTERS_IN_A_NAME = 2
_MOST_POINTS = 10**9

Points = Annotated[float, Meta(ge=-_MOST_POINTS, le=_MOST_POINTS)]  # which rules out NaN too


class StoredDecision(msgspec.Struct, frozen=True, array_like=True):
    place: int  # among the hand's moves, looks left out
    cost: Annotated[float, Meta(ge=0, le=_MOST_POINTS)]
    aim: Aim
    is_error: bool  # the cost is large, and no luck of the sample
    best: str  # a move, in notation
    topic: Topic = Topic.TRICKS


class StoredHand(msgspec.Struct, frozen=True):
    decisions: tuple[StoredDecision, ...]
    others: Points | None = None  # what the other seats' decisions added to the player's margin

    @property
    def points_lost(self) -> float:
        return sum(decision.cost for decision in self.decisions)


_Hands = dict[str, StoredHand]  # by the hand's key


class Decisions:
    def __init__(self, paths: Paths, saver: Saver) -> None:
        self._files = EntryFiles(paths, paths.decisions, _Hands, saver)
        self.noted: _Hands = {}  # in this run of the app

    def of(self, key: str) -> StoredHand | None:
        """From any file of the right name, as a sync may have left several."""
        if key in self.noted:
            return self.noted[key]
        paths = reversed(self._files.find(key[:_LETTERS_IN_A_NAME]))
        return next((hands[key] for hands in map(self._files.read, paths) if key in hands), None)

    def files(self) -> Iterator[_Hands]:
        """Every hand, a file at a time. Of two with one key, the later holds."""
        yield from map(self._files.read, self._files.find())
        yield dict(self.noted)

    def note(self, key: str, hand: StoredHand) -> None:
        self.noted[key] = hand
        name = key[:_LETTERS_IN_A_NAME]
        hands = {each: self.noted[each] for each in self.noted if each.startswith(name)}
        self._files.add(f"{name}.json", hands)

    def problems(self) -> list[Problem]:
        return self._files.problems()
