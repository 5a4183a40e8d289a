"""Sets of cards as 64-bit masks.

Each suit has a lane of 16 bits, spades in the lowest, and a lane's lowest bit is the suit's best
card. So every deck looks alike, and of two cards that compete for a trick the smaller mask wins.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spades_desktop.engine import SUITS, Card, Deck, Suit

Array = NDArray[Any]

count = np.bitwise_count

LANE = 16
SUIT_MASK = {suit: 0xFFFF << LANE * index for index, suit in enumerate(SUITS)}
SPADES, CLUBS = np.uint64(SUIT_MASK[Suit.SPADES]), np.uint64(SUIT_MASK[Suit.CLUBS])
LANE_SHIFTS = np.arange(0, 4 * LANE, LANE, dtype=np.uint64)
IS_SPADES = (LANE_SHIFTS == 0)[:, None]  # by lane

# By a lane's value: its weakest card alone.
WEAKEST = ((1 << np.frexp(np.arange(1 << LANE))[1]) >> 1).astype(np.uint16)


@cache
def card_bits(deck: Deck) -> dict[Card, int]:
    return {
        card: 1 << LANE * lane + place
        for lane, suit in enumerate(SUITS)
        for place, card in enumerate(card for card in deck.cards if card.suit is suit)
    }


def mask_of(cards: Iterable[Card], deck: Deck) -> int:
    bits = card_bits(deck)
    return sum(bits[card] for card in cards)


def cards_of(mask: int, deck: Deck) -> tuple[Card, ...]:
    return tuple(card for card, bit in card_bits(deck).items() if bit & mask)


def lanes(masks: Array) -> Array:
    """Masks of shape ``[..., rows]`` split by suit, as ``[..., suit, rows]``."""
    return (masks[..., None, :] >> LANE_SHIFTS[:, None]).astype(np.uint16)


def suit_of(card: Array) -> Array:
    """The whole lane that each single card lies in."""
    return np.asarray(SPADES << (count(card - 1) // LANE * LANE))


def strongest(cards: Array) -> Array:
    strongest_alone: Array = cards & -cards
    return strongest_alone


def weakest(cards_of_one_suit: Array) -> Array:
    return WEAKEST.take(cards_of_one_suit.view(np.uint16)).view(np.uint64)


def best_cards(cards: Array, places: int) -> Array:
    """Each lane's best cards one by one, ``[place, ...]``, and zero where none is left."""
    return _one_by_one(cards, places, strongest)


def worst_cards(cards: Array, places: int) -> Array:
    return _one_by_one(cards, places, WEAKEST.take)


def _one_by_one(cards: Array, places: int, pick: Callable[[Array], Array]) -> Array:
    picked = np.empty((places, *cards.shape), cards.dtype)
    for place in range(places):
        picked[place] = card = pick(cards)
        cards = cards ^ card
    return picked


def run_tops(own: Array, live: Array) -> Array:
    """Lanes of ``own`` without the cards that touch a better one of its own, among ``live``."""
    # The carry runs over the cards that are gone, and stops at the next live one.
    next_below = ((own << 1) + ~live) & live
    tops: Array = own & ~next_below
    return tops


def run_from(top: Array, own: Array, live: Array) -> Array:
    """The lane's card ``top`` with those below it that it touches: they all do the same job."""
    next_of_others = strongest(live & ~own & -top)
    run: Array = own & (next_of_others - top)
    return run
