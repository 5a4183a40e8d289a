"""What the players are called in a sentence."""

from dataclasses import dataclass

from spades_desktop.engine import SEATS, Seat


@dataclass(frozen=True)
class People:
    names: tuple[str, ...]  # by seat
    you: Seat | None = None  # the reader's seat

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
