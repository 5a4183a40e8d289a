"""Bidding when this hand may end the game."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import ceil, fsum

from spades_desktop.bots.heuristic.auction import bolder_calls, completed_calls, expected_tricks
from spades_desktop.bots.heuristic.stakes import calls_by_side, points_to_go, stakes_of
from spades_desktop.engine import HAND_SIZE, Bid, Call, Nil, Seat, View
from spades_desktop.engine.scoring import BIG_CONTRACT_POINTS, contract_of, game_winner, score_side

ORDINARY_HAND = 60  # points
UNEXPECTED_BAGS = 2  # beyond the tricks that a side expects, which a win must survive


def is_late(view: View) -> bool:
    """Whether an ordinary hand would take some side to the end."""
    rules = view.rules
    if rules.hand_limit is not None and view.hand_number >= rules.hand_limit:
        return True
    return points_to_go(rules, max(total.score for total in view.totals)) <= ORDINARY_HAND


def may_end_now(view: View) -> bool:
    """Whether an ordinary hand would end the game, or a big one for the seat's own side."""
    score = view.totals[view.rules.side_of(view.seat)].score
    return is_late(view) or points_to_go(view.rules, score) <= BIG_CONTRACT_POINTS


@lru_cache(maxsize=1)  # one move asks several times
def bid_that_cannot_lose(view: View) -> Call | None:
    """The last bidder's lowest number, or else Nil, that wins the game however the tricks fall."""
    if view.seat is not view.dealer or not may_end_now(view):
        return None
    calls = [move for move in view.legal if isinstance(move, Bid | Nil)]
    calls.sort(key=lambda call: isinstance(call, Nil))
    return next((call for call in calls if _always_wins(view, call)), None)


def _always_wins(view: View, call: Call) -> bool:
    rules = view.rules
    table = replace(view, bids=tuple(made or call for made in view.bids))
    sides = [(view.totals[side], table.calls(side)) for side in rules.sides]
    splits = (
        (*tricks, HAND_SIZE - sum(tricks))
        for tricks in product(range(HAND_SIZE + 1), repeat=3)
        if sum(tricks) <= HAND_SIZE
    )
    endings = (tuple(score_side(rules, *side, taken).total for side in sides) for taken in splits)
    own = rules.side_of(view.seat)
    return all(game_winner(rules, totals, view.hand_number) is own for totals in endings)


def lowest_winning_bid(view: View, tricks: float) -> Bid | None:
    """The lowest number that wins the game if it is made, whatever else is likely to happen."""
    first_of_a_total = view.rules.contract == "total" and view.seat in view.bidding_order[:2]
    if first_of_a_total or not may_end_now(view):
        return None
    shares = expected_tricks(view, tricks)
    ours = fsum(shares[seat] for seat in view.rules.side_of(view.seat).seats)
    most = min(ceil(ours) + UNEXPECTED_BAGS, HAND_SIZE)
    for bid in view.legal:
        if isinstance(bid, Bid) and all(
            _wins_if_made(view, calls, most) for calls in _worst_auctions(view, bid, shares)
        ):
            return bid
    return None


def _worst_auctions(view: View, bid: Bid, shares: list[float]) -> Iterator[dict[Seat, Call]]:
    """The worst ways for the bids to end: partner adds the least, and one opponent is bold."""
    rules, calls = view.rules, completed_calls(view, bid, shares)
    to_come = view.bidding_order[view.bidding_order.index(view.seat) + 1 :]
    partner = rules.partner_of(view.seat)
    if partner in to_come and rules.bidding == "free":
        calls[partner] = Bid(rules.min_bid)
    yield calls
    for seat in to_come:
        if seat is not partner:
            yield from ({**calls, seat: call} for call in bolder_calls(view, seat, calls[seat]))


def _wins_if_made(view: View, calls: dict[Seat, Call], most_tricks: int) -> bool:
    """Whether making the contract wins the game, with any bags up to ``most_tricks``.

    The opponents' nils are taken to hold, and the partner's may hold or fail.
    """
    rules, stakes = view.rules, stakes_of(view)
    ours = {seat: call for seat, call in calls.items() if seat in stakes.side.seats}
    nil = next((seat for seat, call in ours.items() if not isinstance(call, Bid)), None)
    contract = contract_of(rules, list(ours.values())) or 0
    for nil_tricks in ({},) if nil is None else ({}, {nil: 1}):
        tables = list(map(stakes.scores, rules.sides, calls_by_side(rules, calls, nil_tricks)))
        least = contract if rules.nil_tricks_count else contract + len(nil_tricks)
        for tricks in range(min(least, HAND_SIZE), max(min(least, HAND_SIZE), most_tricks) + 1):
            scores = [max(table[: HAND_SIZE - tricks + 1]) for table in tables]
            scores[stakes.side] = tables[stakes.side][tricks]
            if not stakes.wins(scores):
                return False
    return True
