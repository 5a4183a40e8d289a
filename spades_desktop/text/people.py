"""What the players are called in a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from spades_desktop.engine import SEATS, Rules, Seat, Side, Team, clockwise


@dataclass(frozen=True)
class People:
    names: tuple[str, ...]  # by seat
    you: Seat | None = None  # the reader's seat

    @classmethod
    def around(cls, you: Seat, typed: Sequence[str | None]) -> Self:
        """``typed`` go clockwise from the reader. A seat without one has its compass name."""
        names = dict(zip(clockwise(you), typed, strict=True))
        return cls(tuple(names[seat] or seat.title for seat in SEATS), you)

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
        return "You" if seat is self.you else self.names[seat]

    def about(self, seat: Seat, to_you: str, of_another: str, /, **details: object) -> str:
        """One of two whole sentences. The second has the seat's ``{name}``.

        >>> People(COMPASS.names, Seat.S).about(Seat.N, "You lead.", "{name} leads.")
        'North leads.'
        """
        sentence = to_you if seat is self.you else of_another
        return sentence.format(name=self.names[seat], **details)


COMPASS = People(tuple(seat.title for seat in SEATS))
