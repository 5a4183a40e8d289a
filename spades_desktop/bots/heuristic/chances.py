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
from spades_desktop.bots.heuristic.last_hand import is_late
from spades_desktop.bots.heuristic.passing import without_its_dangers
from spades_desktop.bots.heuristic.valuation import hand_tricks, nil_safety
from spades_desktop.engine import BlindNil, Call, Seat, View

COVER_PER_TRICK = 0.15  # how much each trick of partner's bid shrinks a nil's risk
USUAL_COVER = 3  # the bid of a partner who leaves a nil's risk as it is
# With nobody to cover it: the chance of the safest nil, and how much more each risk counts.
UNCOVERED_AT_BEST, UNCOVERED_RISK = 0.72, 2.4
NIL_HOLDS = 0.75  # another seat's
LATE_NIL_HOLDS = 0.6  # the same near the end of a game, when many are last throws
UNCHOSEN_NIL_HOLDS = (0.21, 0.55, 0.79, 0.87, 0.95)  # any hand's, by the cards exchanged
RISK_PER_CARD_BACK = 0.5  # what each small card from the partner leaves of a nil's risk


def estimate(view: View) -> Forecast:
    """Forecasts the hand from its cards and the bids so far, or the bids alone if face down."""
    rules = view.rules
    if view.hand is None:
        tricks, safety = AVERAGE_HAND, UNCHOSEN_NIL_HOLDS[rules.exchange]
    else:
        known = Knowledge(view)
        tricks = hand_tricks(known.mine, known.out)
        swapped = 0 if view.bid_nil(view.seat.partner) else rules.nil_exchange
        kept = without_its_dangers(known.mine, known.out, swapped)
        safety = nil_safety(kept, known.out) ** (RISK_PER_CARD_BACK**swapped)
    return Forecast(expected_tricks(view, tricks)[view.seat], _nil_chance(view, safety))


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
    if loses_its_exchange:
        return UNCHOSEN_NIL_HOLDS[0]
    return LATE_NIL_HOLDS if is_late(view) else NIL_HOLDS


def _nil_chance(view: View, safety: float) -> float:
    """The chance of the seat's nil, given its ``safety`` beside a partner of usual strength."""
    partner = view.rules.partner_of(view.seat)
    if partner is None or view.bid_nil(partner):
        alone: float = UNCOVERED_AT_BEST * safety**UNCOVERED_RISK
        return alone
    return safety if view.bids[partner] is None else _covered(safety, strength(view, partner))


def _covered(safety: float, cover: float) -> float:
    chance: float = safety ** ((1 - COVER_PER_TRICK) ** (cover - USUAL_COVER))
    return chance
