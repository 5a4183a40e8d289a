"""Reasons for a lead."""

from spades_desktop.coach.reasons.situation import Situation
from spades_desktop.engine import Suit
from spades_desktop.text.cards import Reason, card_name, number, singular, spelt


def lead_reason(play: Situation) -> Reason | None:
    if play.higher_out:
        return _lead_into_void(play) or _exit(play) or _building_lead(play)
    return (None if play.wins_for_sure else _lead_into_void(play)) or _master(play)


def what_a_trick_does(play: Situation) -> str:
    """A clause to follow a card that is after this trick; empty if nothing hangs on it."""
    if play.wants_tricks:
        return f", and your side needs {spelt(play.need, 'more trick')}"
    if play.setting_trick:
        return ", and one more trick sets the opponents"
    if play.can_set:
        return f", and the opponents still need {spelt(play.their_need, 'trick')}"
    return ""


def _master(play: Situation) -> Reason:
    stake = what_a_trick_does(play)
    if play.wins_for_sure:
        return Reason("sure_lead", f"Nothing still out can beat the {play.name}{stake}.")
    text = f"Only a trump can beat the {play.name}{stake}."
    return Reason("master_lead", text)


def _lead_into_void(play: Situation) -> Reason | None:
    if play.led is Suit.SPADES:
        return None
    if not play.out(play.led):
        text = (
            f"Nobody else has a {singular(play.led)}, "
            f"so the {play.name} wins unless a spade is spent on it."
        )
        return Reason("last_of_suit", text)
    partner = [play.partner] if play.higher_out else []  # nobody wants partner to trump a master
    for seat in (*partner, play.me.left, play.me.right):
        if (
            play.is_void(seat, play.led)
            and seat not in play.nils
            and not play.is_void(seat, Suit.SPADES)
        ):
            start = f"{seat.title} has no {play.led.plural}, so the {play.name}"
            if seat is play.partner:
                return Reason("lead_for_ruff", f"{start} gives your partner a chance to trump.")
            return Reason("force_trump", f"{start} may draw a spade from that hand.")
    return None


def _exit(play: Situation) -> Reason | None:
    if not play.would_be_bag or play.setting_trick:
        return None
    higher = spelt(len(play.higher_out), f"higher {singular(play.led)}")
    text = (
        f"Another trick would be a bag, and with {higher} out the {play.name} can give up the lead."
    )
    return Reason("exit", text)


def _building_lead(play: Situation) -> Reason | None:
    name, plural, mates = play.name, play.led.plural, play.suit_mates
    lower_twins = [mate for mate in mates if all(mate > out for out in play.lower_out)]
    if len(play.higher_out) == 1 and lower_twins and max(lower_twins) < play.higher_out[0]:
        boss, heir = card_name(play.higher_out[0], play.led), card_name(max(lower_twins), play.led)
        text = f"If the {name} drives out the {boss}, your {heir} is the top {singular(play.led)}."
        return Reason("drive_out", text)
    if play.led is Suit.SPADES:
        text = (
            f"The {name} draws trumps: you hold {spelt(len(mates) + 1, 'spade')}, "
            f"and the rest of the table has {number(len(play.out(play.led)))}."
        )
        return Reason("draw_trumps", text)
    has_trump = any(card.suit is Suit.SPADES for card in play.hand)
    if has_trump and not mates:
        text = f"The {name} is your last {singular(play.led)}, so you can trump the suit next time."
        return Reason("make_void", text)
    if has_trump and len(mates) == 1 and len(play.out(play.led)) >= 6:
        text = f"The {name} leaves you one {singular(play.led)}, a step toward trumping the suit."
        return Reason("shorten", text)
    if play.keeps_higher:
        text = (
            f"The {name} opens up {plural} and keeps your {card_name(max(mates), play.led)} back."
        )
        return Reason("lead_low", text)
    if len(play.higher_out) >= 2:
        higher = spelt(len(play.higher_out), f"higher {singular(play.led)}")
        return Reason(
            "safe_lead", f"With {higher} out, leading the {name} risks no winner of yours."
        )
    return None
