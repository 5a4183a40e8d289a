"""The turning points of a hand, and how it stands. All of it follows from public facts."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from spades_desktop.engine import Bid, Phase, Seat, Side, SideSheet, Table
from spades_desktop.engine.scoring import score_side

NEAR_THE_PENALTY = 2  # bags


class MomentKind(Enum):
    SPADES_BROKEN = auto()
    NIL_BROKEN = auto()
    NIL_MADE = auto()
    SET = auto()
    BAG_PENALTY = auto()


@dataclass(frozen=True)
class Moment:
    kind: MomentKind
    side: Side  # that it happened to
    seat: Seat | None = None  # the nil bidder, or whoever broke spades
    points: int = 0  # zero where they are not yet known

    @property
    def seat_to_show(self) -> Seat:
        return self.seat or self.side.seats[0]

    @property
    def is_good_for_its_side(self) -> bool:
        return self.kind in (MomentKind.NIL_MADE, MomentKind.SPADES_BROKEN)


def sheet_so_far(table: Table, side: Side) -> SideSheet:
    """The side's score if the hand stopped here."""
    return score_side(table.rules, table.totals[side], table.calls(side), table.taken)


def tricks_owed(table: Table, seat: Seat) -> int:
    """The seat's own part of its side's bid."""
    call = table.bids[seat]
    return max(0, table.share(seat, call)) if isinstance(call, Bid) else 0


def bags_this_hand(table: Table, side: Side) -> int:
    return 0 if table.bids_itself else sheet_so_far(table, side).bags


def bags_to_the_penalty(table: Table, side: Side) -> int | None:
    """How many more bags would bring the penalty. None where there is no penalty."""
    limit = table.rules.bag_limit
    if limit is None or not table.rules.bag_penalty:
        return None
    return limit - (table.totals[side].bags + bags_this_hand(table, side)) % limit


def moments_of_a_trick(before: Table, after: Table) -> Iterator[Moment]:
    """What the trick that was finished between the two has settled."""
    if after.bids_itself:
        return
    for side in after.rules.sides:
        was, now = sheet_so_far(before, side), sheet_so_far(after, side)
        for earlier, nil in zip(was.nils, now.nils, strict=True):
            if earlier.made and not nil.made:
                yield Moment(MomentKind.NIL_BROKEN, side, nil.seat, nil.points)
            elif nil.made and after.phase is Phase.OVER:
                yield Moment(MomentKind.NIL_MADE, side, nil.seat, nil.points)
        # A contract of more than thirteen is beyond reach before a card is played.
        if after.is_set(side) and not (before.tricks and before.is_set(side)):
            known = after.rules.missed_contract != "short" or after.phase is Phase.OVER
            yield Moment(MomentKind.SET, side, points=now.contract_points if known else 0)
        if after.rules.overtrick_limit is not None:  # a later trick may yet wipe the bags out
            if now.penalty and after.phase is Phase.OVER:
                yield Moment(MomentKind.BAG_PENALTY, side, points=now.penalty)
        elif now.penalty < was.penalty:
            yield Moment(MomentKind.BAG_PENALTY, side, points=now.penalty - was.penalty)
