"""Who fills each seat of a match, and from which seat it is watched."""

from dataclasses import dataclass, replace
from typing import Self

from spades_desktop.bots.characters import Character
from spades_desktop.engine import SEATS, Seat, clockwise
from spades_desktop.play.lessons import Lesson
from spades_desktop.storage import SavedGame


@dataclass(frozen=True)
class Person:
    """Is asked for each move."""


@dataclass(frozen=True)
class Bot:
    character: Character


@dataclass(frozen=True)
class Script:
    """Makes a lesson's moves and, once they run out, those of a bot."""

    lesson: Lesson
    character: Character


Occupant = Person | Bot | Script


@dataclass(frozen=True)
class Seating:
    occupants: tuple[Occupant, ...]  # by seat
    watcher: Seat  # nothing is shown that this seat may not know

    @classmethod
    def around(cls, person: Seat, saved: SavedGame) -> Self:
        """One person, and the game's characters."""
        bots = dict(zip(clockwise(person)[1:], map(Bot, saved.lineup.clockwise), strict=True))
        return cls(tuple(bots.get(seat, Person()) for seat in SEATS), person)

    def following(self, lesson: Lesson) -> Self:
        """With the lesson's script in place of each bot."""
        occupants = (
            Script(lesson, each.character) if isinstance(each, Bot) else each
            for each in self.occupants
        )
        return replace(self, occupants=tuple(occupants))
