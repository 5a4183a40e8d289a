"""Short names for deals and hands. Progress is stored under them, so they must never change."""

from collections.abc import Iterator
from dataclasses import fields
from hashlib import sha256

from spades_desktop.engine import RULES_500, Deal, Game, Look, Record
from spades_desktop.storage.migrations import as_first_stored


def hand_keys(record: Record) -> Iterator[str]:
    """A name for each hand, from all that happened up to its end."""
    key = opening_text(record)
    for hand in record.hands:
        moves = [str(move) for _, move in hand.moves if not isinstance(move, Look)]
        key = digest(" ".join([key, hand.dealer.name + _cards(hand.deal), *moves]))
        yield key


def finished_hand_keys(game: Game) -> tuple[str, ...]:
    return tuple(hand_keys(game.record))[: len(game.results)]


def deal_key(deal: Deal) -> str:
    return digest(_cards(deal))


def opening_text(record: Record) -> str:
    """The starting score and the rules. Defaults are left out, so a new field changes no key."""
    rules = as_first_stored(record.rules)
    changes = sorted(
        f"{field.name}={getattr(rules, field.name)}"
        for field in fields(rules)
        if getattr(rules, field.name) != getattr(RULES_500, field.name)
    )
    return " ".join([*changes, *(f"{total.score}/{total.bags}" for total in record.start)])


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def _cards(deal: Deal) -> str:
    return "".join(card.code for cards in deal for card in cards)
