"""What the player's errors have lately cost, by topic."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from spades_desktop.coach.topics import Topic
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import Store
from spades_desktop.storage.decisions import StoredHand

RECENT_HANDS = 200  # that the statistics and the drills look back over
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


def recent_losses(store: Store, games: Sequence[Summary]) -> Losses:
    """The losses in the latest analysed hands of ``games``, of which the latest comes first."""
    hands = (store.decisions.of(key) for game in games for key in reversed(game.hand_keys))
    return losses_in(list(islice(filter(None, hands), RECENT_HANDS)))


def losses_in(hands: Sequence[StoredHand]) -> Losses:
    errors = [error for hand in hands for error in hand.errors]
    counts = Counter(error.topic for error in errors)
    points = {
        topic: sum(error.cost for error in errors if error.topic is topic) / len(hands)
        for topic in counts
    }
    return Losses(len(hands), points, counts)
