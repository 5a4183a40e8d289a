"""The four players as one screen shows them: their names, faces, places and colours."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from spades_desktop.bots.characters import Character
from spades_desktop.engine import SEATS, Rules, Seat, Side, clockwise
from spades_desktop.family.screens import Player
from spades_desktop.family.seats import SeatedPerson
from spades_desktop.storage.seating import USUAL_SEAT, Seating
from spades_desktop.text.characters import NAMES
from spades_desktop.text.people import People

_TONES = ("us", "them", "third", "fourth")


@dataclass(frozen=True)
class Roster:
    seating: Seating
    seated: Mapping[Seat, SeatedPerson]
    rules: Rules
    reader: Seat | None
    away: Collection[Seat] = ()
    standing_in: Collection[Seat] = ()  # the people for whom a bot is playing

    @cached_property
    def people(self) -> People:
        bots = tuple(
            each if isinstance(each, Character) else None for each in self.seating.occupants
        )
        names = (NAMES[bot] if (bot := bots[seat]) else self.seated[seat].name for seat in SEATS)
        return People(tuple(names), self.reader, bots)

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        """The seats in the order of play, from the one at the bottom of the screen."""
        return clockwise(USUAL_SEAT if self.reader is None else self.reader)

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        return tuple(dict.fromkeys(map(self.rules.side_of, self.seats)))

    def place(self, seat: Seat) -> str:
        first, last = ("right", "left") if self.rules.anticlockwise else ("left", "right")
        return ("bottom", first, "top", last)[self.seats.index(seat)]

    def tone(self, side: Side) -> str:
        """The side's colour, which on every phone is the one that the computer's screen uses."""
        return _TONES[min(map(clockwise(USUAL_SEAT).index, side.seats))]

    def player(self, seat: Seat) -> Player:
        bot = self.people.characters[seat]
        return Player(
            seat=seat,
            place=self.place(seat),
            name=self.people.name(seat),
            portrait=bot or self.seated[seat].portrait,
            tone=self.tone(self.rules.side_of(seat)),
            bot=bot is not None or seat in self.standing_in,
            away=seat in self.away,
        )
