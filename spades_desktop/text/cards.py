"""The names of cards and suits, and small numbers in words."""

from collections.abc import Iterable

from spades_desktop.engine import Card, Suit
from spades_desktop.text.catalogue import Form, Noun, Phrase, _, listed

_FACES = {
    "2": (Noun("two"), Noun("two of {suit}")),
    "3": (Noun("three"), Noun("three of {suit}")),
    "4": (Noun("four"), Noun("four of {suit}")),
    "5": (Noun("five"), Noun("five of {suit}")),
    "6": (Noun("six"), Noun("six of {suit}")),
    "7": (Noun("seven"), Noun("seven of {suit}")),
    "8": (Noun("eight"), Noun("eight of {suit}")),
    "9": (Noun("nine"), Noun("nine of {suit}")),
    "T": (Noun("ten"), Noun("ten of {suit}")),
    "J": (Noun("jack"), Noun("jack of {suit}")),
    "Q": (Noun("queen"), Noun("queen of {suit}")),
    "K": (Noun("king"), Noun("king of {suit}")),
    "A": (Noun("ace"), Noun("ace of {suit}")),
}
_JOKERS = {"BJ": Noun("big joker"), "LJ": Noun("little joker")}
_SUITS = {
    Suit.SPADES: (Noun("spade"), Noun("spades")),
    Suit.HEARTS: (Noun("heart"), Noun("hearts")),
    Suit.DIAMONDS: (Noun("diamond"), Noun("diamonds")),
    Suit.CLUBS: (Noun("club"), Noun("clubs")),
}


def card_name(card: Card, led: Suit | None = None) -> Phrase:
    """The card as it is printed: ``queen of hearts``, or just ``queen`` if that suit was led."""
    if card.code in _JOKERS:
        return _JOKERS[card.code]()
    (alone, with_suit), printed = _FACES[card.code[0]], Suit(card.code[1])
    return alone() if printed is led else with_suit(suit=suit_name(printed))


def rank_name(card: Card) -> Phrase:
    """The card as it is read out under the suit that it plays in.

    >>> from spades_desktop.engine import Deck
    >>> [rank_name(Deck.JOKERS_DEUCES.by_code[code]) for code in ("QH", "BJ", "2D", "2S")]
    ['queen', 'big joker', 'two of diamonds', 'two']
    """
    return card_name(card, card.suit)


def suit_name(suit: Suit) -> Phrase:
    """``hearts``"""
    return _SUITS[suit][1]()


def one_of(suit: Suit) -> Phrase:
    """``heart``"""
    return _SUITS[suit][0]()


def the_card(card: Card, led: Suit | None = None) -> Phrase:
    return Noun("the {card}")(card=card_name(card, led))


def the_cards(cards: Iterable[Card]) -> Phrase:
    return all_of(map(the_card, cards))


def all_of(phrases: Iterable[Phrase]) -> Phrase:
    """A list whose items all take the role that a message asks for."""
    first, *others = phrases
    return Phrase(
        lambda form: listed([first.in_form(form), *(o.in_form(Form(form.role)) for o in others)])
    )


def spelt(count: int) -> str:
    """A number of cards, in a word."""
    words = _("no|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen")
    return dict(enumerate(words.split("|"))).get(count, str(count))
