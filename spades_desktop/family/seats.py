"""Who has which seat at a family table. Characters fill the seats that no person has."""

import unicodedata
from dataclasses import dataclass, replace
from secrets import compare_digest

from spades_desktop.bots.characters import Character
from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import SEATS, Seat, clockwise
from spades_desktop.storage.seating import HOUND, USUAL_SEAT, Person, Seating
from spades_desktop.storage.settings import MAX_PLAYER_NAME
from spades_desktop.text import family as words
from spades_desktop.text.characters import NAMES

PORTRAITS = (HOUND, *(character.value for character in Character))


class CannotSit(ValueError):
    """A request for a seat is refused. The message tells the person why."""


@dataclass(frozen=True)
class SeatedPerson:
    """A person at the table."""

    name: str
    portrait: str
    token: str | None = None  # of a guest's browser; the host has none

    @property
    def is_host(self) -> bool:
        return self.token is None


def character_of(portrait: str) -> Character | None:
    """A portrait as the settings and the saved games hold it."""
    return None if portrait == HOUND else Character(portrait)


def tidy_name(typed: str) -> str:
    """Drops the characters that have no shape, and spare spaces."""
    letters = (each for each in typed if each.isprintable() or each.isspace())
    return " ".join(unicodedata.normalize("NFC", "".join(letters)).split())


class Seats:
    """The four seats. A host who plays has the one at the bottom of the computer's screen."""

    def __init__(self, lineup: Lineup) -> None:
        self.people: dict[Seat, SeatedPerson] = {}
        bots = (lineup.opposite, *lineup.clockwise)
        self._wanted = dict(zip(clockwise(USUAL_SEAT), bots, strict=True))  # while a seat is free

    @property
    def guests(self) -> dict[Seat, SeatedPerson]:
        return {seat: each for seat, each in sorted(self.people.items()) if not each.is_host}

    @property
    def free(self) -> list[Seat]:
        """The free seats in the order in which they are offered: people are paired up first."""
        seats = (seat for seat in clockwise(USUAL_SEAT) if seat not in self.people)
        return sorted(seats, key=lambda seat: seat.partner not in self.people)

    @property
    def bots(self) -> dict[Seat, Character]:
        """The characters in the free seats.

        One whose face or name a person has taken is replaced by another of its level.
        """
        faces = {person.portrait for person in self.people.values()}
        names = {person.name.casefold() for person in self.people.values()}
        spare = [c for c in Character if c not in faces and NAMES[c]().casefold() not in names]
        bots = {}
        for seat in sorted(self.free, key=lambda seat: (self._wanted[seat] not in spare, seat)):
            wanted = self._wanted[seat]
            bots[seat] = min(spare, key=lambda each: (each != wanted, each.level != wanted.level))
            spare.remove(bots[seat])
        return bots

    @property
    def seating(self) -> Seating:
        occupants = self.bots | {seat: _person(each) for seat, each in self.people.items()}
        return Seating(tuple(occupants[seat] for seat in SEATS))

    def seat_of(self, token: str) -> Seat | None:
        guests = self.guests.items()
        return next(
            (seat for seat, each in guests if compare_digest(each.token or "", token)), None
        )

    def sit(self, seat: Seat, token: str, name: str, portrait: str) -> None:
        """Seats a guest, or moves one who is seated. Raises ``CannotSit``."""
        name, present = tidy_name(name), self.seat_of(token)
        others = {place: each for place, each in self.people.items() if place is not present}
        if not name:
            raise CannotSit(words.NO_NAME())
        if len(name) > MAX_PLAYER_NAME:
            raise CannotSit(words.LONG_NAME(count=MAX_PLAYER_NAME))
        if seat in others:
            raise CannotSit(words.SEAT_TAKEN(name=others[seat].name))
        if any(each.name.casefold() == name.casefold() for each in others.values()):
            raise CannotSit(words.NAME_TAKEN(name=name))
        if portrait not in PORTRAITS or any(each.portrait == portrait for each in others.values()):
            raise CannotSit(words.PORTRAIT_TAKEN())
        self.people = others | {seat: SeatedPerson(name, portrait, token)}

    def seat_host(self, host: SeatedPerson) -> None:
        """Seats the host. A guest who is in that seat moves to a free one, which must exist."""
        if USUAL_SEAT in self.guests:
            self.swap(USUAL_SEAT, self.free[0])
        self.people[USUAL_SEAT] = host

    def prefer(self, seat: Seat, character: Character) -> None:
        """Names the character that is to have the seat while no person does."""
        self._wanted[seat] = character

    def vacate(self, seat: Seat) -> None:
        self.people.pop(seat, None)

    def hand_over(self, seat: Seat, token: str) -> None:
        """Gives a guest's seat to another browser, unless that has one already."""
        if self.seat_of(token) is None:
            self.people[seat] = replace(self.people[seat], token=token)

    def swap(self, one: Seat, other: Seat) -> None:
        """Swaps two players, and turns the table if that has moved the host from the bottom."""
        self._move({seat: {one: other, other: one}.get(seat, seat) for seat in SEATS})
        host = next((seat for seat, each in self.people.items() if each.is_host), USUAL_SEAT)
        self._move(dict(zip(clockwise(host), clockwise(USUAL_SEAT), strict=True)))

    def next_level(self, seat: Seat) -> None:
        """Seats a character of the next level, or after the strongest one of the weakest."""
        levels, present = list(Level), self.bots
        level = levels[(levels.index(present[seat].level) + 1) % len(levels)]
        choices = [each for each in Character if each.level is level]
        self._wanted[seat] = min(choices, key=lambda each: each in present.values())

    def _move(self, to: dict[Seat, Seat]) -> None:
        self.people = {to[seat]: each for seat, each in self.people.items()}
        self._wanted = {to[seat]: each for seat, each in self._wanted.items()}


def _person(person: SeatedPerson) -> Person:
    return Person() if person.is_host else Person(True, person.name, character_of(person.portrait))
