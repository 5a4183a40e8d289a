"""Deals that fit all that a seat knows."""

import numpy as np

from spades_desktop.bots.neural.masks import Array, card_bits, mask_of
from spades_desktop.bots.neural.positions import place_of
from spades_desktop.engine import (
    HAND_SIZE,
    Phase,
    Seat,
    View,
    clockwise,
    count_trumps,
    ruled_out,
    trumps_dealt,
    unseen_cards,
)


def sample_deals(
    seen: View, count: int, rng: np.random.Generator, odds: Array | None = None
) -> Array:
    """The cards held, ``[seat, deal]``, with every possible deal as likely as any other.

    ``odds`` is by ``[unseen card, holder]`` (left, partner, right), and makes a deal as likely
    as the product of its cards' entries. During the exchange the hands are as they were dealt.
    """
    deck, others = seen.rules.deck, clockwise(seen.seat)[1:]
    unseen, denied = unseen_cards(seen), ruled_out(seen)
    possible = [card not in denied[seat] for card in unseen for seat in others]
    weights = np.array(possible).reshape(len(unseen), len(others))
    for row, card in enumerate(unseen):
        if card in seen.passed:
            weights[row] = False, True, False
    exchanging = seen.phase is Phase.EXCHANGE
    room = [HAND_SIZE if exchanging else seen.cards_held(seat) for seat in others]
    weights = weights * (1.0 if odds is None else odds)
    trumps = count_trumps(unseen)  # they come first
    ways = _count_ways(weights, trumps, _room_after_trumps(seen, trumps, room))
    holder = _share_out(weights, ways, count, rng)

    bits, held = _unseen_bits(seen), np.empty((4, count), np.uint64)
    held[place_of(seen, seen.seat)] = mask_of(seen.hand or (), deck)
    for index, seat in enumerate(others):
        held[place_of(seen, seat)] = (bits * (holder == index)).sum(axis=0)
    return held


def odds_of_deals(seen: View, held: Array, odds: Array) -> Array:
    """How much ``sample_deals`` favours each deal under ``odds``."""
    others = held[[place_of(seen, seat) for seat in clockwise(seen.seat)[1:]]]
    holder = (others[:, None] & _unseen_bits(seen)).argmax(axis=0)
    return np.asarray(np.take_along_axis(odds, holder, axis=1).prod(axis=0))


def _unseen_bits(seen: View) -> Array:
    bits = card_bits(seen.rules.deck)
    return np.array([bits[card] for card in unseen_cards(seen)], np.uint64)[:, None]


def _room_after_trumps(seen: View, trumps: int, room: list[int]) -> Array:
    """``[a, b]``: whether the bids let the trumps leave the first two seats room for a and b."""
    first = room[0] - np.arange(room[0] + 1)[:, None]
    second = room[1] - np.arange(room[1] + 1)
    possible = np.ones((room[0] + 1, room[1] + 1), bool)
    shares = first, second, trumps - first - second
    for seat, held in zip(clockwise(seen.seat)[1:], shares, strict=True):
        fewest, most = _trumps_told(seen, seat)
        possible &= (fewest <= held) & (held <= most)
    return possible


def _trumps_told(seen: View, seat: Seat) -> tuple[int, int]:
    """The fewest and the most trumps that the seat can hold, going by its bid."""
    dealt = trumps_dealt(seen, seat)
    if dealt is None:
        return 0, HAND_SIZE
    held = dealt - count_trumps(card for player, card in seen.plays if player is seat)
    if seen.phase is not Phase.PLAY:
        return held, held
    if seat is seen.seat.partner:
        held += count_trumps(seen.passed) - count_trumps(seen.received)
        return held, held
    return held - seen.cards_to_pass(seat), held + seen.cards_to_pass(seat)


def _count_ways(weights: Array, trumps: int, room_after_trumps: Array) -> Array:
    """The ways to deal from card c on, ``[c, a + 1, b + 1]``, if two seats have room a and b."""
    cards = len(weights)
    ways = np.zeros((cards + 1, *np.add(room_after_trumps.shape, 1)))
    ways[cards, 1, 1] = 1
    for card in reversed(range(cards)):
        (first, second, third), rest = weights[card], ways[card + 1]
        if card + 1 == trumps:
            rest[1:, 1:] *= room_after_trumps
        ways[card, 1:, 1:] = first * rest[:-1, 1:] + second * rest[1:, :-1] + third * rest[1:, 1:]
    return ways


def _share_out(weights: Array, ways: Array, count: int, rng: np.random.Generator) -> Array:
    """A holder for each ``[card, deal]``.

    Giving each card to any seat with room would favour some deals. So each card's holder is drawn
    in proportion to the ``ways`` of finishing the deal from there.
    """
    cards = len(weights)
    a, b = np.full(count, ways.shape[1] - 1), np.full(count, ways.shape[2] - 1)
    holder = np.empty((cards, count), np.int8)
    for card, draw in enumerate(rng.random((cards, count))):
        point, rest = draw * ways[card, a, b], ways[card + 1]
        to_first = weights[card, 0] * rest[a - 1, b]
        to_either = to_first + weights[card, 1] * rest[a, b - 1]
        holder[card] = (point >= to_first).astype(np.int8) + (point >= to_either)
        a, b = a - (holder[card] == 0), b - (holder[card] == 1)
    return holder
