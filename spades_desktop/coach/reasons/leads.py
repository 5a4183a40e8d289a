"""Reasons for a lead."""

from spades_desktop.coach.reasons.situation import Situation
from spades_desktop.coach.reasons.values import CardReason, Purpose
from spades_desktop.engine import Seat, Suit

_OUT_FOR_TWO_ROUNDS = 6  # cards of a suit, for three seats to follow twice


def lead_reason(play: Situation) -> CardReason | None:
    if play.higher_out:
        return _lead_into_void(play) or _exit(play) or _building_lead(play)
    if play.wins_for_sure:
        return play.reason(Purpose.SURE_LEAD, stake=play.stake)
    return _lead_into_void(play) or play.reason(Purpose.MASTER_LEAD, stake=play.stake)


def _lead_into_void(play: Situation) -> CardReason | None:
    if play.led is Suit.SPADES:
        return None
    if not play.out(play.led):
        return play.reason(Purpose.LAST_OF_SUIT)
    # Nobody wants the partner to trump a master.
    if play.partner is not None and play.higher_out and _may_trump(play, play.partner):
        return play.reason(Purpose.LEAD_FOR_RUFF, play.partner)
    for seat in play.opponents:
        if _may_trump(play, seat):
            return play.reason(Purpose.FORCE_TRUMP, seat)
    return None


def _may_trump(play: Situation, seat: Seat) -> bool:
    has_no_trump = play.is_void(seat, Suit.SPADES)
    return play.is_void(seat, play.led) and not has_no_trump and seat not in play.nils


def _exit(play: Situation) -> CardReason | None:
    if not play.fears_a_bag or play.setting_trick:
        return None
    return play.reason(Purpose.EXIT, out=len(play.higher_out))


def _building_lead(play: Situation) -> CardReason | None:
    mates, higher, out = play.suit_mates, play.higher_out, len(play.out(play.led))
    heirs = [mate for mate in mates if all(mate > lower for lower in play.lower_out)]
    if len(higher) == 1 and heirs and max(heirs) < higher[0]:
        return play.reason(Purpose.DRIVE_OUT, driven_out=higher[0], kept=max(heirs))
    if play.led is Suit.SPADES:
        return play.reason(Purpose.DRAW_TRUMPS, held=len(mates) + 1, out=out)
    has_trump = any(card.suit is Suit.SPADES for card in play.hand)
    if has_trump and not mates:
        return play.reason(Purpose.MAKE_VOID)
    if has_trump and len(mates) == 1 and out >= _OUT_FOR_TWO_ROUNDS:
        return play.reason(Purpose.SHORTEN)
    if play.keeps_higher:
        return play.reason(Purpose.LEAD_LOW, kept=max(mates))
    return play.reason(Purpose.SAFE_LEAD, out=len(higher)) if len(higher) > 1 else None
