"""Bids: the first of a team says what its hand takes, and whoever fixes a contract weighs it."""

from collections.abc import Iterator
from itertools import product
from math import prod

from spades_desktop.bots.heuristic.auction import (
    CAUTION,
    bolder_calls,
    completed_calls,
    expected_tricks,
    numbers_near,
    own_number,
)
from spades_desktop.bots.heuristic.bell import expected
from spades_desktop.bots.heuristic.chances import estimate, nil_holds
from spades_desktop.bots.heuristic.knowledge import Knowledge
from spades_desktop.bots.heuristic.last_hand import (
    bid_that_cannot_lose,
    is_late,
    lowest_winning_bid,
    may_end_now,
)
from spades_desktop.bots.heuristic.stakes import (
    calls_by_side,
    solo_payoffs,
    stakes_of,
    team_payoffs,
)
from spades_desktop.bots.heuristic.valuation import sure_tricks
from spades_desktop.engine import SEATS, Bid, BlindNil, Call, Look, Move, Nil, Seat, View
from spades_desktop.engine.scoring import contract_of

SPREAD = 0.8  # of a side's tricks about their estimate
NUMBERS_WEIGHED = 6  # by a seat that fixes the contract
FIRST_NUMBERS_PRICED = 3  # a team's first number, and one either side
WORTH_OF_LOOKING = 25  # points, from being able to pick a nil on the hands that suit one
NIL_WORTH_WEIGHING = 0.25  # the chance below which a nil is not bid in place of a free number
NIL_RELUCTANCE = 0.08  # taken off a nil's chance: a broken one costs a partner's trust too
LATE_NIL_RELUCTANCE = 0.14  # near the end, where a long shot would often tie with a sound bid
RIVAL_IS_SET = 0.15  # how often each of three rivals misses its bid
HAS_A_NIL = 0.25  # how often the last to bid holds a nil that is worth a try to save the game
SPARE_POINT_WEIGHT = 0.02  # of a point in itself, once a bid can win the game outright


def best_call(view: View) -> Move:
    if view.hand is None:
        return _look_or_blind_nil(view)
    legal = view.legal
    if len(legal) == 1:
        return legal[0]
    if winner := bid_that_cannot_lose(view):
        return winner
    pricer = _CallPricer(view)
    return max(
        pricer.options(NUMBERS_WEIGHED if _fixes_the_contract(view) else 1), key=pricer.points
    )


def call_prices(view: View) -> dict[Call, float]:
    """The worth in points of each call that a club player would consider for a seen hand."""
    pricer = _CallPricer(view)
    numbers = NUMBERS_WEIGHED if _fixes_the_contract(view) else FIRST_NUMBERS_PRICED
    return {call: pricer.points(call) for call in pricer.options(numbers)}


def _fixes_the_contract(view: View) -> bool:
    """Whether no partner will name a number after this seat's."""
    rules = view.rules
    return not rules.partners or rules.bidding == "suicide" or view.seat in view.bidding_order[2:]


def _look_or_blind_nil(view: View) -> Move:
    if BlindNil() not in view.legal or isinstance(view.partners_call(view.seat), Nil | BlindNil):
        return Look()
    pricer = _CallPricer(view)
    partners = own_number(view, view.seat.partner) if view.names_total(view.seat) else 0
    number = partners + round(pricer.tricks)
    seen = max(pricer.points(Bid(tricks)) for tricks in (max(number - 1, 0), number))
    return BlindNil() if pricer.points(BlindNil()) > seen + WORTH_OF_LOOKING else Look()


class _CallPricer:
    """Prices a seat's calls, if the seats after it bid what is left to them."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.tricks, self.nil_chance = estimate(view)
        self.stakes = stakes_of(view)
        self.sure, self.enough = 0, None
        if view.hand is not None:
            known = Knowledge(view)
            self.sure = sure_tricks(known.mine, known.out)
            self.enough = lowest_winning_bid(view, self.tricks)
        if self.enough is not None:
            self.stakes = self.stakes._replace(point_weight=SPARE_POINT_WEIGHT)

    def options(self, numbers: int) -> list[Call]:
        """The calls to weigh: at most ``numbers`` number bids, and Nil if it has a fair chance."""
        view, bids = self.view, self._sensible_bids(numbers)
        least_chance = NIL_WORTH_WEIGHING if view.rules.bidding == "free" else 0
        if Nil() in view.legal and (self.nil_chance > least_chance or not bids):
            return [*bids, Nil()]
        return [*bids]

    def _sensible_bids(self, numbers: int) -> list[Bid]:
        """The bids near the hand's worth, from its sure tricks up to what wins the game."""
        enough = self.enough
        nearest = numbers_near(self.view, max(self.tricks - CAUTION, self.sure))[:numbers]
        bids = [bid for bid in nearest if bid.tricks >= self.sure] or nearest[:1]
        if enough is None or all(bid.tricks < enough.tricks for bid in bids):
            return bids
        return [enough, *(bid for bid in bids if bid.tricks < enough.tricks)]

    def points(self, call: Call) -> float:
        view, dealer = self.view, self.view.dealer
        shares = expected_tricks(view, self.tricks, going_nil=not isinstance(call, Bid))
        calls = completed_calls(view, call, shares)
        points = self._points_of(calls, shares)
        if view.seat.left is not dealer or not may_end_now(view):
            return points
        # The last to bid sees what it must beat, and takes the best way that its cards allow.
        replies = {
            reply: self._points_of({**calls, dealer: reply}, shares)
            for reply in bolder_calls(view, dealer, calls[dealer])
        }
        after_a_nil = replies.pop(Nil(), points)
        points = min([points, *replies.values()]) if view.rules.partners else points
        return points - HAS_A_NIL * max(points - after_a_nil, 0)

    def _points_of(self, calls: dict[Seat, Call], shares: list[float]) -> float:
        nils = {
            seat: self._holds(seat, calls) for seat in calls if not isinstance(calls[seat], Bid)
        }
        points = 0.0
        for chance, nil_tricks in _ways_for_nils_to_end(nils):
            if self.view.rules.partners:
                points += chance * self._team_points(calls, nil_tricks, shares)
            else:
                points += chance * self._solo_points(calls, nil_tricks)
        return points

    def _holds(self, seat: Seat, calls: dict[Seat, Call]) -> float:
        view = self.view
        if seat is not view.seat:
            return nil_holds(view, seat, calls[seat], calls[view.seat], self.tricks)
        if isinstance(calls[seat], BlindNil) or view.rules.bidding != "free":
            return self.nil_chance
        return max(self.nil_chance - (LATE_NIL_RELUCTANCE if is_late(view) else NIL_RELUCTANCE), 0)

    def _team_points(
        self, calls: dict[Seat, Call], nil_tricks: dict[Seat, int], shares: list[float]
    ) -> float:
        me = self.view.seat
        payoffs = team_payoffs(self.stakes, calls_by_side(self.view.rules, calls, nil_tricks))
        if me in nil_tricks:
            return _average(payoffs, shares[me] + nil_tricks[me] + shares[me.partner], 0)
        return _average(payoffs, self.tricks + shares[me.partner], self.sure)

    def _solo_points(self, calls: dict[Seat, Call], nil_tricks: dict[Seat, int]) -> float:
        me, by_side = self.view.seat, calls_by_side(self.view.rules, calls, nil_tricks)
        points = 0.0
        for chance, tricks in _ways_for_rivals_to_end(self.view, calls, nil_tricks):
            payoffs = solo_payoffs(self.stakes, by_side, tuple(tricks[seat] for seat in SEATS), me)
            if nil_tricks.get(me) == 0:
                points += chance * payoffs[0]
            else:
                points += chance * _average(payoffs, self.tricks, nil_tricks.get(me, self.sure))
        return points


def _ways_for_nils_to_end(nils: dict[Seat, float]) -> Iterator[tuple[float, dict[Seat, int]]]:
    """Each way for the nils to end: its chance, and each bidder's tricks (one if broken)."""
    for broken in product((0, 1), repeat=len(nils)):
        taken = dict(zip(nils, broken, strict=True))
        yield prod(1 - holds if taken[seat] else holds for seat, holds in nils.items()), taken


def _ways_for_rivals_to_end(
    view: View, calls: dict[Seat, Call], nil_tricks: dict[Seat, int]
) -> Iterator[tuple[float, dict[Seat, int]]]:
    """Each way for a Solo hand to end, with its chance: all bids made, or one just missed."""
    contracts = {seat: contract_of(view.rules, [call]) or 0 for seat, call in calls.items()}
    made = contracts | nil_tricks
    at_risk = [seat for seat, contract in contracts.items() if contract and seat is not view.seat]
    yield 1 - RIVAL_IS_SET * len(at_risk), made
    for seat in at_risk:
        yield RIVAL_IS_SET, made | {seat: made[seat] - 1}


def _average(payoffs: tuple[float, ...], tricks: float, at_least: int) -> float:
    return expected([payoffs[at_least]] * at_least + list(payoffs[at_least:]), tricks, SPREAD)
