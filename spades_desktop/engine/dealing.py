"""Deals made from a game's number alone, so that anyone can check them."""

from hashlib import sha256

from spades_desktop.engine.cards import HAND_SIZE, Card, Deck, in_order
from spades_desktop.engine.seats import SEATS, Seat

Deal = tuple[tuple[Card, ...], ...]  # by seat


def shuffled_deal(deck: Deck, seed: int, hand_number: int) -> Deal:
    """Order the cards by the SHA-256 of ``seed/hand/card``; North takes the first 13, and so on."""
    cards = sorted(deck.cards, key=lambda card: _digest(f"{seed}/{hand_number}/{card.code}"))
    return tuple(in_order(cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in SEATS)


def first_dealer(seed: int) -> Seat:
    return SEATS[_digest(f"{seed}/dealer")[0] % len(SEATS)]


def _digest(text: str) -> bytes:
    return sha256(text.encode()).digest()
