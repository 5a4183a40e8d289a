"""What a hand should do once it is bid: the tricks that it takes, and whether a nil holds."""

from spades_desktop.bots.forecast import Forecast
from spades_desktop.bots.heuristic.auction import (
    AVERAGE_HAND,
    CAUTION,
    expected_tricks,
    nil_is_forced,
    strength,
)
from spades_desktop.bots.heuristic.knowledge import Knowledge
from spades_desktop.bots.heuristic.passing import without_its_dangers
from spades_desktop.bots.heuristic.valuation import hand_tricks, nil_safety
from spades_desktop.engine import BlindNil, Call, Seat, View

COVER_PER_TRICK = 0.14  # how much each trick of partner's bid shrinks a nil's risk
USUAL_COVER = 3  # the bid of a partner who leaves a nil's risk as it is
NO_COVER = -5  # what a partner's own nil counts as
SOLO_COVER = -2  # what three rivals count as, who often need their tricks
NIL_HOLDS = 0.75  # another seat's
UNCHOSEN_NIL_HOLDS = (0.21, 0.55, 0.79, 0.87, 0.95)  # any hand's, by the cards exchanged
RETURNED_CARD_SAFETY = 0.96  # of each card that a nil gets back


def estimate(view: View) -> Forecast:
    """From the cards and the bids so far, or from the bids alone if the cards are face down."""
    rules = view.rules
    if view.hand is None:
        tricks, safety = AVERAGE_HAND, UNCHOSEN_NIL_HOLDS[rules.exchange]
    else:
        known = Knowledge(view)
        tricks = hand_tricks(known.mine, known.out)
        swapped = 0 if view.bid_nil(view.seat.partner) else rules.nil_exchange
        kept = without_its_dangers(known.mine, known.out, swapped)
        safety = nil_safety(kept, known.out) * RETURNED_CARD_SAFETY**swapped
    return Forecast(expected_tricks(view, tricks)[view.seat], _covered(safety, _cover(view)))


def nil_holds(view: View, seat: Seat, call: Call, own_call: Call, own_tricks: float) -> float:
    """The chance of another seat's nil, if this seat makes ``own_call``."""
    rules = view.rules
    if isinstance(call, BlindNil):
        return UNCHOSEN_NIL_HOLDS[rules.exchange]
    is_partner = seat is rules.partner_of(view.seat)
    if nil_is_forced(view, seat):
        holds = UNCHOSEN_NIL_HOLDS[rules.nil_exchange]
        return _covered(holds, own_tricks - CAUTION) if is_partner else holds
    loses_its_exchange = is_partner and rules.nil_exchange and own_call == call
    return UNCHOSEN_NIL_HOLDS[0] if loses_its_exchange else NIL_HOLDS


def _cover(view: View) -> float:
    """The help that the seat's nil would get, as the bid of a partner who gives as much."""
    partner = view.rules.partner_of(view.seat)
    if partner is None:
        return SOLO_COVER
    if view.bids[partner] is None:
        return USUAL_COVER
    return NO_COVER if view.bid_nil(partner) else strength(view, partner)


def _covered(safety: float, cover: float) -> float:
    chance: float = safety ** ((1 - COVER_PER_TRICK) ** (cover - USUAL_COVER))
    return chance
