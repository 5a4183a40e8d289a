"""The daily deal: its table, the streak, and the player's place among the characters."""

from collections.abc import Collection, Iterable
from datetime import date
from hashlib import sha256
from itertools import count, groupby
from typing import NamedTuple

from spades_desktop.bots.characters import BY_LEVEL, Character
from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import Rules
from spades_desktop.storage import Store
from spades_desktop.storage.occasions import DAILY_RULES

FIELD_SIZE = len(Character) + 1


def today() -> date:
    """By the computer's own clock and time zone."""
    return date.today()


def daily_lineup(day: date) -> Lineup:
    """It must never change. No ``expert`` sits, as its search would magnify a rounding error."""

    def draw(character: Character) -> bytes:
        return sha256(f"daily/{day.isoformat()}/{character}".encode()).digest()

    partner = min(BY_LEVEL[Level.HARD], key=draw)
    others = {*BY_LEVEL[Level.MEDIUM], *BY_LEVEL[Level.HARD]} - {partner}
    left, right, *_ = sorted(others, key=draw)
    return Lineup(left, partner, right)


def has_a_goal(rules: Rules) -> bool:
    """The daily deal's ``win_at`` is only there to be out of reach."""
    return rules != DAILY_RULES


def streak(days: Collection[date], today: date) -> int:
    """The run of days played that takes in today or yesterday.

    Only the deals' own dates count, and never when they were played. So a day that was missed, or
    that a change of clock leapt over, can be filled in.
    """
    played, now = {day.toordinal() for day in days}, today.toordinal()
    start = now if now in played else now - 1
    if start not in played:
        return 0
    before = next(each for each in count(start, -1) if each not in played)
    after = next(each for each in count(start) if each not in played)
    return after - before - 1


def best_streak(days: Collection[date]) -> int:
    runs = groupby(day.toordinal() - index for index, day in enumerate(sorted(days)))
    return max((len(list(run)) for _, run in runs), default=0)


class Rank(NamedTuple):
    place: int  # those who are level share the better one
    shared: bool

    @classmethod
    def of(cls, margin: int, others: Iterable[int]) -> "Rank":
        """
        >>> Rank.of(50, [90, 50, 10])
        Rank(place=2, shared=True)
        """
        others = list(others)
        return cls(1 + sum(other > margin for other in others), margin in others)


def final_rank(store: Store, day: date) -> Rank | None:
    """None unless the day was played out, and all the characters' lines are stored."""
    margin = store.games.milestones.days.get(day)
    totals = None if margin is None else store.daily_lines.totals(day)
    return None if margin is None or totals is None else Rank.of(margin, totals.values())
