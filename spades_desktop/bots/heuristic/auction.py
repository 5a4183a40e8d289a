"""What the bids so far say of each seat, and a guess at those to come."""

from math import fsum

from spades_desktop.engine import HAND_SIZE, SEATS, Bid, Call, Nil, Seat, View, count_trumps

AVERAGE_HAND = HAND_SIZE / 4
CAUTION = 0.5  # how far a free bid falls short of the tricks that it expects
TRICKS_PER_TRUMP = 0.62  # what each trump beyond a fair share adds to a hand
NIL_TRICKS = 0.2  # that a nil bidder takes on average
FORCED_NIL_TRICKS = 1.0  # the same, where the partner's number left no choice
STRETCH = 2  # tricks that a seat adds to its number to save a game
# How far a seat's tricks may be from its claim: a nil's, a number's, and before any bid.
NIL_DOUBT, BID_DOUBT, UNBID_DOUBT = 0.01, 1, 3


def own_number(view: View, seat: Seat) -> int:
    """The tricks that a seat has claimed for itself: a team total less partner's number."""
    call = view.bids[seat]
    return max(view.share(seat, call), 0) if isinstance(call, Bid) else 0


def strength(view: View, seat: Seat) -> float:
    """A seat's number, or what it would have bid if its number were not a count of trumps."""
    number = own_number(view, seat)
    if not view.rules.bids_count_trumps or not number:
        return number
    fair_share = count_trumps(view.rules.deck.cards) / len(SEATS)
    return AVERAGE_HAND - CAUTION + TRICKS_PER_TRUMP * (number - fair_share)


def numbers_near(view: View, own_tricks: float) -> list[Bid]:
    """The legal numbers, nearest first to the one that claims these tricks for the seat."""
    if view.names_total(view.seat):
        own_tricks += own_number(view, view.seat.partner)
    bids = [move for move in view.legal if isinstance(move, Bid)]
    return sorted(bids, key=lambda bid: (abs(bid.tricks - own_tricks), bid.tricks))


def nil_is_forced(view: View, seat: Seat) -> bool:
    """Whether the seat's nil, bid or to come, is only the answer to its partner's number."""
    return view.rules.bidding == "suicide" and seat in view.bidding_order[2:]


def nil_bidders(view: View, going_nil: bool) -> set[Seat]:
    """The seats on nil so far, this one if it is going nil, and any that the rules will force."""
    nils = {seat for seat in SEATS if view.bid_nil(seat)}
    if going_nil:
        nils.add(view.seat)
    if view.rules.bidding == "suicide":
        nils.update([seat for seat in view.bidding_order[2:] if seat.partner not in nils])
    return nils if going_nil else nils - {view.seat}


def expected_tricks(view: View, own: float, going_nil: bool = False) -> list[float]:
    """Each seat's likely tricks, from the bids so far, adjusted to add up to 13."""
    nils = nil_bidders(view, going_nil)

    def claim_and_doubt(seat: Seat) -> tuple[float, float]:
        if seat in nils:
            return FORCED_NIL_TRICKS if nil_is_forced(view, seat) else NIL_TRICKS, NIL_DOUBT
        if seat is view.seat:
            return own, BID_DOUBT
        if view.bids[seat] is None:
            return (HAND_SIZE - own) / 3, UNBID_DOUBT
        return strength(view, seat) + CAUTION, BID_DOUBT

    claims, doubts = zip(*map(claim_and_doubt, SEATS), strict=True)
    slack = (HAND_SIZE - fsum(claims)) / fsum(doubts)
    return [max(claim + slack * doubt, 0) for claim, doubt in zip(claims, doubts, strict=True)]


def completed_calls(view: View, call: Call, shares: list[float]) -> dict[Seat, Call]:
    """All four calls in order: the seat's is ``call``, and each one still to come is a guess."""
    nils = nil_bidders(view, going_nil=not isinstance(call, Bid))
    calls: dict[Seat, Call] = {}
    for seat in view.bidding_order:
        if seat is view.seat:
            calls[seat] = call
        elif made := view.bids[seat]:
            calls[seat] = made
        elif seat in nils:
            calls[seat] = Nil()
        else:
            calls[seat] = _likely_number(view, shares[seat], calls.get(seat.partner))
    return calls


def bolder_calls(view: View, seat: Seat, guess: Call) -> list[Call]:
    """What a seat yet to bid might try in place of the guess, if the game hung on it."""
    rules = view.rules
    if not isinstance(guess, Bid) or rules.bidding == "mirror":
        return []
    stretches = () if rules.bids_count_trumps else range(1, STRETCH + 1)
    calls: list[Call] = [Bid(min(guess.tricks + more, HAND_SIZE)) for more in stretches]
    return calls if rules.nil is None or rules.bidding == "suicide" else [*calls, Nil()]


def _likely_number(view: View, tricks: float, partners_call: Call | None) -> Bid:
    rules = view.rules
    if rules.bids_count_trumps:
        return Bid(round(_trumps_of_an_unbid_seat(view)))
    number = max(round(tricks - CAUTION), 0)
    if rules.contract == "total" and isinstance(partners_call, Bid):
        number += partners_call.tricks
    return Bid(max(number, rules.min_bid))


def _trumps_of_an_unbid_seat(view: View) -> float:
    others = [seat for seat in SEATS if seat is not view.seat]
    told = count_trumps(view.hand or ()) + sum(own_number(view, seat) for seat in others)
    silent = sum(not isinstance(view.bids[seat], Bid) for seat in others)
    return (count_trumps(view.rules.deck.cards) - told) / silent
