"""Who fills each seat of a match, and from which seat it is watched."""

from dataclasses import dataclass, replace
from typing import Self

from spades_desktop.bots.levels import Level
from spades_desktop.engine import SEATS, Seat
from spades_desktop.play.lessons import Lesson
from spades_desktop.storage import SavedGame


@dataclass(frozen=True)
class Person:
    """Is asked for each move."""


@dataclass(frozen=True)
class Bot:
    level: Level


@dataclass(frozen=True)
class Script:
    """Makes a lesson's moves and, once they run out, those of a bot."""

    lesson: Lesson
    level: Level


Occupant = Person | Bot | Script


@dataclass(frozen=True)
class Seating:
    occupants: tuple[Occupant, ...]  # by seat
    watcher: Seat  # nothing is shown that this seat may not know

    @classmethod
    def around(cls, person: Seat, saved: SavedGame) -> Self:
        """One person, and bots of the game's levels."""
        partner = saved.record.rules.partner_of(person)

        def occupant(seat: Seat) -> Occupant:
            if seat is person:
                return Person()
            return Bot(saved.partner if seat is partner else saved.opponents)

        return cls(tuple(map(occupant, SEATS)), person)

    def following(self, lesson: Lesson) -> Self:
        """With the lesson's script in place of each bot."""
        occupants = (
            Script(lesson, each.level) if isinstance(each, Bot) else each for each in self.occupants
        )
        return replace(self, occupants=tuple(occupants))
