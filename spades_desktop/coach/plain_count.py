"""A hand's tricks, counted as the bidding lesson teaches."""

from spades_desktop.engine import Card, View, count_trumps

_SHORT_SPADES = 3  # each spade beyond these is a long one


def plain_count(seen: View) -> int:
    """One for each suit's top card, for its second if that has a guard, and for each long spade."""
    hand = seen.hand or ()

    def is_a_winner(card: Card) -> bool:
        above = sum(other.suit is card.suit and other > card for other in seen.rules.deck.cards)
        return above < min(2, sum(held.suit is card.suit for held in hand))

    return sum(map(is_a_winner, hand)) + max(0, count_trumps(hand) - _SHORT_SPADES)
