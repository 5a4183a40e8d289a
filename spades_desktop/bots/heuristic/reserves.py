"""The tricks that a hand should still take once a card is gone from it."""

from math import fsum
from typing import NamedTuple

from spades_desktop.bots.heuristic.knowledge import SPADES, Knowledge, above
from spades_desktop.bots.heuristic.valuation import (
    masters,
    ruffs,
    shortness,
    side_tricks,
    trump_tricks,
)
from spades_desktop.engine import SUITS, Card, Suit

TRUMPS_WHEN_ABLE = 0.9  # how often an opponent with a void and a spade uses them
SIDE_LATER = 0.75  # a side winner to come, against one in hand
TRUMP_LATER = 0.8  # the same for a spade that is not a master


class Reserve(NamedTuple):
    tricks: float
    sure: int  # of those, the top spades


class Reserves:
    def __init__(self, known: Knowledge) -> None:
        self._known = known
        view = known.view
        opponents = [seat for seat in known.opponents if seat not in known.nils]
        trumping = {seat: TRUMPS_WHEN_ABLE * (1 - known.lacks(seat, SPADES)) for seat in opponents}
        self._trumping = fsum(trumping.values()) / len(known.opponents)
        self._ruffed = {
            suit: max(
                (trumping[seat] for seat in trumping if known.lacks(seat, suit) == 1), default=0
            )
            for suit in SUITS[1:]
        }
        self._still_to_play = 3 - len(view.trick.cards)
        self._sides = {
            suit: self._value(suit, known.mine[suit], known.out[suit], 0) for suit in SUITS[1:]
        }
        self._trump_tricks, _ = self._value(SPADES, known.mine[SPADES], known.out[SPADES], 0)

    def after(self, card: Card, led: Suit, draws_out: float) -> Reserve:
        """The tricks left without ``card``. ``draws_out`` is the chance that it forces a higher."""
        known, suit = self._known, card.suit
        mine, out = known.mine[suit] ^ 1 << card.rank, known.out[suit]
        following = self._still_to_play if suit is led else 0
        tricks, short = self._value(suit, mine, out, following)
        if draws_out and mine:
            higher = out & above(card.rank)
            promoted, _ = self._value(suit, mine, out ^ (higher & -higher), following - 1)
            tricks += draws_out * (promoted - tricks)
        if suit is SPADES:
            return self._total(self._sides, mine, tricks)
        sides = {**self._sides, suit: (tricks, short)}
        return self._total(sides, known.mine[SPADES], self._trump_tricks)

    def on_lead(self, card: Card, kept: Reserve) -> Reserve:
        """The tricks left if ``card`` wins. A hand that can draw trumps then cashes its winners."""
        out = self._known.out
        if kept.sure < out[SPADES].bit_count():
            return kept
        rest = {**self._known.mine, card.suit: self._known.mine[card.suit] ^ 1 << card.rank}
        run = rest[SPADES].bit_count() + sum(masters(rest[suit], out[suit]) for suit in SUITS[1:])
        return Reserve(max(kept.tricks, run), kept.sure)

    def _value(self, suit: Suit, mine: int, out: int, following: int) -> tuple[float, float]:
        """A suit's tricks and its shortness, once ``following`` more cards have been played."""
        followers = max(out.bit_count() - following, 0)
        if suit is SPADES:
            return trump_tricks(mine, out, followers), 0.0
        free, exposed = side_tricks(mine, out, followers)
        tricks = (free + self._trumping * (exposed - free)) * (1 - self._ruffed[suit])
        return tricks, shortness(mine, followers)

    def _total(self, sides: dict[Suit, tuple[float, float]], trumps: int, high: float) -> Reserve:
        side, short = map(fsum, zip(*sides.values(), strict=True))
        out = self._known.out[SPADES]
        sure = masters(trumps, out)
        likely = high - sure + ruffs(trumps, out, short)
        return Reserve(sure + TRUMP_LATER * likely + SIDE_LATER * side, sure)
