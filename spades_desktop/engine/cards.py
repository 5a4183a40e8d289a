"""Cards and the three decks."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

HAND_SIZE = 13
JACK, QUEEN, KING, ACE = 11, 12, 13, 14


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def plural(self) -> str:
        return self.name.lower()


class Card(NamedTuple):
    """A card as it plays in its deck. Within a suit, the stronger card compares higher.

    ``rank`` and ``suit`` say how it plays, and ``code`` what is printed on it:

    >>> deuce = Deck.JOKERS_DEUCES.by_code["2D"]
    >>> deuce.suit.plural, deuce > Deck.JOKERS_DEUCES.by_code["AS"]
    ('spades', True)
    """

    rank: int
    suit: Suit
    code: str

    def __repr__(self) -> str:
        return self.code


class Deck(StrEnum):
    STANDARD = "standard"
    JOKERS = "jokers"
    JOKERS_DEUCES = "jokers-deuces"

    @property
    def cards(self) -> tuple[Card, ...]:
        """All 52, in the order of ``in_order``."""
        return _CARDS[self]

    @property
    def by_code(self) -> dict[str, Card]:
        return _BY_CODE[self]


SUITS = tuple(Suit)
BIG_JOKER = Card(ACE + 4, Suit.SPADES, "BJ")
LITTLE_JOKER = Card(ACE + 3, Suit.SPADES, "LJ")
_PROMOTED_DEUCES = (Card(ACE + 2, Suit.SPADES, "2D"), Card(ACE + 1, Suit.SPADES, "2S"))


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Spades, hearts, diamonds, clubs, each from high to low."""
    return tuple(sorted(cards, key=lambda card: (SUITS.index(card.suit), -card.rank)))


def _deck(without: str = "", top_spades: tuple[Card, ...] = ()) -> tuple[Card, ...]:
    plain = (
        Card(rank, suit, face + suit)
        for suit in SUITS
        for rank, face in enumerate("23456789TJQKA", start=2)
    )
    return in_order([*top_spades, *(card for card in plain if card.code not in without.split())])


_CARDS = {
    Deck.STANDARD: _deck(),
    Deck.JOKERS: _deck("2C 2H", (BIG_JOKER, LITTLE_JOKER)),
    Deck.JOKERS_DEUCES: _deck("2C 2H 2D 2S", (BIG_JOKER, LITTLE_JOKER, *_PROMOTED_DEUCES)),
}
_BY_CODE = {deck: {card.code: card for card in cards} for deck, cards in _CARDS.items()}
