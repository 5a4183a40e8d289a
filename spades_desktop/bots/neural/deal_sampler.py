"""Deals that fit all that a seat knows."""

import numpy as np

from spades_desktop.bots.neural.masks import Array, card_bits, mask_of
from spades_desktop.bots.neural.positions import place_of
from spades_desktop.engine import HAND_SIZE, Phase, View, clockwise, unseen_cards, voids


def sample_deals(
    seen: View, count: int, rng: np.random.Generator, odds: Array | None = None
) -> Array:
    """The cards held, ``[seat, deal]``, with every possible deal as likely as any other.

    ``odds`` is by ``[unseen card, holder]`` (left, partner, right), and makes a deal as likely
    as the product of its cards' entries. During the exchange the hands are as they were dealt.
    """
    deck, others = seen.rules.deck, clockwise(seen.seat)[1:]
    unseen, lacking = unseen_cards(seen), voids(seen)
    weights = np.array([[card.suit not in lacking[seat] for seat in others] for card in unseen])
    for row, card in enumerate(unseen):
        if card in seen.passed:
            weights[row] = False, True, False
    exchanging = seen.phase is Phase.EXCHANGE
    room = [HAND_SIZE if exchanging else seen.cards_held(seat) for seat in others]
    holder = _share_out(weights * (1.0 if odds is None else odds), room, count, rng)

    bits = np.array([card_bits(deck)[card] for card in unseen], np.uint64)[:, None]
    held = np.empty((4, count), np.uint64)
    held[place_of(seen, seen.seat)] = mask_of(seen.hand or (), deck)
    for index, seat in enumerate(others):
        held[place_of(seen, seat)] = (bits * (holder == index)).sum(axis=0)
    return held


def _share_out(weights: Array, room: list[int], count: int, rng: np.random.Generator) -> Array:
    """A holder for each ``[card, deal]``.

    Giving each card to any seat with room would favour some deals. So first count the ways of
    finishing from every point, and then draw each card's holder in proportion to them.
    """
    cards = len(weights)
    # ways[c, a + 1, b + 1]: for cards c onward, where the first two seats have room for a and b.
    ways = np.zeros((cards + 1, room[0] + 2, room[1] + 2))
    ways[cards, 1, 1] = 1
    for card in reversed(range(cards)):
        (first, second, third), rest = weights[card], ways[card + 1]
        ways[card, 1:, 1:] = first * rest[:-1, 1:] + second * rest[1:, :-1] + third * rest[1:, 1:]
    a, b = np.full(count, room[0] + 1), np.full(count, room[1] + 1)
    holder = np.empty((cards, count), np.int8)
    for card, draw in enumerate(rng.random((cards, count))):
        point, rest = draw * ways[card, a, b], ways[card + 1]
        to_first = weights[card, 0] * rest[a - 1, b]
        to_either = to_first + weights[card, 1] * rest[a, b - 1]
        holder[card] = (point >= to_first).astype(np.int8) + (point >= to_either)
        a, b = a - (holder[card] == 0), b - (holder[card] == 1)
    return holder
