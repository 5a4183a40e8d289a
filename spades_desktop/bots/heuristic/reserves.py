"""The tricks that a hand should still take, now and once a card is gone from it."""

from spades_desktop.bots.heuristic.knowledge import SPADES, Knowledge, above
from spades_desktop.bots.heuristic.valuation import ruffs, shortness, side_tricks, trump_tricks
from spades_desktop.engine import SUITS, Card, Suit

TRUMPS_WHEN_ABLE = 0.9  # how often an opponent with a void and a spade uses them


class Reserves:
    def __init__(self, known: Knowledge) -> None:
        self._known = known
        view = known.view
        opponents = [seat for seat in (view.seat.left, view.seat.right) if seat not in known.nils]
        armed = {seat: TRUMPS_WHEN_ABLE * (1 - known.lacks(seat, SPADES)) for seat in opponents}
        self._armed = sum(armed.values()) / 2
        self._ruffed = {
            suit: max((armed[seat] for seat in armed if known.lacks(seat, suit) == 1), default=0)
            for suit in SUITS[1:]
        }
        self._still_to_play = 3 - len(view.trick.cards)
        self._values = {
            suit: self._value(suit, known.mine[suit], known.out[suit], 0) for suit in SUITS
        }
        self.tricks = self._total(self._values, known.mine[SPADES])

    def after(self, card: Card, led: Suit, draws_out: float) -> float:
        """``draws_out`` is the chance that the next higher card out falls on this one."""
        known, suit = self._known, card.suit
        mine, out = known.mine[suit] ^ 1 << card.rank, known.out[suit]
        following = self._still_to_play if suit is led else 0
        tricks, short = self._value(suit, mine, out, following)
        if draws_out and mine:
            higher = out & above(card.rank)
            promoted, _ = self._value(suit, mine, out ^ (higher & -higher), following - 1)
            tricks += draws_out * (promoted - tricks)
        trumps = mine if suit is SPADES else known.mine[SPADES]
        return self._total({**self._values, suit: (tricks, short)}, trumps)

    def _value(self, suit: Suit, mine: int, out: int, following: int) -> tuple[float, float]:
        """A suit's tricks and its shortness, once ``following`` more cards have been played."""
        followers = max(out.bit_count() - following, 0)
        if suit is SPADES:
            return trump_tricks(mine, out, followers), 0.0
        free, exposed = side_tricks(mine, out, followers)
        tricks = (free + self._armed * (exposed - free)) * (1 - self._ruffed[suit])
        return tricks, shortness(mine, followers)

    def _total(self, values: dict[Suit, tuple[float, float]], trumps: int) -> float:
        tricks, short = map(sum, zip(*values.values(), strict=True))
        return float(tricks + ruffs(trumps, self._known.out[SPADES], short))
