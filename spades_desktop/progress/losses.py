"""What the player's decisions have lately cost, by topic."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from spades_desktop.coach.topics import Topic
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import Store
from spades_desktop.storage.decisions import StoredDecision

RECENT_HANDS = 200  # that the statistics and the drills look back over
_FEWEST_ERRORS = 3  # one bad hand is no weakness


class Decision(NamedTuple):
    """One of the player's decisions, and where it was made."""

    game: Summary
    hand: int  # from 0
    stored: StoredDecision


@dataclass(frozen=True)
class Losses:
    hands: int
    decisions: Sequence[Decision]  # that cost anything, the costliest first

    @cached_property
    def errors(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.stored.is_error]

    @cached_property
    def error_counts(self) -> Counter[Topic]:
        return Counter(error.stored.topic for error in self.errors)

    @cached_property
    def points(self) -> dict[Topic, float]:
        """The points lost per hand on each topic, with the costs too small to be errors."""
        points: dict[Topic, float] = {}
        for _game, _hand, stored in self.decisions:
            points[stored.topic] = points.get(stored.topic, 0) + stored.cost / self.hands
        return points

    @property
    def costliest_first(self) -> list[Topic]:
        return sorted(Topic, key=lambda topic: -self.points.get(topic, 0))

    @property
    def weakest(self) -> Topic | None:
        costliest = self.costliest_first[0]
        return costliest if self.error_counts[costliest] >= _FEWEST_ERRORS else None


def recent_losses(store: Store, games: Sequence[Summary]) -> Losses:
    """The losses in the latest analysed hands of ``games``, of which the latest comes first."""
    analysed = (
        (game, index, hand)
        for game in games
        if game.is_own
        for index in reversed(range(len(game.hand_keys)))
        if (hand := store.decisions.of(game.hand_keys[index]))
    )
    hands = list(islice(analysed, RECENT_HANDS))
    decisions = [
        Decision(game, index, stored)
        for game, index, hand in hands
        for stored in hand.decisions
        if stored.cost
    ]
    return Losses(len(hands), sorted(decisions, key=lambda decision: -decision.stored.cost))
