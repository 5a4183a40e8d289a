"""What the players are called in a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from spades_desktop.bots.characters import Character
from spades_desktop.engine import SEATS, Rules, Seat, Side, Team, clockwise
from spades_desktop.text.catalogue import Message
from spades_desktop.text.characters import NAMES


@dataclass(frozen=True)
class People:
    names: tuple[str, ...]  # by seat
    you: Seat | None = None  # the reader's seat
    characters: tuple[Character | None, ...] = (None,) * len(SEATS)  # by seat

    @classmethod
    def around(cls, you: Seat, typed: Sequence[str | None], bots: Sequence[Character]) -> Self:
        """Both go clockwise: ``typed`` from the reader, and ``bots`` from the seat on the left.

        A bot without a typed name goes by its character's.
        """
        usual = ("You", *(NAMES[bot] for bot in bots))
        names = dict(zip(clockwise(you), zip(typed, usual, strict=True), strict=True))
        characters = dict(zip(clockwise(you), (None, *bots), strict=True))
        return cls(
            tuple(names[seat][0] or names[seat][1] for seat in SEATS),
            you,
            tuple(characters[seat] for seat in SEATS),
        )

    def with_stand_in(self, character: Character) -> Self:
        """The character has the reader's seat, and is spoken of by name."""
        names = tuple(NAMES[character] if seat is self.you else self.names[seat] for seat in SEATS)
        seated = tuple(character if seat is self.you else self.characters[seat] for seat in SEATS)
        return replace(self, names=names, characters=seated)

    def is_reader(self, seat: Seat) -> bool:
        return seat is self.you and self.characters[seat] is None

    def sides(self, rules: Rules) -> tuple[Side, ...]:
        """The reader's first, and then clockwise."""
        return tuple(dict.fromkeys(map(rules.side_of, clockwise(self.you or Seat.N))))

    def is_yours(self, side: Side | None) -> bool:
        return side is not None and self.you in side.seats

    def side_name(self, side: Side) -> str:
        if isinstance(side, Team):
            return "Us" if self.is_yours(side) else "Them"
        return self.who(side)

    def name(self, seat: Seat) -> str:
        return self.names[seat]

    def who(self, seat: Seat) -> str:
        """As it stands in a list or a caption."""
        return "You" if self.is_reader(seat) else self.names[seat]

    def about(
        self, seat: Seat, to_you: str | Message, of_another: str | Message, /, **blanks: object
    ) -> str:
        """Translates one of two whole sentences. The second has the seat's ``{name}``.

        >>> People(COMPASS.names, Seat.S).about(Seat.N, "You lead.", "{name} leads.")
        'North leads.'
        """
        sentence = to_you if self.is_reader(seat) else of_another
        message = Message(sentence) if isinstance(sentence, str) else sentence
        return message(name=self.names[seat], **blanks)


COMPASS = People(tuple(seat.title for seat in SEATS))
