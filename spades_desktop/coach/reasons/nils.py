"""Reasons for a card while a nil is alive: one's own, the partner's or an opponent's."""

from spades_desktop.coach.reasons.situation import Situation
from spades_desktop.coach.reasons.values import CardReason, Purpose
from spades_desktop.engine import SUITS, Seat, Suit, beats

_SIDE_SUITS = frozenset(SUITS) - {Suit.SPADES}


def nil_reason(play: Situation) -> CardReason | None:
    if play.me in play.nils:
        return _own_nil(play)
    reason = None
    if play.partner is not None and play.partner in play.nils:
        reason = _partners_nil(play, play.partner)
    for seat in (play.me.right, play.me.partner, play.me.left):
        if seat in play.nils and seat in play.opponents:
            reason = reason or _opponents_nil(play, seat)
    return reason


def _own_nil(play: Situation) -> CardReason:
    if not play.goes_ahead:
        if play.card.suit is not play.led:
            return play.reason(Purpose.NIL_DISCARD)
        highest_loser = max(card for card in play.legal if card not in play.winners)
        return play.reason(Purpose.NIL_SHED if play.card == highest_loser else Purpose.NIL_DUCK)
    if play.wins_for_sure:
        return play.reason(Purpose.NIL_LOST)
    if play.best:
        forced = play.winners == play.legal
        return play.reason(Purpose.NIL_CANNOT_DUCK if forced else Purpose.NIL_AT_RISK, *play.behind)
    if not play.higher_out:
        return play.reason(Purpose.NIL_NEEDS_TRUMP)
    return play.reason(Purpose.NIL_LEAD, out=len(play.higher_out))


def _partners_nil(play: Situation, partner: Seat) -> CardReason | None:
    if play.partner_holds:
        if play.goes_ahead:
            return play.reason(Purpose.COVER)
        return None if play.winners else play.reason(Purpose.CANNOT_COVER)
    to_come = partner in play.behind
    if not play.best and play.is_void(partner, play.led) and play.tricks_left > 1:
        only_spades = play.voids[partner] >= _SIDE_SUITS
        return None if only_spades else play.reason(Purpose.NIL_FREE_DISCARD, partner)
    if to_come and play.goes_ahead:
        if play.trumps or not play.higher_out:
            return play.reason(Purpose.SHIELD, partner)
        lower = len(play.lower_out)
        if lower >= len(play.higher_out) or (lower and not play.keeps_higher):
            return play.reason(Purpose.ROOM_FOR_NIL, partner, out=lower)
    if play.best and not play.goes_ahead and any(card.rank > play.card.rank for card in play.hand):
        if not to_come:
            return play.reason(Purpose.KEEP_COVER, partner)
        under = [out for out in play.out(play.led) if not beats(out, play.best)]
        if play.winners and 2 * len(under) >= len(play.out(play.led)):
            return play.reason(Purpose.TRUST_COVER, partner)
    return None


def _opponents_nil(play: Situation, bidder: Seat) -> CardReason | None:
    if play.holder is bidder and not play.goes_ahead:
        return play.reason(Purpose.LEAVE_NIL if play.behind else Purpose.BREAK_NIL)
    if bidder not in play.behind or play.is_void(bidder, play.led):
        return None
    if not play.best:
        if len(play.higher_out) > len(play.lower_out):
            return play.reason(Purpose.LEAD_AT_NIL, bidder, out=len(play.higher_out))
        return None
    beatable = play.best.suit is play.led and any(out > play.best for out in play.out(play.led))
    if beatable and play.winners and not play.goes_ahead:
        return play.reason(Purpose.KEEP_LOW, bidder)
    return None
