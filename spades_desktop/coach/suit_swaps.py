"""The same game with its side suits exchanged, so that a position cannot be learnt by its look."""

from dataclasses import replace
from functools import cache

from spades_desktop.engine import Card, HandRecord, Move, Pass, Play, Record, Rules, Suit, in_order

CardSwap = dict[Card, Card]

_SIDE_SUITS = "HDC"
_ORDERS = ("DCH", "CHD", "DHC", "CDH", "HCD", "HDC")  # those that change the most come first


@cache
def card_swaps(rules: Rules) -> tuple[CardSwap, ...]:
    """Each exchange of side suits that the rules cannot tell apart. The last changes nothing.

    A deck with jokers has suits of two lengths, and the low-club lead sets the clubs apart.
    """
    cards, found = rules.deck.cards, []
    for order in _ORDERS:
        suits = dict(zip(map(Suit, _SIDE_SUITS), map(Suit, order), strict=True))
        swap = {card: _in_suit(card, suits.get(card.suit)) for card in cards}
        clubs_matter = rules.low_club_leads and suits[Suit.CLUBS] is not Suit.CLUBS
        if set(swap.values()) == set(cards) and not clubs_matter:
            found.append(swap)
    return tuple(found)


def swapped_record(record: Record, swap: CardSwap) -> Record:
    hands = (
        HandRecord(
            hand.dealer,
            tuple(in_order(swap[card] for card in held) for held in hand.deal),
            tuple((seat, swapped_move(move, swap)) for seat, move in hand.moves),
        )
        for hand in record.hands
    )
    return replace(record, hands=tuple(hands))


def swapped_move(move: Move, swap: CardSwap) -> Move:
    if isinstance(move, Play):
        return Play(swap[move.card])
    if isinstance(move, Pass):
        return Pass(tuple(swap[card] for card in move.cards))
    return move


def _in_suit(card: Card, suit: Suit | None) -> Card:
    return Card(card.rank, suit, card.code[0] + suit) if suit else card
