"""Finds the bids that a good player would not consider, whatever the network makes of them."""

from dataclasses import replace
from math import inf

from spades_desktop.bots.heuristic.knowledge import SPADES, Knowledge
from spades_desktop.bots.heuristic.valuation import sure_tricks
from spades_desktop.engine import HAND_SIZE, SEATS, Bid, Move, Nil, Side, Table, Total, View
from spades_desktop.engine.scoring import game_winner, score_side

_BAGS_TO_FEAR = 2  # beyond the tricks that nobody has bid


def senseless_bids(seen: View) -> list[Move]:
    """Less than the hand is sure to take, or more than it takes to win. Some bid is always left."""
    numbers = [move for move in seen.legal if isinstance(move, Bid)]
    if not numbers:
        return []
    known = Knowledge(seen)
    sure = sure_tricks(known.mine[SPADES], known.out[SPADES])
    most = (enough_to_win(seen) or numbers[-1]).tricks
    senseless: list[Move] = [bid for bid in numbers if not min(sure, most) <= bid.tricks <= most]
    if sure and not seen.rules.nil_exchange:
        senseless.append(Nil())
    return senseless


def enough_to_win(seen: View) -> Bid | None:
    """For the last bidder: the lowest number that wins the game if it is made, come what may."""
    if seen.seat is not seen.dealer:
        return None
    side = seen.rules.side_of(seen.seat)
    for bid in seen.legal:
        if isinstance(bid, Bid):
            bids = tuple(bid if seat is seen.seat else seen.bids[seat] for seat in SEATS)
            if _wins_if_made(replace(seen, bids=bids), side):
                return bid
    return None


def _wins_if_made(table: Table, side: Side) -> bool:
    """Even with partner's nil broken, the rivals at their best, or every loose trick a bag."""
    rules, contract = table.rules, table.contract(side) or 0
    left_by_rivals = HAND_SIZE - sum(table.contract(rival) or 0 for rival in rules.rivals_of(side))
    most = min(max(left_by_rivals, contract) + _BAGS_TO_FEAR, HAND_SIZE)

    def wins_with(tricks: int) -> bool:
        own = _total(table, side, tricks, nils_broken=True)
        if own.score < rules.win_at and table.hand_number < (rules.hand_limit or inf):
            return False
        totals = tuple(
            own if each is side else _best_total(table, each, HAND_SIZE - tricks)
            for each in rules.sides
        )
        return game_winner(rules, totals, table.hand_number) is side

    return contract <= most and all(map(wins_with, range(contract, most + 1)))


def _best_total(table: Table, side: Side, most_tricks: int) -> Total:
    totals = (_total(table, side, n, nils_broken=False) for n in range(most_tricks + 1))
    return max(totals, key=lambda total: total.score)


def _total(table: Table, side: Side, tricks: int, *, nils_broken: bool) -> Total:
    """After the hand, if those of the side's seats that bid a number take ``tricks``."""
    taken = [int(nils_broken and table.bid_nil(seat)) for seat in SEATS]
    if number_bidders := [seat for seat in side.seats if not table.bid_nil(seat)]:
        taken[number_bidders[0]] = tricks
    return score_side(table.rules, table.totals[side], table.calls(side), taken).total
