"""Seats, cards and moves as text. Letter case and spare spaces make no difference."""

from functools import lru_cache

from spades_desktop.engine import (
    Bid,
    BlindNil,
    BlindSix,
    Card,
    Deck,
    Look,
    Move,
    Nil,
    Pass,
    Play,
    Seat,
)
from spades_desktop.formats.reading import Unreadable, shortened
from spades_desktop.text.catalogue import _


def parse_seat(text: str) -> Seat:
    try:
        return Seat[text.strip().upper()]
    except KeyError:
        raise Unreadable(_('"{text}" is not a seat (N, E, S or W)', text=shortened(text))) from None


def parse_card(text: str, deck: Deck) -> Card:
    try:
        return deck.by_code[text.strip().upper().replace("10", "T")]
    except KeyError:
        raise Unreadable(
            _('"{text}" is not a card of the {deck} deck', text=shortened(text), deck=deck)
        ) from None


def parse_move(text: str, deck: Deck) -> Move:
    match text.lower().split():
        case ["play", card]:
            return Play(parse_card(card.upper(), deck))
        case ["look"]:
            return Look()
        case ["bid", "nil"]:
            return Nil()
        case ["bid", "blind"] | ["bid", "blind", "nil"]:
            return BlindNil()
        case ["bid", "blind", "6" | "six"]:
            return BlindSix()
        case ["bid", number] if number.isdecimal() and len(number) <= 3:
            return Bid(int(number))
        case ["pass", *cards]:
            return Pass(tuple(parse_card(card.upper(), deck) for card in cards))
    raise Unreadable(_('"{text}" is not a move', text=shortened(text)))


@lru_cache(maxsize=1024)  # a long record repeats the same few hundred lines
def parse_seated_move(text: str, deck: Deck) -> tuple[Seat, Move]:
    """A move with its seat first, as in ``S bid 4``."""
    seat, *words = text.split() or [""]
    return parse_seat(seat), parse_move(" ".join(words), deck)


def seated_move(seat: Seat, move: Move) -> str:
    return f"{seat.name} {move}"
