"""Reasons for a card while a nil is alive: one's own, partner's or an opponent's."""

from spades_desktop.coach.reasons.situation import Situation
from spades_desktop.engine import Seat, Suit, beats
from spades_desktop.text.cards import Reason, listed, singular, spelt


def nil_reason(play: Situation) -> Reason | None:
    if play.me in play.nils:
        return _own_nil(play)
    reason = _partners_nil(play) if play.partner in play.nils else None
    for opponent in (play.me.right, play.me.left):
        if opponent in play.nils:
            reason = reason or _opponents_nil(play, opponent)
    return reason


def _own_nil(play: Situation) -> Reason:
    name, suit = play.name, singular(play.card.suit)
    if not play.goes_ahead:
        if play.card.suit is not play.led:
            text = f"The {name} cannot win this trick, so your nil is safely rid of it."
            return Reason("nil_discard", text)
        if play.card == max(card for card in play.legal if card not in play.winners):
            text = f"The {name} is your highest {suit} that loses to {play.top}, so shed it now."
            return Reason("nil_shed", text)
        return Reason("nil_duck", f"The {name} loses to {play.top}, so your nil is safe for now.")
    if play.wins_for_sure:
        return Reason("nil_lost", f"The {name} takes this trick, and that is the end of your nil.")
    if play.best:
        behind = listed(seat.title for seat in play.behind)
        forced = play.winners == play.legal
        start = f"You cannot get under {play.top}, so" if forced else f"That beats {play.top}, so"
        text = f"{start} with the {name} your nil is in the hands of {behind}."
        return Reason("nil_at_risk", text)
    if not play.higher_out:
        return Reason("nil_needs_trump", f"Only a trump can take the {name} and save your nil.")
    higher = spelt(len(play.higher_out), f"higher {suit}")
    return Reason(
        "nil_lead", f"With {higher} still out, the {name} can lose the lead for your nil."
    )


def _partners_nil(play: Situation) -> Reason | None:
    name, partner = play.name, play.partner.title
    if play.holder is play.partner:
        if play.goes_ahead:
            return Reason("cover", f"The {name} covers {play.top} and saves the nil.")
        if not play.winners:
            text = f"You have nothing that covers {play.top}, so let the {name} go."
            return Reason("cannot_cover", text)
        return None
    to_come = play.partner in play.behind
    if to_come and not play.best and play.is_void(play.partner, play.led) and play.tricks_left > 1:
        text = f"{partner} has no {play.led.plural}, so the {name} gives the nil a free discard."
        has_side_cards = len(play.voids[play.partner] - {Suit.SPADES}) < 3
        return Reason("nil_free_discard", text) if has_side_cards else None
    if to_come and play.goes_ahead:
        if play.trumps or not play.higher_out:
            text = (
                f"The {name} tops every {singular(play.led)} that {partner} could hold, "
                "which shields the nil."
            )
            return Reason("shield", text)
        if len(play.lower_out) >= len(play.higher_out) or (
            play.lower_out and not play.keeps_higher
        ):
            lower = spelt(len(play.lower_out), f"lower {singular(play.led)}")
            text = f"With {lower} still out, the {name} gives {partner}'s nil room to get under it."
            return Reason("room_for_nil", text)
    if play.best and not play.goes_ahead and any(card.rank > play.card.rank for card in play.hand):
        if not to_come:
            text = (
                f"{partner}'s nil is safe on this trick, "
                f"so play the {name} and keep higher cards to cover with."
            )
            return Reason("keep_cover", text)
        under = [out for out in play.out(play.led) if not beats(out, play.best)]
        if play.winners and 2 * len(under) >= len(play.out(play.led)):
            text = (
                f"Trust {play.top} to cover {partner}: "
                f"the {name} keeps your higher cards for later."
            )
            return Reason("trust_cover", text)
    return None


def _opponents_nil(play: Situation, bidder: Seat) -> Reason | None:
    name, opponent = play.name, bidder.title
    if play.holder is bidder and not play.goes_ahead:
        if not play.behind:
            return Reason(
                "break_nil", f"The {name} leaves {play.top} to win, which breaks the nil."
            )
        return Reason("leave_nil", f"The {name} leaves {play.top} on top, and the nil in danger.")
    if bidder not in play.behind or play.is_void(bidder, play.led):
        return None
    if not play.best:
        if len(play.higher_out) > len(play.lower_out):
            higher = spelt(len(play.higher_out), f"higher {singular(play.led)}")
            text = (
                f"With {higher} still out, the {name} is a hard lead for {opponent}'s nil to duck."
            )
            return Reason("lead_at_nil", text)
        return None
    beatable = play.best.suit is play.led and any(out > play.best for out in play.out(play.led))
    if beatable and play.winners and not play.goes_ahead:
        text = (
            f"The {name} keeps the trick low, "
            f"so {opponent}'s nil still has to get under {play.top}."
        )
        return Reason("keep_low", text)
    return None
