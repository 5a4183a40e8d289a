"""What happened. Events are returned by ``apply``; there is no bus."""

from collections.abc import Iterable
from dataclasses import dataclass

from spades_desktop.engine.cards import Card
from spades_desktop.engine.moves import Call
from spades_desktop.engine.scoring import HandResult
from spades_desktop.engine.seats import Seat, Side
from spades_desktop.engine.tricks import Trick


@dataclass(frozen=True, slots=True)
class Dealt:
    dealer: Seat
    hand_number: int


@dataclass(frozen=True, slots=True)
class Revealed:
    """The seat's cards turn face up, for it alone."""

    seat: Seat
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class BidMade:
    seat: Seat
    call: Call


@dataclass(frozen=True, slots=True)
class Passed:
    """The seat laid cards down for its partner. To the other seats ``cards`` is empty."""

    seat: Seat
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Received:
    """The seat picked up its partner's cards. To the other seats ``cards`` is empty."""

    seat: Seat
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Played:
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class SpadesBroken:
    pass


@dataclass(frozen=True, slots=True)
class TrickWon:
    seat: Seat
    trick: Trick


@dataclass(frozen=True, slots=True)
class NilBroken:
    seat: Seat


@dataclass(frozen=True, slots=True)
class HandScored:
    result: HandResult


@dataclass(frozen=True, slots=True)
class GameWon:
    side: Side


Event = (
    Dealt
    | Revealed
    | BidMade
    | Passed
    | Received
    | Played
    | SpadesBroken
    | TrickWon
    | NilBroken
    | HandScored
    | GameWon
)


def seen_by(seat: Seat | None, events: Iterable[Event]) -> tuple[Event, ...]:
    """The events without the cards that ``seat`` may not see. With no seat, no hand is seen."""
    seen: list[Event] = []
    for event in events:
        if not isinstance(event, Revealed | Passed | Received) or event.seat is seat:
            seen.append(event)
        elif not isinstance(event, Revealed):
            seen.append(type(event)(event.seat, ()))
    return tuple(seen)
