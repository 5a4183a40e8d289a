"""Who sits in each seat of a game."""

from dataclasses import dataclass
from typing import Self

from spades_desktop.bots.characters import Character
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import SEATS, Seat, clockwise

HOUND = "hound"  # the one portrait that is no character's
USUAL_SEAT = Seat.S  # where this computer's player sits in a new game


@dataclass(frozen=True)
class Person:
    """This computer's player, whose name and portrait are in the settings, or else a guest."""

    guest: bool = False
    name: str = ""
    portrait: Character | None = None


@dataclass(frozen=True)
class Seating:
    occupants: tuple[Person | Character, ...]  # by seat

    @classmethod
    def alone(cls, lineup: Lineup, seat: Seat = USUAL_SEAT) -> Self:
        """One person, with three characters round the table."""
        bots = dict(zip(clockwise(seat)[1:], lineup.clockwise, strict=True))
        return cls(tuple(bots.get(each, Person()) for each in SEATS))

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in SEATS if isinstance(self.occupants[seat], Person)]

    @property
    def has_guests(self) -> bool:
        return any(isinstance(each, Person) and each.guest for each in self.occupants)

    @property
    def only_guests(self) -> bool:
        """Whether this computer was a shared screen, at which nobody played."""
        return Person() not in self.occupants

    @property
    def own_seat(self) -> Seat:
        """The seat that is reviewed: that of this computer's player, or else the first guest's."""
        if not self.only_guests:
            return SEATS[self.occupants.index(Person())]
        return next((seat for seat in clockwise(USUAL_SEAT) if seat in self.people), USUAL_SEAT)

    @property
    def lineup(self) -> Lineup:
        """The characters round ``own_seat``. Where a guest sits, a spare one stands in."""
        spare = (each for each in reversed(Character) if each not in self.occupants)
        others = (self.occupants[seat] for seat in clockwise(self.own_seat)[1:])
        return Lineup(*(next(spare) if isinstance(each, Person) else each for each in others))
