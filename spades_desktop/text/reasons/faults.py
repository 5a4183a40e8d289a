"""What was wrong with a card, beside a better one."""

from spades_desktop.coach.reasons.values import CardFault, Slip
from spades_desktop.text.cards import card_name, singular
from spades_desktop.text.people import People
from spades_desktop.text.reasons.blanks import stake_blanks, trick_blanks
from spades_desktop.text.reasons.stakes import PASSED_UP
from spades_desktop.text.wording import counted

_SENTENCES = {
    Slip.BROKE_NIL: (
        "The {played} beat {holder}’s {top} and broke your nil, when the {better} was safe."
    ),
    Slip.RISKED_NIL: (
        "The {played} beat {holder}’s {top} and risked your nil, when the {better} was safe."
    ),
    Slip.KEPT_DANGER: (
        "The {better} was just as safe on this trick, and more dangerous to keep than the {played}."
    ),
    Slip.TOO_HIGH_FOR_NIL: "More cards were out to go over the {better} than over the {played}.",
    Slip.LEFT_UNCOVERED: (
        "The {played} left {holder}’s {top} uncovered, when the {better} would have saved the nil."
    ),
    Slip.RESCUED_NIL: (
        "The {played} took {holder}’s {top} off the top and rescued the nil; the {better} would "
        "have left it there."
    ),
    Slip.CRAMPED_NIL: "The {better} would have given {name}’s nil more room than the {played} did.",
    Slip.KEPT_THE_LEAD: (
        "You needed no more tricks, and the {better} was a better way to lose the lead than the "
        "{played}."
    ),
    Slip.DID_NOT_CASH: (
        "The {better} was the top {better_suit} and ready to cash, while the {played} could be "
        "beaten in its suit."
    ),
    Slip.WON_TOO_HIGH: (
        "The {better} would have won the trick too, and kept the {played} for later."
    ),
    Slip.BEAT_TOO_HIGH: (
        "The {better} would have beaten {holder}’s {top} too, and kept the {played} for later."
    ),
    Slip.EASY_TO_BEAT: (
        "The {played} was easier to beat than the {better}, with {name} still to play."
    ),
    Slip.SPENT_EXIT: (
        "The {better} would have done the same job, and left you the lower {played} to lose a "
        "trick with."
    ),
    Slip.TRUMPED_PARTNER: (
        "The {played} trumped {holder}’s {top}, which was already winning; the {better} would have "
        "saved it."
    ),
    Slip.OVERTOOK_PARTNER: (
        "The {played} overtook {holder}’s {top}, which was already winning; the {better} would "
        "have saved it."
    ),
    Slip.SPENT_TOO_SOON: (
        "The {played} was worth more on a later trick, and the {better} would have kept it."
    ),
    Slip.RISKED_BAG: (
        "You needed no more tricks, and the {played} risked a bag that the {better} avoided."
    ),
    Slip.TOOK_BAG: (
        "You needed no more tricks, and the {played} took a bag that the {better} avoided."
    ),
    Slip.TOOK_PRICED_BAG: (
        "You needed no more tricks, and the {played} took a bag, at {points}, that the {better} "
        "avoided."
    ),
    Slip.TOOK_LAST_BAG: (
        "You needed no more tricks, and the {played} took the bag that costs {points}."
    ),
    Slip.TOOK_LAST_PRICED_BAG: (
        "You needed no more tricks, and the {played} took the bag that costs a further {points}."
    ),
    Slip.LEFT_PARTNER_EXPOSED: (
        "{holder}’s {top} could still be beaten, and the {better} would have made that harder."
    ),
    Slip.KEPT_HIGH_LOSER: (
        "Neither card could win, so it was the moment to be rid of the {better} rather than the "
        "{played}."
    ),
    Slip.THREW_USEFUL_CARD: (
        "Neither card could win, and the {played} was more use to keep than the {better}."
    ),
}


def word_card_fault(fault: CardFault, people: People) -> str:
    kind, trick = fault.kind, fault.trick
    sentence = PASSED_UP[kind][fault.stake.gain] if kind in PASSED_UP else _SENTENCES[kind]
    return sentence.format(
        played=card_name(fault.played, trick.led),
        better=card_name(fault.better, trick.led),
        better_suit=singular(fault.better.suit),
        name="" if fault.seat is None else people.name(fault.seat),
        points=counted(fault.points, "point"),
        **trick_blanks(trick, people),
        **stake_blanks(fault.stake, people),
    )
