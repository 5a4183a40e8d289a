"""What the players are called in a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from spades_desktop.bots.characters import Character
from spades_desktop.engine import SEATS, Rules, Seat, Side, Team, clockwise
from spades_desktop.storage.seating import HOUND, Person, Seating
from spades_desktop.text.catalogue import Message, _, listed
from spades_desktop.text.characters import NAMES


@dataclass(frozen=True)
class People:
    names: tuple[str | Message, ...]  # by seat
    you: Seat | None = None  # the reader's seat
    characters: tuple[Character | None, ...] = (None,) * len(SEATS)  # by seat
    guest_portraits: tuple[str | None, ...] = (None,) * len(SEATS)  # by seat

    @classmethod
    def around(cls, you: Seat, typed: Sequence[str | None], bots: Sequence[Character]) -> Self:
        """The reader and three bots, each by the name typed for it or else by its usual one.

        ``typed`` goes clockwise from the reader, and ``bots`` from the seat on the reader's left.
        """
        usual, characters = (Message("You"), *(NAMES[bot] for bot in bots)), (None, *bots)
        places = [clockwise(you).index(seat) for seat in SEATS]
        names = tuple(typed[place] or usual[place] for place in places)
        return cls(names, you, tuple(characters[place] for place in places))

    def with_stand_in(self, character: Character) -> Self:
        """The same table with a character in the reader's seat, who is spoken of by name."""
        names = tuple(NAMES[character] if seat is self.you else self.names[seat] for seat in SEATS)
        seated = tuple(character if seat is self.you else self.characters[seat] for seat in SEATS)
        return replace(self, names=names, characters=seated)

    def is_reader(self, seat: Seat) -> bool:
        return seat is self.you and not (self.characters[seat] or self.guest_portraits[seat])

    def sides(self, rules: Rules) -> tuple[Side, ...]:
        """The sides, clockwise from the reader's."""
        return tuple(dict.fromkeys(map(rules.side_of, clockwise(self.you or Seat.N))))

    def is_yours(self, side: Side | None) -> bool:
        return side is not None and self.you in side.seats

    def side_name(self, side: Side) -> str:
        if isinstance(side, Team) and self.you is not None and not self.guest_portraits[self.you]:
            return _("Us") if self.is_yours(side) else _("Them")
        return listed(map(self.who, side.seats))

    def name(self, seat: Seat) -> str:
        return str(self.names[seat])

    def who(self, seat: Seat) -> str:
        """The name for a list or a caption, where the reader is "You"."""
        return _("You") if self.is_reader(seat) else self.name(seat)

    def about(
        self, seat: Seat, to_you: str | Message, of_another: str | Message, /, **blanks: object
    ) -> str:
        """Translates one of two whole sentences. The second has the seat's ``{name}``.

        >>> People(COMPASS.names, Seat.S).about(Seat.N, "You lead.", "{name} leads.")
        'North leads.'
        """
        sentence = to_you if self.is_reader(seat) else of_another
        message = Message(sentence) if isinstance(sentence, str) else sentence
        return message(name=self.name(seat), **blanks)


def people_in(seating: Seating) -> People:
    """The players by their own names. After a shared screen, a guest has the reader's seat."""

    def row(each: Person | Character) -> tuple[str | Message, Character | None, str | None]:
        if isinstance(each, Character):
            return NAMES[each], each, None
        if each.guest:
            return each.name, None, each.portrait or HOUND
        return Message("You"), None, None

    names, bots, portraits = zip(*map(row, seating.occupants), strict=True)
    return People(names, seating.own_seat, bots, portraits)


class BySide(NamedTuple):
    """Three whole sentences: of the reader's side, of the other team, and of one ``{name}``."""

    yours: str
    theirs: str
    named: str

    def of(self, side: Side, people: People, **blanks: object) -> str:
        """Translates the sentence that fits the side."""
        if isinstance(side, Seat):
            return people.about(side, self.yours, self.named, **blanks)
        return Message(self.yours if people.is_yours(side) else self.theirs)(**blanks)


COMPASS = People((Message("North"), Message("East"), Message("South"), Message("West")))
