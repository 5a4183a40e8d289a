"""The one rule for deals that were seen before: only the first play of an unseen deal counts.

A game claims its number when it begins, and each deal when the hand ends. Whatever shows deals in
another way claims them for nobody. The first claim stands, so no clock has a say.
"""

from dataclasses import replace
from pathlib import Path
from typing import Self

from msgspec import Struct

from spades_desktop.engine import Game
from spades_desktop.play.kinds import kind_of
from spades_desktop.storage import SavedGame
from spades_desktop.storage.games import new_game_id, read_game
from spades_desktop.storage.hand_keys import deal_key, digest, finished_hand_keys
from spades_desktop.storage.seen_deals import SeenDeals

_NOBODY = ""


class DealClaims(Struct, frozen=True, array_like=True, gc=False):
    """The keys under which a game claims to be the first to play its number and its deals."""

    number: str  # a digest of the game's number, which deals much the same with any deck
    attempt: str | None  # None for a bare record, which does not say whose game it is
    deals: tuple[str, ...]
    plays: tuple[str, ...]  # of the hands that are finished

    @classmethod
    def of(cls, saved: SavedGame, game: Game) -> Self:
        attempt = None if saved.source.bare else saved.attempt
        deals = tuple(deal_key(hand.deal) for hand in game.record.hands)
        number = _number_key(kind_of(saved).game_number(saved))
        return cls(number, attempt, deals, finished_hand_keys(game))

    def mark_seen(self, seen: SeenDeals) -> None:
        """Notes the deals as seen, so that no play that has not claimed them yet will count."""
        for each in (self.number, *self.deals):
            seen.claim(each, _NOBODY)

    def is_first_attempt(self, seen: SeenDeals) -> bool:
        if self.attempt is None:
            return seen.first_play(self.number) is None
        return seen.claim(self.number, self.attempt)

    def repeated_hands(self, seen: SeenDeals) -> frozenset[int]:
        """Makes the claims, and returns the numbers of the hands that were not a first play."""
        firsts = [*map(seen.claim, self.deals, self.plays)]
        firsts += [seen.first_play(deal) is None for deal in self.deals[len(firsts) :]]
        is_first = self.is_first_attempt(seen)
        return frozenset(n for n, first in enumerate(firsts, start=1) if not (first and is_first))


def was_seen(number: int, seen: SeenDeals) -> bool:
    return seen.first_play(_number_key(number)) is not None


def with_deals_known(saved: SavedGame, game: Game) -> SavedGame:
    """The game once its cards have been shown. The hands that are finished still count."""
    unfinished = range(len(game.results) + 1, len(game.states) + 1)
    return replace(saved, deals_known=True, assisted_hands=saved.assisted_hands.union(unfinished))


def open_record(path: Path, seen: SeenDeals) -> SavedGame:
    """Reads a file from outside, whose deals are seen from then on. Raises ``BAD_RECORD``."""
    saved, game = read_game(path)
    DealClaims.of(saved, game).mark_seen(seen)
    return replace(saved, id=new_game_id())


def as_own_game(opened: SavedGame) -> SavedGame:
    """A new game that goes on from an opened record, and cannot pass for its original."""
    saved = SavedGame.new(opened.record, opened.seating, opened.seed)
    every_hand = frozenset(range(1, len(opened.record.hands) + 1))
    source = saved.source if opened.kind_json else replace(opened.source, bare=False)
    return replace(saved, assisted_hands=every_hand, deals_known=True, source=source)


def _number_key(number: int) -> str:
    return digest(f"#{number}")
