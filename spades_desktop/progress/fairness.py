"""The cards that the player was dealt, beside what chance gives."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from spades_desktop.engine import HAND_SIZE, Deck, count_trumps
from spades_desktop.progress.summary import Summary

_DECK_SIZE = 52
_ACES = 4
_SPADES = {deck: count_trumps(deck.cards) for deck in Deck}
_Z_95 = 1.96


@dataclass(frozen=True)
class Luck:
    """How many cards of a kind the player was dealt, a hand."""

    hands: int
    dealt: float
    expected: float
    margin: float  # 19 players in 20 are within this of what is expected

    @property
    def usual(self) -> bool:
        return abs(self.dealt - self.expected) <= self.margin


class DealtLuck(NamedTuple):
    aces: Luck
    spades: Luck


def luck_of_the_deal(games: Iterable[Summary]) -> DealtLuck | None:
    """The player's aces and spades in first attempts. None until a hand has been finished."""
    own = (game for game in games if game.is_own and game.first_attempt)
    played = [(game.tally, _SPADES[game.rules.deck]) for game in own if game.tally.hands]
    if not played:
        return None
    return DealtLuck(
        _luck([(tally.hands, tally.aces, _ACES) for tally, _ in played]),
        _luck([(tally.hands, tally.spades, spades) for tally, spades in played]),
    )


def _luck(games: list[tuple[int, int, int]]) -> Luck:
    """The luck over games, each given as (hands, such cards dealt, such cards in the deck)."""
    hands = dealt = 0
    expected = variance = 0.0
    for game_hands, game_dealt, in_deck in games:
        share = in_deck / _DECK_SIZE
        mean = game_hands * HAND_SIZE * share
        hands, dealt, expected = hands + game_hands, dealt + game_dealt, expected + mean
        variance += mean * (1 - share) * (_DECK_SIZE - HAND_SIZE) / (_DECK_SIZE - 1)
    return Luck(hands, dealt / hands, expected / hands, _Z_95 * math.sqrt(variance) / hands)
