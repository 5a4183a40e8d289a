"""Finds the bids that a good player would not consider, whatever the network makes of them."""

from spades_desktop.bots.heuristic import estimate
from spades_desktop.bots.heuristic.knowledge import Knowledge
from spades_desktop.bots.heuristic.last_hand import lowest_winning_bid
from spades_desktop.bots.heuristic.valuation import sure_tricks
from spades_desktop.engine import Bid, Move, Nil, View

_HOPELESS_NIL = 0.1  # its chance, by a club player's reckoning
_COMFORT = 1.0  # tricks in hand, beyond the bid


def senseless_bids(seen: View) -> list[Move]:
    """Below the sure tricks, above what wins the game or needlessly below it, or a hopeless nil.

    Some bid is left.
    """
    numbers = [move for move in seen.legal if isinstance(move, Bid)]
    if not numbers:
        return []
    known, forecast = Knowledge(seen), estimate(seen)
    sure = sure_tricks(known.mine, known.out)
    winning = lowest_winning_bid(seen, forecast.tricks)
    most = (winning or numbers[-1]).tricks
    easily_won = winning and seen.share(seen.seat, winning) + _COMFORT <= forecast.tricks
    least = most if easily_won else min(sure, most)
    senseless: list[Move] = [bid for bid in numbers if not least <= bid.tricks <= most]
    # Where the number cannot be chosen freely, it may be the more hopeless of the two.
    hopeless = forecast.nil_chance < _HOPELESS_NIL and seen.rules.bidding == "free"
    if hopeless or (sure and not seen.rules.nil_exchange):
        senseless.append(Nil())
    return senseless
