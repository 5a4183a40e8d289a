"""What the hand is worth from here, by who takes this trick and what the seat keeps."""

from collections.abc import Sequence
from math import fsum

from spades_desktop.bots.heuristic.auction import strength
from spades_desktop.bots.heuristic.bell import expected
from spades_desktop.bots.heuristic.knowledge import SPADES, Knowledge
from spades_desktop.bots.heuristic.reserves import Reserve
from spades_desktop.bots.heuristic.stakes import calls_with, solo_payoffs, stakes_of, team_payoffs
from spades_desktop.engine import SEATS, Seat, View

SPREAD = 0.6  # of a side's later tricks about their estimate
SPREAD_PER_TRICK = 0.05
UNBID_SHARE = 0.12  # of the tricks left, that fall to a seat whatever it bid
UNBID_EXTRA = 3  # added to the tricks left, so that bids do not count for everything at the end
NIL_SHARE = 0.05
NO_TRUMPS = 0.75  # how much less a seat without spades takes
DUCKING = 0.35  # how often an unwanted later trick can still be dodged


class TeamOutlook:
    def __init__(self, known: Knowledge) -> None:
        self._view = view = known.view
        me = view.seat
        self._won = view.taken[me] + view.taken[me.partner]
        self._later = view.tricks_left - 1
        self._spread = SPREAD + SPREAD_PER_TRICK * self._later
        self._partners_share = _shares(known)[me.partner] if self._counts(me.partner) else 0
        self._counts_own = self._counts(me)
        self._payoffs = team_payoffs(stakes_of(view), calls_with(view))
        self._tables: dict[tuple[Seat | None, int], list[float]] = {}

    def worth(self, taker: Seat | None, reserve: Reserve) -> float:
        """The hand's worth if ``taker`` wins this trick. None is an opponent with no nil."""
        own = min(reserve.tricks, self._later)
        mean, sure = (self._later - own) * self._partners_share, 0
        if self._counts_own:
            mean, sure = mean + own, min(reserve.sure, self._later)
        if (taker, sure) not in self._tables:
            self._tables[taker, sure] = self._by_later_tricks(taker, sure)
        return expected(self._tables[taker, sure], mean - sure, self._spread)

    def _by_later_tricks(self, taker: Seat | None, sure: int) -> list[float]:
        view = self._view
        won = self._won + (taker is not None and taker.team is view.seat.team)
        by_tricks = self._payoffs
        if taker is not None and view.bid_nil(taker):
            by_tricks = team_payoffs(stakes_of(view), calls_with(view, (taker,)))
        return _with_ducking(by_tricks[won + sure : won + self._later + 1])

    def _counts(self, seat: Seat) -> bool:
        return self._view.rules.nil_tricks_count or not self._view.bid_nil(seat)


class SoloOutlook:
    """The outlook without partners. Each seat is weighed as if the others end as expected."""

    def __init__(self, known: Knowledge) -> None:
        self._view = view = known.view
        self._later = view.tricks_left - 1
        self._spread = SPREAD + SPREAD_PER_TRICK * self._later
        self._shares = _shares(known)
        self._nils = known.nils
        stakes, calls = stakes_of(view), calls_with(view)
        likely = tuple(_likely_end(view, seat) for seat in SEATS)
        self._payoffs = [solo_payoffs(stakes, calls, likely, seat) for seat in SEATS]
        self._worths: dict[Reserve, dict[Seat | None, float]] = {}

    def worth(self, taker: Seat | None, reserve: Reserve) -> float:
        """The hand's worth if ``taker`` wins this trick. None is any rival with no nil."""
        if reserve not in self._worths:
            self._worths[reserve] = self._by_taker(reserve)
        return self._worths[reserve][taker]

    def _by_taker(self, reserve: Reserve) -> dict[Seat | None, float]:
        without = [self._seats_part(seat, 0, reserve) for seat in SEATS]
        worths: dict[Seat | None, float] = {
            seat: fsum(without) - without[seat] + self._seats_part(seat, 1, reserve)
            for seat in SEATS
        }
        takers = [worths[seat] for seat in self._shares if seat not in self._nils]
        worths[None] = fsum(takers) / len(takers) if takers else fsum(without)
        return worths

    def _seats_part(self, seat: Seat, this_trick: int, reserve: Reserve) -> float:
        won, own = self._view.taken[seat] + this_trick, min(reserve.tricks, self._later)
        by_later_tricks = self._payoffs[seat][won : won + self._later + 1]
        if seat is self._view.seat:
            sure = min(reserve.sure, self._later)
            return expected(_with_ducking(by_later_tricks[sure:]), own - sure, self._spread)
        if seat in self._nils:
            return by_later_tricks[0]
        return expected(by_later_tricks, (self._later - own) * self._shares[seat], self._spread)


def _likely_end(view: View, seat: Seat) -> int:
    """A seat's tricks if it makes its number, where it still can, and takes no more."""
    needed = view.tricks_needed(seat)
    return view.taken[seat] + (needed if needed <= view.tricks_left else 0)


def _with_ducking(by_later_tricks: Sequence[float]) -> list[float]:
    table = list(by_later_tricks)
    for more in range(1, len(table)):
        table[more] += DUCKING * max(table[more - 1] - table[more], 0)
    return table


def _shares(known: Knowledge) -> dict[Seat, float]:
    """Each other seat's share of the tricks that this seat's cards do not take."""
    view = known.view
    weights = {}
    for seat in (view.seat.partner, view.seat.left, view.seat.right):
        owed = max(strength(view, seat) - view.taken[seat], 0)
        unbid = UNBID_SHARE * (view.tricks_left - 1 + UNBID_EXTRA)
        weakness = NO_TRUMPS * known.lacks(seat, SPADES)
        weights[seat] = NIL_SHARE if seat in known.nils else (owed + unbid) * (1 - weakness)
    total = fsum(weights.values())
    return {seat: weight / total for seat, weight in weights.items()}
