"""What one card had over another, told after the event."""

from typing import Any

from spades_desktop.coach.reasons.situation import Situation
from spades_desktop.coach.reasons.values import CardFault, Slip
from spades_desktop.engine import Suit


def play_fault(played: Situation, better: Situation) -> CardFault | None:
    """None where the two cards have no plain difference to point to."""
    slip = _slip(played, better)
    if slip is None:
        return None
    return CardFault(slip, played.card, better.card, played.view.trick, **_details(slip, played))


def _details(slip: Slip, played: Situation) -> dict[str, Any]:
    rules = played.view.rules
    match slip:
        case Slip.CRAMPED_NIL:
            return {"seat": played.partner}
        case Slip.EASY_TO_BEAT:
            return {"seat": played.me.left}
        case Slip.TOOK_PRICED_BAG:
            return {"points": -rules.bag_points}
        case Slip.TOOK_LAST_BAG | Slip.TOOK_LAST_PRICED_BAG:
            return {"points": rules.bag_penalty}
        case Slip.PASSED_UP_WIN | Slip.PASSED_UP_CHANCE:
            return {"stake": played.stake}
    return {}


def _slip(played: Situation, better: Situation) -> Slip | None:
    if played.me in played.nils:
        return _own_nil(played, better)
    if slip := _other_nils(played, better):
        return slip
    if not played.best:
        return _lead(played, better)
    if played.goes_ahead and better.goes_ahead:
        return _wrong_winner(played, better)
    if played.goes_ahead:
        return _should_have_ducked(played)
    if better.goes_ahead:
        return _should_have_won(played, better)
    return _wrong_loser(played, better)


def _own_nil(played: Situation, better: Situation) -> Slip | None:
    if played.goes_ahead and not better.goes_ahead:
        return Slip.BROKE_NIL if played.wins_for_sure else Slip.RISKED_NIL
    if not better.goes_ahead:
        return Slip.KEPT_DANGER
    return Slip.TOO_HIGH_FOR_NIL if len(better.higher_out) > len(played.higher_out) else None


def _other_nils(played: Situation, better: Situation) -> Slip | None:
    if played.holder in played.nils and played.goes_ahead != better.goes_ahead:
        if better.goes_ahead and played.partner_holds:
            return Slip.LEFT_UNCOVERED
        if played.goes_ahead and played.opponent_holds:
            return Slip.RESCUED_NIL
    if played.partner in played.nils and played.partner in played.behind and better.goes_ahead:
        roomier = better.trumps or len(better.higher_out) < len(played.higher_out)
        if not played.goes_ahead or (roomier and not played.trumps):
            return Slip.CRAMPED_NIL
    return None


def _lead(played: Situation, better: Situation) -> Slip | None:
    if played.fears_a_bag and not played.higher_out and better.higher_out:
        return Slip.KEPT_THE_LEAD
    return Slip.DID_NOT_CASH if played.higher_out and not better.higher_out else None


def _wrong_winner(played: Situation, better: Situation) -> Slip | None:
    if better.card < played.card:
        return Slip.WON_TOO_HIGH if better.wins_for_sure else Slip.BEAT_TOO_HIGH
    if played.behind and len(better.higher_out) < len(played.higher_out):
        return Slip.EASY_TO_BEAT
    return Slip.SPENT_EXIT if played.bags_cost else None


def _should_have_ducked(played: Situation) -> Slip:
    if played.partner_holds:
        first_trump = played.trumps and played.best and played.best.suit is not Suit.SPADES
        return Slip.TRUMPED_PARTNER if first_trump else Slip.OVERTOOK_PARTNER
    if played.need or not played.bags_cost:
        return Slip.SPENT_TOO_SOON
    if not played.wins_for_sure:
        return Slip.RISKED_BAG
    priced = played.view.rules.bag_points < 0
    if _next_bag_brings_the_penalty(played):
        return Slip.TOOK_LAST_PRICED_BAG if priced else Slip.TOOK_LAST_BAG
    return Slip.TOOK_PRICED_BAG if priced else Slip.TOOK_BAG


def _next_bag_brings_the_penalty(played: Situation) -> bool:
    """For a side that has made its contract."""
    view, side = played.view, played.side
    if not view.rules.bag_limit or not view.rules.bag_penalty:
        return False
    spare = sum(view.taken[seat] for seat in side.seats) - (view.contract(side) or 0)
    return (view.totals[side].bags + spare + 1) % view.rules.bag_limit == 0


def _should_have_won(played: Situation, better: Situation) -> Slip | None:
    if played.partner_holds:
        return Slip.LEFT_PARTNER_EXPOSED if played.behind else None
    return Slip.PASSED_UP_WIN if better.wins_for_sure else Slip.PASSED_UP_CHANCE


def _wrong_loser(played: Situation, better: Situation) -> Slip:
    kept_the_higher = len(better.higher_out) < len(played.higher_out)
    return Slip.KEPT_HIGH_LOSER if kept_the_higher and played.bags_cost else Slip.THREW_USEFUL_CARD
