"""The course that a game took, in a form that is quick to compare and does not depend on a name."""

from collections.abc import Iterator
from dataclasses import fields
from hashlib import sha256
from typing import Self

from msgspec import Struct

from spades_desktop.engine import RULES_500, Deck, HandRecord, Look, Move, Play, Record

_CODES = sorted({card.code for deck in Deck for card in deck.cards})
_LETTERS = {code: chr(ord("#") + index) for index, code in enumerate(_CODES)}
_END_OF_DEAL = "~"
_DIGEST_LENGTH = 12


class Course(Struct, frozen=True, array_like=True, gc=False):
    first_deal: str  # a digest, or empty if nothing was dealt
    line: str  # the rules, deals and moves: it only ever grows, but for an undo
    hand_keys: tuple[str, ...]

    @classmethod
    def of(cls, record: Record) -> Self:
        deals = [_digest(_deal_text(hand)) for hand in record.hands]
        line = _digest(_opening_text(record)) + "".join(
            deal + _END_OF_DEAL + "".join(_letters(move) for _, move in hand.moves)
            for deal, hand in zip(deals, record.hands, strict=True)
        )
        return cls(deals[0] if deals else "", line, tuple(hand_keys(record)))

    @property
    def line_to_last_deal(self) -> str:
        """As far back as an undo can go."""
        return self.line[: self.line.rfind(_END_OF_DEAL) + 1] or self.line


def hand_keys(record: Record) -> Iterator[str]:
    """A name for each hand, from all that happened up to its end.

    The cost of mistakes is stored under these names, so they must never change.
    """
    key = _opening_text(record)
    for hand in record.hands:
        moves = [str(move) for _, move in hand.moves if not isinstance(move, Look)]
        key = _digest(" ".join([key, _deal_text(hand), *moves]))
        yield key


def _opening_text(record: Record) -> str:
    """Only the rules that differ from their defaults, so that a new field changes nothing."""
    rules = sorted(
        f"{field.name}={getattr(record.rules, field.name)}"
        for field in fields(record.rules)
        if getattr(record.rules, field.name) != getattr(RULES_500, field.name)
    )
    return " ".join([*rules, *(f"{total.score}/{total.bags}" for total in record.start)])


def _deal_text(hand: HandRecord) -> str:
    return hand.dealer.name + "".join(card.code for cards in hand.deal for card in cards)


def _letters(move: Move) -> str:
    if isinstance(move, Play):
        return _LETTERS[move.card.code]
    if isinstance(move, Look):  # a record may leave it out
        return ""
    return str(move).removeprefix("bid ") + " "


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:_DIGEST_LENGTH]
