"""A rating, from the points that a player's decisions lose in each hand.

Each hand gets a mark, and the rating is their average, with the recent ones counting most.
"""

from collections.abc import Iterable, Iterator
from math import sqrt
from typing import NamedTuple

from spades_desktop.bots.levels import Level
from spades_desktop.engine import Rules

FLAWLESS = 2000  # the mark of a hand that loses nothing
FEWEST_HANDS = 5  # before there is a rating
HALF_LIFE = 60  # hands, after which one counts half as much
# What each level earns in the player's seat. ``python -m benchmarks.coach`` prints these.
# ``expert`` earns what ``hard`` does, as its gains are too small for the coach to be sure of.
LEVEL_RATINGS = {Level.EASY: 1360, Level.MEDIUM: 1500, Level.HARD: 1890}

# A forced bid or nil puts more points at stake, and a duty to win leaves fewer to lose.
_WEIGHTS_BY_BIDDING = {"free": 1.0, "suicide": 0.45, "whiz": 0.6, "mirror": 0.6}
_WEIGHT_ALONE, _WEIGHT_WITH_A_DUTY = 1.1, 1.75
_FOR_THE_FIRST_POINT = 150
_STANDARD_ERRORS = 2
# A few hands may be alike by chance, so their spread starts out as that of a usual player's.
_USUAL_SPREAD, _USUAL_SPREAD_HANDS = 400, 4


class Loss(NamedTuple):
    """What the player's decisions cost in one hand, and what a point of it counts for."""

    points: float
    weight: float = 1


class Rating(NamedTuple):
    value: int
    uncertainty: int  # either way, 19 times in 20
    points_lost: float  # a hand


def weight_of(rules: Rules) -> float:
    """What a point lost counts for, so that the same play earns the same mark under any rules."""
    if not rules.partners:
        return _WEIGHT_WITH_A_DUTY if rules.has_duty else _WEIGHT_ALONE
    return _WEIGHTS_BY_BIDDING[rules.bidding]


def mark_of(points_lost: float) -> float:
    """A hand's mark. The square root keeps one disaster from outweighing many good hands.

    >>> [mark_of(points) for points in (0, 4, 16, 100, 500)]
    [2000.0, 1700.0, 1400.0, 500.0, 0.0]
    """
    return max(FLAWLESS - _FOR_THE_FIRST_POINT * sqrt(max(points_lost, 0)), 0.0)


def ratings_after(losses: Iterable[Loss]) -> Iterator[Rating | None]:
    """The rating after each hand, oldest first."""
    fading = 0.5 ** (1 / HALF_LIFE)
    weight = weight_squared = marks = marks_squared = points = 0.0
    for hands, (lost, by_rules) in enumerate(losses, start=1):
        mark = mark_of(lost * by_rules)
        weight, weight_squared = fading * weight + 1, fading**2 * weight_squared + 1
        marks, marks_squared = fading * marks + mark, fading * marks_squared + mark**2
        points = fading * points + lost
        mean, as_many_as = marks / weight, weight**2 / weight_squared
        error = _standard_error(marks_squared / weight - mean**2, as_many_as)
        rating = Rating(round(mean), round(_STANDARD_ERRORS * error), points / weight)
        yield rating if hands >= FEWEST_HANDS else None


def _standard_error(variance: float, hands: float) -> float:
    squares = variance * hands + _USUAL_SPREAD**2 * _USUAL_SPREAD_HANDS
    return sqrt(squares / (hands - 1 + _USUAL_SPREAD_HANDS) / hands)
