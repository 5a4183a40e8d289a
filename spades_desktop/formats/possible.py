"""Whether any deal leads to a view that came from outside."""

from collections import Counter
from itertools import combinations

from spades_desktop.engine import (
    HAND_SIZE,
    Card,
    Hand,
    Seat,
    Suit,
    View,
    clockwise,
    count_trumps,
    ruled_out,
    trumps_dealt,
    trumps_held,
    unseen_cards,
)

# Part of a seat's hand: its trumps (True) or its other cards (False) if a bid tells how many it
# has, and otherwise the whole hand (None).
_Place = tuple[Seat, bool | None]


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
    """Whether they can be shared out among the other seats."""
    room: dict[_Place, int] = {}
    for seat in clockwise(seen.seat)[1:]:
        cards = HAND_SIZE - sum(player is seat for player, _ in seen.plays)
        if (trumps := trumps_held(seen, seat)) is None:
            room[seat, None] = cards
        else:
            room[seat, True], room[seat, False] = trumps, cards - trumps
    denied = ruled_out(seen)

    def places_for(card: Card) -> frozenset[_Place]:
        return frozenset(
            (seat, for_trumps)
            for seat, for_trumps in room
            if for_trumps in (None, card.suit is Suit.SPADES)
            and card not in denied[seat]
            and (card not in seen.passed or seat is seen.seat.partner)
        )

    # Hall's condition: every set of places has room for the cards that can go nowhere else.
    wanted = Counter(map(places_for, unseen_cards(seen)))
    return all(
        sum(count for places, count in wanted.items() if places.issubset(chosen))
        <= sum(room[place] for place in chosen)
        for size in range(len(room) + 1)
        for chosen in combinations(room, size)
    )
