"""What a seat can do. ``str(move)`` is its notation."""

from dataclasses import dataclass, field

from spades_desktop.engine.cards import Card, in_order
from spades_desktop.engine.rules import BLIND_SIX


@dataclass(frozen=True, slots=True)
class Look:
    """Turn the cards up, which gives up bidding blind."""

    def __str__(self) -> str:
        return "look"


@dataclass(frozen=True, slots=True)
class Bid:
    """A bid of a number, which may be a team's total (``Table.names_total``). Zero is not a nil."""

    tricks: int

    def __str__(self) -> str:
        return f"bid {self.tricks}"


@dataclass(frozen=True, slots=True)
class BlindSix(Bid):
    """A team's contract of six, which both partners call before they see their cards."""

    tricks: int = field(default=BLIND_SIX, init=False)

    def __str__(self) -> str:
        return f"bid blind {self.tricks}"


@dataclass(frozen=True, slots=True)
class Nil:
    def __str__(self) -> str:
        return "bid nil"


@dataclass(frozen=True, slots=True)
class BlindNil:
    def __str__(self) -> str:
        return "bid blind"


@dataclass(frozen=True, slots=True)
class Pass:
    """Cards for the partner, in any order. Seen from a seat that may not know them, it is empty."""

    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", in_order(self.cards))

    def __str__(self) -> str:
        return " ".join(["pass", *(card.code for card in self.cards)])


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    def __str__(self) -> str:
        return f"play {self.card.code}"


Call = Bid | Nil | BlindNil
Move = Look | Call | Pass | Play
