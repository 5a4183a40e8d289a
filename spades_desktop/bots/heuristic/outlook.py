"""What the hand is worth from here, by who takes this trick and what the seat keeps."""

from spades_desktop.bots.heuristic.bidding import own_number
from spades_desktop.bots.heuristic.knowledge import SPADES, Knowledge
from spades_desktop.bots.heuristic.reserves import Reserve
from spades_desktop.bots.heuristic.stakes import expected, payoffs_with
from spades_desktop.engine import Seat

SPREAD = 0.6  # of the team's later tricks about their estimate
SPREAD_PER_TRICK = 0.05
UNBID_SHARE = 0.12  # of the tricks left, that fall to a seat whatever it bid
UNBID_EXTRA = 3  # added to the tricks left, so that bids do not count for everything at the end
NIL_SHARE = 0.05
NO_TRUMPS = 0.75  # how much less a seat without spades takes
DUCKING = 0.35  # how often an unwanted later trick can still be dodged


class Outlook:
    def __init__(self, known: Knowledge) -> None:
        self._known = known
        self._view = view = known.view
        me = view.seat
        self._won = view.taken[me] + view.taken[me.partner]
        self._later = view.tricks_left - 1
        self._spread = SPREAD + SPREAD_PER_TRICK * self._later
        partner, *opponents = map(self._likely_tricks, (me.partner, me.left, me.right))
        self._partners_share = partner / (partner + sum(opponents)) * self._counts(me.partner)
        self._own_share = self._counts(me)
        self._payoffs = payoffs_with(view, ())
        self._tables: dict[tuple[Seat | None, int], list[float]] = {}

    def worth(self, taker: Seat | None, reserve: Reserve) -> float:
        """If ``taker`` wins this trick; None stands for an opponent who has no nil."""
        sure = min(reserve.sure, self._later) * self._own_share
        own = min(reserve.tricks, self._later)
        mean = own * self._own_share + (self._later - own) * self._partners_share
        if (taker, sure) not in self._tables:
            self._tables[taker, sure] = self._by_later_tricks(taker, sure)
        return expected(self._tables[taker, sure], mean - sure, self._spread)

    def _by_later_tricks(self, taker: Seat | None, sure: int) -> list[float]:
        view = self._view
        ours = taker is not None and taker.team is view.seat.team
        by_tricks = self._payoffs
        if taker is not None and view.bid_nil(taker):
            by_tricks = payoffs_with(view, (taker,))
        table = list(by_tricks[self._won + ours + sure : self._won + ours + self._later + 1])
        for more in range(1, len(table)):
            table[more] += DUCKING * max(table[more - 1] - table[more], 0)
        return table

    def _counts(self, seat: Seat) -> bool:
        return self._view.rules.nil_tricks_count or not self._view.bid_nil(seat)

    def _likely_tricks(self, seat: Seat) -> float:
        """A seat's part in the tricks that the counter's own cards do not take."""
        if seat in self._known.nils:
            return NIL_SHARE
        owed = max(own_number(self._view, seat) - self._view.taken[seat], 0)
        weakness = NO_TRUMPS * self._known.lacks(seat, SPADES)
        return (owed + UNBID_SHARE * (self._later + UNBID_EXTRA)) * (1 - weakness)
