"""Bids: the first of a team says what its hand takes, and whoever fixes a contract weighs it."""

from collections.abc import Iterator
from itertools import product
from math import prod

from spades_desktop.bots.heuristic.auction import (
    CAUTION,
    completed_calls,
    expected_tricks,
    numbers_near,
    own_number,
)
from spades_desktop.bots.heuristic.bell import expected
from spades_desktop.bots.heuristic.chances import estimate, nil_holds
from spades_desktop.bots.heuristic.knowledge import SPADES, Knowledge
from spades_desktop.bots.heuristic.stakes import SideCalls, solo_payoffs, stakes_of, team_payoffs
from spades_desktop.bots.heuristic.valuation import sure_tricks
from spades_desktop.engine import SEATS, Bid, BlindNil, Call, Look, Move, Nil, Seat, View

SPREAD = 0.8  # of a side's tricks about their estimate
NUMBERS_WEIGHED = 6
WORTH_OF_LOOKING = 25  # points, from being able to pick a nil on the hands that suit one
NIL_WORTH_WEIGHING = 0.25  # the chance below which a nil is not bid in place of a free number
NIL_RELUCTANCE = 0.08  # taken off a nil's chance: a broken one costs a partner's trust too
RIVAL_IS_SET = 0.15  # how often each of three rivals misses its bid


def best_call(view: View) -> Move:
    if view.hand is None:
        return _look_or_blind_nil(view)
    legal = view.legal
    if len(legal) == 1:
        return legal[0]
    known = Knowledge(view)
    sure = sure_tricks(known.mine[SPADES], known.out[SPADES])
    tricks, nil_chance = estimate(view)
    options: dict[Move, float] = {
        bid: _value(view, bid, tricks, sure=sure) for bid in _sensible_bids(view, tricks, sure)
    }
    free = view.rules.bidding == "free"
    if Nil() in legal and (nil_chance > (NIL_WORTH_WEIGHING if free else 0) or not options):
        reluctance = NIL_RELUCTANCE if free else 0
        options[Nil()] = _value(view, Nil(), tricks, nil_chance - reluctance)
    return max(options, key=options.__getitem__)


def _sensible_bids(view: View, tricks: float, sure: int) -> list[Bid]:
    bids = numbers_near(view, max(tricks - CAUTION, sure))
    return bids[: NUMBERS_WEIGHED if _fixes_the_contract(view) else 1]


def _fixes_the_contract(view: View) -> bool:
    """Whether no partner will name a number after this seat's."""
    rules = view.rules
    return not rules.partners or rules.bidding == "suicide" or view.seat in view.bidding_order[2:]


def _look_or_blind_nil(view: View) -> Move:
    tricks, nil_chance = estimate(view)
    values = [_value(view, bid, tricks) for bid in _unseen_bids(view, tricks)]
    blind = _value(view, BlindNil(), tricks, nil_chance)
    partner_is_nil = isinstance(view.partners_call(view.seat), Nil | BlindNil)
    return BlindNil() if blind > max(values) + WORTH_OF_LOOKING and not partner_is_nil else Look()


def _unseen_bids(view: View, tricks: float) -> list[Bid]:
    partners = own_number(view, view.seat.partner) if view.names_total(view.seat) else 0
    return [Bid(max(partners + round(tricks) + more, 0)) for more in (-1, 0)]


def _value(view: View, call: Call, tricks: float, nil_chance: float = 0, sure: int = 0) -> float:
    """The points to expect from a call, if the seats after it bid what is left to them."""
    me = view.seat
    shares = expected_tricks(view, tricks, going_nil=not isinstance(call, Bid))
    calls = completed_calls(view, call, shares)
    nils = {
        seat: nil_chance if seat is me else nil_holds(view, seat, made, call, tricks)
        for seat, made in calls.items()
        if not isinstance(made, Bid)
    }
    value = 0.0
    for chance, taken in _ways_for_nils_to_end(nils):
        if view.rules.partners:
            ours = (tricks if isinstance(call, Bid) else shares[me] + taken[me]) + shares[
                me.partner
            ]
            payoffs = team_payoffs(stakes_of(view), _by_side(view, calls, taken))
            worth = _average(payoffs, ours, sure)
        elif isinstance(call, Bid):
            worth = _average(_solo_payoffs(view, calls, taken), tricks, sure)
        else:
            payoffs = _solo_payoffs(view, calls, taken)
            worth = _average(payoffs, tricks, 1) if taken[me] else payoffs[0]
        value += chance * worth
    return value


def _ways_for_nils_to_end(nils: dict[Seat, float]) -> Iterator[tuple[float, dict[Seat, int]]]:
    """The chance of each way, and the tricks of each nil bidder: one if it is broken."""
    for broken in product((0, 1), repeat=len(nils)):
        taken = dict(zip(nils, broken, strict=True))
        yield prod(1 - holds if taken[seat] else holds for seat, holds in nils.items()), taken


def _average(payoffs: tuple[float, ...], tricks: float, at_least: int) -> float:
    return expected([payoffs[at_least]] * at_least + list(payoffs[at_least:]), tricks, SPREAD)


def _by_side(view: View, calls: dict[Seat, Call], taken: dict[Seat, int]) -> tuple[SideCalls, ...]:
    return tuple(
        tuple((call, taken.get(seat, 0)) for seat, call in calls.items() if seat in side.seats)
        for side in view.rules.sides
    )


def _solo_payoffs(view: View, calls: dict[Seat, Call], taken: dict[Seat, int]) -> tuple[float, ...]:
    """By the seat's own tricks. The rivals all make their numbers, or one falls a trick short."""
    me, stakes, by_side = view.seat, stakes_of(view), _by_side(view, calls, taken)
    numbers = {
        seat: max(call.tricks, view.rules.min_contract)
        for seat, call in calls.items()
        if isinstance(call, Bid)
    }
    made = numbers | taken
    at_risk = [seat for seat, number in numbers.items() if number and seat is not me]
    endings = [(RIVAL_IS_SET, made | {seat: made[seat] - 1}) for seat in at_risk]
    endings.append((1 - RIVAL_IS_SET * len(at_risk), made))
    weighted = [
        [
            chance * worth
            for worth in solo_payoffs(stakes, by_side, tuple(ending[s] for s in SEATS), me)
        ]
        for chance, ending in endings
    ]
    return tuple(map(sum, zip(*weighted, strict=True)))
