"""Scores a hand, line by line, and says when the game is over."""

from collections.abc import Sequence
from dataclasses import dataclass

from spades_desktop.engine.moves import Bid, BlindNil, BlindSix, Call
from spades_desktop.engine.rules import Rules
from spades_desktop.engine.seats import Seat, Side

TRICK_POINTS = 10
BIG_CONTRACT, BIG_CONTRACT_POINTS = 10, 200
BLIND_SIX_POINTS = 120


@dataclass(frozen=True, slots=True)
class Total:
    """A side's standing. Bags are their own number, never the last digit of the score."""

    score: int = 0
    bags: int = 0


Totals = tuple[Total, ...]  # by side


def no_score(rules: Rules) -> Totals:
    return (Total(),) * len(rules.sides)


@dataclass(frozen=True, slots=True)
class NilLine:
    seat: Seat
    blind: bool
    made: bool
    points: int


@dataclass(frozen=True, slots=True)
class SideSheet:
    """One side's hand: contract points, nils, bag points and penalty sum to ``points``."""

    contract: int | None  # None if the side named no number
    tricks: int
    made: bool
    contract_points: int  # or, in a hand that bids itself, the points for its tricks
    nils: tuple[NilLine, ...]
    bags: int  # taken in this hand
    bag_points: int
    penalty: int  # zero or negative
    points: int
    total: Total  # after the hand
    blind_six: bool = False
    overshot: bool = False  # the contract was missed by reaching the overtrick limit


@dataclass(frozen=True, slots=True)
class HandResult:
    tricks: tuple[int, ...]  # by seat
    sheets: tuple[SideSheet, ...]  # by side
    winner: Side | None  # of the game

    @property
    def totals(self) -> Totals:
        return tuple(sheet.total for sheet in self.sheets)


def contract_of(rules: Rules, calls: Sequence[Call]) -> int | None:
    """The contract that a side's calls, in bidding order, amount to. None without a number.

    >>> calls = [Bid(3), Bid(4)]
    >>> contract_of(Rules(contract="sum"), calls), contract_of(Rules(contract="total"), calls)
    (7, 4)
    """
    numbers = [call.tricks for call in calls if isinstance(call, Bid)]
    if not numbers:
        return None
    if isinstance(calls[0], BlindSix):
        return numbers[0]
    return max(numbers[-1] if rules.contract == "total" else sum(numbers), rules.min_contract)


def score_side(
    rules: Rules, before: Total, calls: Sequence[tuple[Seat, Call]], taken: Sequence[int]
) -> SideSheet:
    """One side's sheet. ``calls`` are the side's, in bidding order, and ``taken`` is by seat."""
    contract = contract_of(rules, [call for _, call in calls])
    nils = tuple(
        _nil_line(rules, seat, call, taken[seat])
        for seat, call in calls
        if not isinstance(call, Bid)
    )
    tricks = sum(taken[seat] for seat, _ in calls)
    bags = 0 if rules.nil_tricks_count else sum(taken[nil.seat] for nil in nils)
    needed = contract or 0
    spare = tricks - bags - needed
    limit = rules.overtrick_limit
    overshot = limit is not None and contract is not None and spare >= limit
    made = spare >= 0 and not overshot
    if overshot or (limit is not None and contract is None):
        bags = 0
    elif made:
        bags += spare
    blind_six = any(isinstance(call, BlindSix) for _, call in calls)
    if made:
        contract_points = points_if_made(rules, needed, blind_six=blind_six)
    else:
        contract_points = _points_if_missed(rules, needed, short=-spare)
    bag_points = bags * rules.bag_points
    held = before.bags + bags
    penalties, held = divmod(held, rules.bag_limit) if rules.bag_limit else (0, held)
    penalty = -penalties * rules.bag_penalty
    points = contract_points + sum(nil.points for nil in nils) + bag_points + penalty
    total = Total(before.score + points, held)
    return SideSheet(
        contract,
        tricks,
        made,
        contract_points,
        nils,
        bags,
        bag_points,
        penalty,
        points,
        total,
        blind_six,
        overshot,
    )


def score_without_bids(before: Total, tricks: int) -> SideSheet:
    """One side's sheet in a hand that has no bids, where each trick scores by itself."""
    points = TRICK_POINTS * tricks
    total = Total(before.score + points, before.bags)
    return SideSheet(None, tricks, True, points, (), 0, 0, 0, points, total)


def points_if_made(rules: Rules, contract: int, *, blind_six: bool = False) -> int:
    """What a contract scores, its bags aside."""
    if blind_six:
        return BLIND_SIX_POINTS
    big = rules.ten_for_200 and contract >= BIG_CONTRACT
    return BIG_CONTRACT_POINTS if big else TRICK_POINTS * contract


def _points_if_missed(rules: Rules, contract: int, short: int) -> int:
    return -TRICK_POINTS * {"bid": contract, "short": short, "zero": 0}[rules.missed_contract]


def _nil_line(rules: Rules, seat: Seat, call: Call, taken: int) -> NilLine:
    blind = isinstance(call, BlindNil)
    price = (rules.blind_nil if blind else rules.nil) or 0
    return NilLine(seat, blind, not taken, -price if taken else price)


def lead(rules: Rules, totals: Totals, side: Side) -> int:
    """The side's score less its best rival's. Negative for a side that is behind."""
    return totals[side].score - max(totals[rival].score for rival in rules.rivals_of(side))


def game_winner(rules: Rules, totals: Totals, hands_played: int) -> Side | None:
    """The side with the highest score, once any limit is reached. A tie for it plays on."""
    scores = [total.score for total in totals]
    highest = max(scores)
    past_a_limit = (
        (rules.win_at is not None and highest >= rules.win_at)
        or (rules.lose_at is not None and min(scores) <= rules.lose_at)
        or (rules.hand_limit is not None and hands_played >= rules.hand_limit)
    )
    if not past_a_limit or scores.count(highest) > 1:
        return None
    return rules.sides[scores.index(highest)]
