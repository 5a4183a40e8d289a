"""Counts each game once, though a synced folder may leave it under several names.

Files are copies of one game if they were started at the same instant, on the same deal. A copy is
stale if another went on from it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from spades_desktop.engine import Deck, Game, Look, Move, Play
from spades_desktop.play.seen_deals import DealClaims
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import SavedGame
from spades_desktop.storage.hand_keys import digest, opening_text

_CODES = sorted({card.code for deck in Deck for card in deck.cards})
_LETTERS = {code: chr(ord("#") + index) for index, code in enumerate(_CODES)}
_END_OF_DEAL = "~"


class Copy(Struct, frozen=True, array_like=True, gc=False):
    """One file's version of a game, with just enough to compare it with the others."""

    summary: Summary
    claims: DealClaims
    moves: str  # the rules, deals and moves in brief: but for an undo, it only ever grows
    seed: str
    started: float
    undos: int
    progress: tuple[int, ...]  # greater in a copy that went on from this one

    @classmethod
    def of(cls, saved: SavedGame, game: Game) -> Self:
        claims, hands = DealClaims.of(saved, game), saved.record.hands
        moves = digest(opening_text(saved.record)) + "".join(
            deal + hand.dealer.name + _END_OF_DEAL + "".join(_brief(m) for _, m in hand.moves)
            for deal, hand in zip(claims.deals, hands, strict=True)
        )
        progress = (len(hands), len(game.results), saved.undos, len(moves), saved.conceded)
        ties = (not saved.source.bare, sum(len(hand.moves) for hand in hands), not saved.exported)
        summary, seed = Summary.of(saved, game), str(saved.seed)
        order = tuple(map(int, progress + ties))
        return cls(summary, claims, moves, seed, saved.started, saved.undos, order)

    def led_to(self, further: "Copy") -> bool:
        """Whether ``further`` is this same game, at this point or a later one."""
        if self.claims.attempt not in (None, further.claims.attempt):
            return False
        moves = self.moves
        if len(self.claims.plays) < len(self.claims.deals) and further.undos > self.undos:
            moves = moves[: moves.rfind(_END_OF_DEAL) + 1]  # as far back as an undo can go
        return further.moves.startswith(moves)


def count_once(copies: Iterable[Copy]) -> Iterator[Copy]:
    """Each game in its furthest state. Copies that went different ways are both kept."""
    by_deal: dict[tuple[str, ...], list[Copy]] = defaultdict(list)
    for copy in copies:
        by_deal[copy.claims.deals[:1]].append(copy)
    return chain.from_iterable(
        alike if len(alike) == 1 else _furthest(alike) for alike in by_deal.values()
    )


def with_assisted(copy: Copy, hands: frozenset[int]) -> Copy:
    hands |= copy.summary.assisted_hands
    return replace(copy, summary=replace(copy.summary, assisted_hands=hands))


def _furthest(alike: list[Copy]) -> list[Copy]:
    """The copies that no other went on from, each with the assisted hands of its stale ones."""
    kept: list[Copy] = []
    alike.sort(key=lambda copy: (len(copy.summary.id), copy.summary.id))  # of equals, the original
    for copy in sorted(alike, key=lambda copy: copy.progress, reverse=True):
        further = next((at for at, other in enumerate(kept) if copy.led_to(other)), None)
        if further is None:
            kept.append(copy)
        elif copy.claims.attempt is not None:
            kept[further] = with_assisted(kept[further], copy.summary.assisted_hands)
    return kept


def _brief(move: Move) -> str:
    if isinstance(move, Play):
        return _LETTERS[move.card.code]
    if isinstance(move, Look):  # a record may leave it out
        return ""
    return str(move).removeprefix("bid ") + " "
