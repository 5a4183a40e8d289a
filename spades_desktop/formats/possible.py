"""Whether any deal leads to a view that came from outside."""

from collections import Counter
from itertools import combinations

from spades_desktop.engine import (
    HAND_SIZE,
    SEATS,
    SUITS,
    Hand,
    Suit,
    View,
    count_trumps,
    trumps_dealt,
    trumps_held,
    unseen_cards,
    voids,
)


def is_possible(seen: View) -> bool:
    """For the seat on turn, after moves that were each legal."""
    return seen.hand is None or (_own_cards_fit(seen, seen.hand) and _unseen_cards_fit(seen))


def _own_cards_fit(seen: View, hand: Hand) -> bool:
    seat, partner = seen.seat, seen.seat.partner
    played = {card: player for player, card in seen.plays}
    own = [*hand, *(card for card, player in played.items() if player is seat)]
    dealt = [card for card in (*own, *seen.passed) if card not in seen.received]
    return (
        len(hand) == seen.cards_held(seat)
        and len({*hand, *played}) == len(hand) + len(seen.plays)
        and all(card not in hand and played.get(card, partner) is partner for card in seen.passed)
        and all(card in own for card in seen.received)
        and trumps_dealt(seen, seat) in (None, count_trumps(dealt))
        and bool(seen.legal)  # a seat that must lead the lowest club has to hold it
    )


def _unseen_cards_fit(seen: View) -> bool:
    """Place the cards whose seat is known, and see whether the rest can be shared out."""
    lacking = [set(suits) for suits in voids(seen)]
    played = Counter(seat for seat, _ in seen.plays)
    room = {seat: HAND_SIZE - played[seat] for seat in SEATS if seat is not seen.seat}
    unseen = unseen_cards(seen)
    to_share = Counter(card.suit for card in unseen)

    placed = [(seen.seat.partner, card.suit, 1) for card in seen.passed if card in unseen]
    counted = {seat: held for seat in room if (held := trumps_held(seen, seat)) is not None}
    placed += [(seat, Suit.SPADES, held) for seat, held in counted.items() if held]
    for seat, suit, count in placed:
        room[seat] -= count
        to_share[suit] -= count
        if suit in lacking[seat] or min(count, room[seat], to_share[suit]) < 0:
            return False
    for seat in counted:
        lacking[seat].add(Suit.SPADES)

    # Hall's condition: every set of suits has room with the seats that may hold one of them.
    return all(
        sum(to_share[suit] for suit in suits)
        <= sum(room[seat] for seat in room if not lacking[seat].issuperset(suits))
        for size in range(1, len(SUITS) + 1)
        for suits in combinations(SUITS, size)
    )
