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

    Two computers may each have had an attempt before a sync. Then it is the one that ended
    first, as the other may have been finished by a player who knew the cards.
    """
    dailies = [(game.occasion.day, game) for game in games if isinstance(game.occasion, Daily)]
    dailies.sort(key=lambda each: _precedence(each[1]))
    return dict(reversed(dailies))


def _precedence(attempt: Summary) -> tuple[bool, bool, float]:
    """Of two that are under way, the library has marked the one begun later as assisted."""
    under_way = attempt.won is None
    return under_way, under_way and attempt.assisted, attempt.updated


def ladder_wins(games: Iterable[Summary]) -> dict[Character, Summary]:
    """The best win on each rung: unassisted if there is one, and then by the most points."""
    wins = [(game.occasion.rival, game) for game in games if isinstance(game.occasion, Rung)]
    wins.sort(key=lambda each: (not each[1].assisted, each[1].us - each[1].them))
    return {rival: game for rival, game in wins if game.won}
