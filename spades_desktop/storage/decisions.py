"""What each of the player's decisions cost, for the hands that have been analysed.

They are kept under the hand's key, and not in the game's file. So they follow a game that is
copied or renamed, and a review never touches a file that a match or a sync may be writing.
"""

from typing import Annotated

import msgspec
from msgspec import Meta

from spades_desktop.coach.reasons import Aim
from spades_desktop.coach.topics import Topic
from spades_desktop.storage.entry_files import EntryFiles

_MOST_POINTS = 10**9

Points = Annotated[float, Meta(ge=-_MOST_POINTS, le=_MOST_POINTS)]  # which rules out NaN too


class StoredDecision(msgspec.Struct, frozen=True, array_like=True, gc=False):
    place: int  # among the hand's moves, looks left out
    cost: Annotated[float, Meta(ge=0, le=_MOST_POINTS)]
    aim: Aim
    is_error: bool  # the cost is large, and no luck of the sample
    best: str  # a move, in notation
    topic: Topic = Topic.TRICKS


class StoredHand(msgspec.Struct, frozen=True):
    decisions: tuple[StoredDecision, ...]
    others: Points | None = None  # what the other seats' decisions added to the player's margin
    # What a point counts for in the rating. It is stored, so that a mark once earned stays.
    weight: Annotated[float, Meta(gt=0, le=100)] = 1

    @property
    def points_lost(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def errors(self) -> list[StoredDecision]:
        return [decision for decision in self.decisions if decision.is_error]


class Decisions(EntryFiles[StoredHand]):
    """The analysed hands, filed by the first two letters of their keys to keep files small."""

    def of(self, key: str) -> StoredHand | None:
        return self.read(key[:2]).get(key)

    def note(self, key: str, hand: StoredHand) -> None:
        self.add(key[:2], key, hand)
