"""A hand's tricks, counted as the bidding lesson teaches."""

from spades_desktop.engine import Card, Deck, Hand, Suit, View, count_trumps, in_order

_SHORT_SPADES = 3  # each spade beyond these is a long one


def plain_count(seen: View) -> int:
    return len(counted_cards(seen.hand or (), seen.rules.deck))


def counted_cards(hand: Hand, deck: Deck) -> Hand:
    """The cards counted as tricks: each suit's top card, its guarded second, and long spades.

    >>> deck = Deck.STANDARD
    >>> counted_cards(tuple(map(deck.by_code.__getitem__, "AS QS 8S 5S KH 6H KD".split())), deck)
    (AS, QS, KH)
    """
    winners = guarded_cards(hand, deck, among_the_top=2)
    spades = [card for card in in_order(hand) if card.suit is Suit.SPADES and card not in winners]
    return in_order([*winners, *spades[: max(0, count_trumps(hand) - _SHORT_SPADES)]])


def guarded_cards(hand: Hand, deck: Deck, *, among_the_top: int) -> Hand:
    """The high cards that have enough others beside them to outlast those above."""

    def is_guarded(card: Card) -> bool:
        above = sum(other.suit is card.suit and other > card for other in deck.cards)
        return above < min(among_the_top, sum(held.suit is card.suit for held in hand))

    return tuple(filter(is_guarded, hand))
