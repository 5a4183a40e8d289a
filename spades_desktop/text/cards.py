"""Cards, lists and numbers in plain English."""

from collections.abc import Iterable

from spades_desktop.engine import Card, Suit

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
_FACES = dict(zip("23456789TJQKA", [*_NUMBERS[2:11], "jack", "queen", "king", "ace"], strict=True))
_JOKERS = {"BJ": "big joker", "LJ": "little joker"}


def card_name(card: Card, led: Suit | None = None) -> str:
    """As it is printed: ``queen of hearts``, or just ``queen`` if that suit was led."""
    if card.code in _JOKERS:
        return _JOKERS[card.code]
    face, printed = _FACES[card.code[0]], Suit(card.code[1])
    return face if printed is led else f"{face} of {printed.plural}"


def rank_name(card: Card) -> str:
    """As it is read out under the suit that it plays in.

    >>> from spades_desktop.engine import Deck
    >>> [rank_name(Deck.JOKERS_DEUCES.by_code[code]) for code in ("QH", "BJ", "2D", "2S")]
    ['queen', 'big joker', 'two of diamonds', 'two']
    """
    return card_name(card, card.suit)


def singular(suit: Suit) -> str:
    return suit.plural.removesuffix("s")


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def the_cards(cards: Iterable[Card]) -> str:
    return listed(f"the {card_name(card)}" for card in cards)


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def spelt(count: int, noun: str) -> str:
    """``no spades``, ``one spade``, ``two spades``."""
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"
