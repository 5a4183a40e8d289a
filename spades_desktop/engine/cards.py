"""Cards and the decks."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

HAND_SIZE = 13
TEN, JACK, QUEEN, KING, ACE = 10, 11, 12, 13, 14


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


class Card(NamedTuple):
    """A card as it plays in its deck. Within a suit, the stronger card compares higher.

    ``rank`` and ``suit`` say how it plays, and ``code`` what is printed on it:

    >>> deuce = Deck.JOKERS_DEUCES.by_code["2D"]
    >>> deuce.suit.name, deuce > Deck.JOKERS_DEUCES.by_code["AS"]
    ('SPADES', True)
    """

    rank: int
    suit: Suit
    code: str

    def __repr__(self) -> str:
        return self.code


class Deck(StrEnum):
    STANDARD = "standard"
    JOKERS = "jokers"
    JOKERS_DEUCE = "jokers-deuce"
    JOKERS_DEUCES = "jokers-deuces"

    @property
    def cards(self) -> tuple[Card, ...]:
        """The deck's 52 cards, sorted as ``in_order`` sorts them."""
        return _CARDS[self]

    @property
    def by_code(self) -> dict[str, Card]:
        return _BY_CODE[self]

    @property
    def lowest_club(self) -> Card:
        return _CARDS[self][-1]


SUITS = tuple(Suit)
BIG_JOKER = Card(ACE + 4, Suit.SPADES, "BJ")
LITTLE_JOKER = Card(ACE + 3, Suit.SPADES, "LJ")
_JOKERS = (BIG_JOKER, LITTLE_JOKER)
_HIGH_2D, _HIGH_2S = Card(ACE + 2, Suit.SPADES, "2D"), Card(ACE + 1, Suit.SPADES, "2S")


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """The cards sorted as spades, hearts, diamonds and clubs, each from high to low."""
    return tuple(sorted(cards, key=lambda card: (SUITS.index(card.suit), -card.rank)))


def count_trumps(cards: Iterable[Card]) -> int:
    return sum(card.suit is Suit.SPADES for card in cards)


def _deck(without: str = "", top_spades: tuple[Card, ...] = ()) -> tuple[Card, ...]:
    plain = (
        Card(rank, suit, face + suit)
        for suit in SUITS
        for rank, face in enumerate("23456789TJQKA", start=2)
    )
    return in_order([*top_spades, *(card for card in plain if card.code not in without.split())])


_CARDS = {
    Deck.STANDARD: _deck(),
    Deck.JOKERS: _deck("2C 2H", _JOKERS),
    Deck.JOKERS_DEUCE: _deck("2C 2H 2S", (*_JOKERS, _HIGH_2S)),
    Deck.JOKERS_DEUCES: _deck("2C 2H 2D 2S", (*_JOKERS, _HIGH_2D, _HIGH_2S)),
}
_BY_CODE = {deck: {card.code: card for card in cards} for deck, cards in _CARDS.items()}
