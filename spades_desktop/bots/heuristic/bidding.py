"""Bids: the first of a team says what its hand takes, and the second weighs the contract."""

from itertools import product
from math import prod

from spades_desktop.bots.forecast import Forecast
from spades_desktop.bots.heuristic.knowledge import Knowledge
from spades_desktop.bots.heuristic.stakes import expected, payoffs
from spades_desktop.bots.heuristic.valuation import hand_tricks, nil_safety
from spades_desktop.engine import HAND_SIZE, SEATS, Bid, BlindNil, Call, Look, Move, Nil, Seat, View

AVERAGE_HAND = HAND_SIZE / 4
CAUTION = 0.5  # how far a bid falls short of the tricks that it expects
SPREAD = 0.8  # of a team's tricks about their estimate
COVER_PER_TRICK = 0.14  # how much each trick of partner's bid shrinks a nil's risk
NIL_HOLDS = 0.75  # another seat's
BLIND_NIL_HOLDS = (0.21, 0.55, 0.79, 0.87, 0.95)  # by the number of cards exchanged
WORTH_OF_LOOKING = 25  # points, from being able to pick a nil on the hands that suit one
NIL_WORTH_WEIGHING = 0.25  # the chance below which a nil is not considered
USUAL_COVER = 3  # the bid of a partner who leaves a nil's risk as it is
NO_COVER = -5  # what a partner's own nil counts as
NUMBERS_WEIGHED = 6
NIL_TRICKS = 0.2  # that a nil bidder takes on average
# How far a seat's tricks may be from its claim: a nil's, a number's, and before any bid.
NIL_DOUBT, BID_DOUBT, UNBID_DOUBT = 0.01, 1, 3
NIL_RELUCTANCE = 0.08  # taken off a nil's chance: a broken one costs a partner's trust too


def best_call(view: View) -> Move:
    if view.hand is None:
        return _look_or_blind_nil(view)
    tricks, nil_chance = estimate(view)
    options: dict[Move, float] = {
        bid: _value(view, bid, tricks) for bid in _sensible_bids(view, tricks)
    }
    if Nil() in view.legal and (nil_chance > NIL_WORTH_WEIGHING or not options):
        options[Nil()] = _value(view, Nil(), tricks, nil_chance - NIL_RELUCTANCE)
    return max(options, key=options.__getitem__)


def estimate(view: View) -> Forecast:
    """From the cards and the bids so far, or from the bids alone if the cards are face down."""
    partner = view.seat.partner
    if view.hand is None:
        tricks, safety = AVERAGE_HAND, BLIND_NIL_HOLDS[view.rules.exchange]
    else:
        known = Knowledge(view)
        tricks = hand_tricks(known.mine, known.out)
        safety = nil_safety(known.mine, known.out)
    if view.bids[partner] is not None:
        cover = NO_COVER if view.bid_nil(partner) else own_number(view, partner)
        safety **= (1 - COVER_PER_TRICK) ** (cover - USUAL_COVER)
    return Forecast(_expected_tricks(view, tricks)[view.seat], safety)


def own_number(view: View, seat: Seat) -> int:
    """The tricks that a seat has claimed for itself: a team total less partner's number."""
    call = view.bids[seat]
    return max(view.share(seat, call), 0) if isinstance(call, Bid) else 0


def number_bids(view: View, own_tricks: float) -> list[Bid]:
    """The legal numbers, nearest first to the one that claims these tricks for the seat."""
    if view.names_total(view.seat):
        own_tricks += own_number(view, view.seat.partner)
    bids = [move for move in view.legal if isinstance(move, Bid)]
    return sorted(bids, key=lambda bid: (abs(bid.tricks - own_tricks), bid.tricks))


def _sensible_bids(view: View, tricks: float) -> list[Bid]:
    bids_second = view.bids[view.seat.partner] is not None
    return number_bids(view, tricks - CAUTION)[: NUMBERS_WEIGHED if bids_second else 1]


def _look_or_blind_nil(view: View) -> Move:
    tricks, nil_chance = estimate(view)
    values = [_value(view, bid, tricks) for bid in _unseen_bids(view, tricks)]
    blind = _value(view, BlindNil(), tricks, nil_chance)
    gambles = blind > max(values) + WORTH_OF_LOOKING and not view.bid_nil(view.seat.partner)
    return BlindNil() if gambles else Look()


def _unseen_bids(view: View, tricks: float) -> list[Bid]:
    partners = own_number(view, view.seat.partner) if view.names_total(view.seat) else 0
    return [Bid(partners + round(tricks) + more) for more in (-1, 0)]


def _expected_tricks(view: View, own: float, going_nil: bool = False) -> list[float]:
    """By seat, from the bids so far, evened out to the 13 tricks that there are."""
    nils = [view.bid_nil(seat) or (going_nil and seat is view.seat) for seat in SEATS]
    claims = [
        (HAND_SIZE - own) / 3 if view.bids[seat] is None else own_number(view, seat) + CAUTION
        for seat in SEATS
    ]
    claims[view.seat] = own
    claims = [NIL_TRICKS if nil else claim for claim, nil in zip(claims, nils, strict=True)]
    # The seats yet to bid take up most of the slack, as least is known of them.
    unbid = [view.bids[seat] is None and seat is not view.seat for seat in SEATS]
    doubts = [
        NIL_DOUBT if nils[seat] else UNBID_DOUBT if unbid[seat] else BID_DOUBT for seat in SEATS
    ]
    slack = (HAND_SIZE - sum(claims)) / sum(doubts)
    return [max(claim + slack * doubt, 0) for claim, doubt in zip(claims, doubts, strict=True)]


def _value(view: View, call: Call, tricks: float, nil_chance: float = 0.0) -> float:
    """The points to expect from a call, if the seats after it bid what is left to them."""
    me = view.seat
    shares = _expected_tricks(view, tricks, going_nil=not isinstance(call, Bid))
    ours = (tricks if isinstance(call, Bid) else shares[me]) + shares[me.partner]
    calls = _completed_calls(view, call, shares)
    nils = {
        seat: nil_chance if seat is me else _holds(view, made)
        for seat, made in calls.items()
        if not isinstance(made, Bid)
    }
    value = 0.0
    for broken in product((0, 1), repeat=len(nils)):
        taken = dict(zip(nils, broken, strict=True))
        chance = prod(1 - holds if taken[seat] else holds for seat, holds in nils.items())
        us, them = (
            tuple((made, taken.get(seat, 0)) for seat, made in calls.items() if seat.team is team)
            for team in (me.team, me.team.other)
        )
        value += chance * expected(payoffs(view, us, them), ours + taken.get(me, 0), SPREAD)
    return value


def _completed_calls(view: View, call: Call, shares: list[float]) -> dict[Seat, Call]:
    """All four calls in order, with a guess for each that is still to come."""
    calls: dict[Seat, Call] = {}
    for seat in view.bidding_order:
        partners = calls.get(seat.partner)
        guess = max(round(shares[seat] - CAUTION), 0)
        if view.rules.contract == "total" and isinstance(partners, Bid):
            guess += partners.tricks
        calls[seat] = call if seat is view.seat else view.bids[seat] or Bid(guess)
    return calls


def _holds(view: View, call: Call) -> float:
    return BLIND_NIL_HOLDS[view.rules.exchange] if isinstance(call, BlindNil) else NIL_HOLDS
