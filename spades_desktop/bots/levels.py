"""The four levels of bot. NumPy loads only when ``hard`` or ``expert`` is first asked."""

import zlib
from enum import StrEnum

from spades_desktop.bots.forecast import Forecast
from spades_desktop.bots.heuristic import easy_move, estimate, medium_move
from spades_desktop.engine import Move, View


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


def seed_for(view: View) -> int:
    """A seed from the position alone, as a game's number would give the deal away.

    A hint and the later review both use it, so the review never faults a hint.
    """
    return zlib.crc32(repr((view.hand, view.totals, view.moves)).encode())


def decide(level: Level, view: View, seed: int) -> Move:
    """The move of the seat on turn. The same view and seed give the same move."""
    return valued_move(level, view, seed)[0]


def valued_move(level: Level, view: View, seed: int) -> tuple[Move, dict[Move, float]]:
    """The level's move and, from ``hard`` and ``expert``, the value of each move in points."""
    if level in (Level.EASY, Level.MEDIUM):
        return easy_move(view, seed) if level is Level.EASY else medium_move(view), {}
    from spades_desktop.bots.neural import effort, players

    return players.valued_move(effort.HARD if level is Level.HARD else effort.EXPERT, view, seed)


def forecast(level: Level, view: View, seed: int) -> Forecast:
    """What the level expects of a hand that it has seen and is about to bid."""
    if level in (Level.EASY, Level.MEDIUM):
        return estimate(view)
    from spades_desktop.bots.neural import players

    return players.forecast(view, seed)
