"""What the player's errors have lately cost, by topic."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from spades_desktop.coach.topics import Topic
from spades_desktop.play.statistics import PointsLost
from spades_desktop.storage import Store, Summary
from spades_desktop.storage.recent_errors import RECENT_HANDS, Errors

_FEWEST_ERRORS = 3  # one bad hand is no weakness


@dataclass(frozen=True)
class Losses:
    hands: int
    points: dict[Topic, float]  # a hand, for each topic that has an error
    errors: Counter[Topic]

    @property
    def weakest(self) -> Topic | None:
        costliest = max(self.points, key=self.points.__getitem__, default=None)
        return costliest if costliest and self.errors[costliest] >= _FEWEST_ERRORS else None


def recent_losses(store: Store, games: Sequence[Summary], points_lost: PointsLost) -> Losses:
    """In the latest analysed hands of ``games``, of which the latest comes first."""
    keys = store.games.hand_keys() if points_lost else {}
    analysed = (
        keys[game.id][index]
        for game in games
        for index in sorted(points_lost.get(game.id, ()), reverse=True)
        if game.id in keys
    )
    return losses_in(store.errors.of(islice(analysed, RECENT_HANDS)))


def losses_in(hands: Errors) -> Losses:
    errors = [error for hand in hands.values() for error in hand]
    counts = Counter(error.topic for error in errors)
    points = {
        topic: sum(error.cost for error in errors if error.topic is topic) / len(hands)
        for topic in counts
    }
    return Losses(len(hands), points, counts)
