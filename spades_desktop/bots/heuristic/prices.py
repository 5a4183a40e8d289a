"""What one more trick, and each nil, is worth at this point of the hand."""

from typing import NamedTuple

from spades_desktop.bots.heuristic.bidding import own_number
from spades_desktop.bots.heuristic.knowledge import SPADES, Knowledge
from spades_desktop.bots.heuristic.stakes import Pledge, bell, payoffs
from spades_desktop.bots.heuristic.valuation import masters
from spades_desktop.engine import HAND_SIZE, Bid, Seat, Team, View

SPREAD, SPREAD_PER_TRICK = 0.45, 0.06  # of the team's later tricks about their estimate
UNBID_SHARE = 0.12  # of the tricks left, that fall to a seat whatever it bid


class Prices(NamedTuple):
    own_trick: float  # negative when it would only be a bag
    partners_trick: float
    nils: dict[Seat, float]  # what breaking each intact nil would gain our team


def prices(known: Knowledge, own_tricks: float) -> Prices:
    """``own_tricks`` is what the seat's cards should still take, this trick included."""
    view = known.view
    me, partner = view.seat, view.seat.partner
    won = view.taken[me] + view.taken[partner]
    later = _later_tricks(known, own_tricks)
    now = _payoffs(view)

    def gain(seat: Seat, more: int) -> float:
        after = _payoffs(view, seat) if view.bid_nil(seat) else now
        return sum([chance * (after[won + k + more] - now[won + k]) for k, chance in later])

    trick = sum([chance * (now[won + k + 1] - now[won + k]) for k, chance in later])
    own, partners = (
        gain(seat, 1) if view.bid_nil(seat) and seat not in known.nils else trick
        for seat in (me, partner)
    )
    return Prices(own, partners, {seat: gain(seat, 0) for seat in known.nils})


def _later_tricks(known: Knowledge, own_tricks: float) -> list[tuple[int, float]]:
    """The chances for the tricks after this one that count toward the team's contract."""
    view = known.view
    me = view.seat
    left = HAND_SIZE - len(view.tricks)
    partner, *opponents = (_appetite(known, seat, left) for seat in (me.partner, me.left, me.right))
    partners = max(left - own_tricks, 0) * partner / (partner + sum(opponents))
    sure = min(masters(known.mine[SPADES], known.out[SPADES]), left - 1)
    if not view.rules.nil_tricks_count:
        partners *= not view.bid_nil(me.partner)
        own_tricks, sure = (0, 0) if view.bid_nil(me) else (own_tricks, sure)
    mean = sure + (own_tricks + partners - sure) * (left - 1 - sure) / (left - sure)
    return bell(mean, SPREAD + SPREAD_PER_TRICK * left, sure, left - 1)


def _appetite(known: Knowledge, seat: Seat, left: int) -> float:
    """A seat's part in the tricks that the counter's own cards do not take."""
    view = known.view
    if seat in known.nils:
        return 0.05
    owed = max(own_number(view, seat) - view.taken[seat], 0)
    return (owed + UNBID_SHARE * left + 0.3) * (1 - 0.6 * known.lacks(seat, SPADES))


def _payoffs(view: View, taker: Seat | None = None) -> tuple[float, ...]:
    """If the nil bidders take no more tricks, but for one more to ``taker``."""

    def pledge(team: Team) -> Pledge:
        return tuple(
            (call, 0 if isinstance(call, Bid) else view.taken[seat] + (seat is taker))
            for seat, call in view.calls(team)
        )

    return payoffs(view, pledge(view.seat.team), pledge(view.seat.team.other))
