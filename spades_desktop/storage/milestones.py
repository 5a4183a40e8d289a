"""What the kept games say of the daily deal and the ladder."""

from collections.abc import Collection, Iterable
from datetime import date
from typing import Self

from msgspec import Struct

from spades_desktop.bots.characters import Character
from spades_desktop.storage.occasions import Daily, Rung
from spades_desktop.storage.summary import Summary


class Milestones(Struct, frozen=True):
    """Small enough to be cached for the home screen's first frame."""

    days: dict[date, int] = {}  # each daily deal that was played out, with the player's margin
    beaten: frozenset[Character] = frozenset()  # on the ladder

    @classmethod
    def of(cls, games: Collection[Summary]) -> Self:
        attempts = daily_attempts(games).items()
        return cls(
            {day: game.us - game.them for day, game in attempts if game.played_out},
            frozenset(ladder_wins(games)),
        )


def daily_attempts(games: Iterable[Summary]) -> dict[date, Summary]:
    """The one that counts for each day.

    Two computers may each have had an attempt before a sync. Then it is one that is over, and of
    those the one that was begun first, as the library marks the others as assisted.
    """
    dailies = [(game.occasion.day, game) for game in games if isinstance(game.occasion, Daily)]
    dailies.sort(key=lambda each: (each[1].won is None, each[1].assisted, each[1].updated))
    return dict(reversed(dailies))


def ladder_wins(games: Iterable[Summary]) -> dict[Character, Summary]:
    """The best win on each rung: unassisted if there is one, and then by the most points."""
    wins = [(game.occasion.rival, game) for game in games if isinstance(game.occasion, Rung)]
    wins.sort(key=lambda each: (not each[1].assisted, each[1].us - each[1].them))
    return {rival: game for rival, game in wins if game.won}
