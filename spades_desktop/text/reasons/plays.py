"""What a card does."""

from spades_desktop.coach.reasons.values import CardReason, Purpose
from spades_desktop.text.cards import card_name, listed, number, singular, spelt
from spades_desktop.text.people import People
from spades_desktop.text.reasons.blanks import stake_blanks, trick_blanks
from spades_desktop.text.reasons.stakes import WINNERS

_SENTENCES = {
    Purpose.GENERIC: "Nothing stands out here, so the {card} is a judgement call.",
    Purpose.FORCED: "The {card} is the only card that you can play.",
    Purpose.LOW_CLUB: "The {card} is the lowest club, so you must lead it to the first trick.",
    Purpose.NIL_DISCARD: "The {card} cannot win this trick, so your nil is safely rid of it.",
    Purpose.NIL_SHED: (
        "The {card} is your highest {suit} that loses to {holder}’s {top}, so shed it now."
    ),
    Purpose.NIL_DUCK: "The {card} loses to {holder}’s {top}, so your nil is safe for now.",
    Purpose.NIL_LOST: "The {card} takes this trick, and that is the end of your nil.",
    Purpose.NIL_CANNOT_DUCK: (
        "You cannot get under {holder}’s {top}, so with the {card} your nil is in the hands of "
        "{name}."
    ),
    Purpose.NIL_AT_RISK: (
        "That beats {holder}’s {top}, so with the {card} your nil is in the hands of {name}."
    ),
    Purpose.NIL_NEEDS_TRUMP: "Only a trump can take the {card} and save your nil.",
    Purpose.NIL_LEAD: "With {higher_out} still out, the {card} can lose the lead for your nil.",
    Purpose.COVER: "The {card} covers {holder}’s {top} and saves the nil.",
    Purpose.CANNOT_COVER: "You have nothing that covers {holder}’s {top}, so let the {card} go.",
    Purpose.NIL_FREE_DISCARD: (
        "{name} has no {led_plural}, so the {card} gives the nil a free discard."
    ),
    Purpose.SHIELD: "The {card} tops every {led} that {name} could hold, which shields the nil.",
    Purpose.ROOM_FOR_NIL: (
        "With {lower_out} still out, the {card} gives {name}’s nil room to get under it."
    ),
    Purpose.KEEP_COVER: (
        "{name}’s nil is safe on this trick, so play the {card} and keep higher cards to cover "
        "with."
    ),
    Purpose.TRUST_COVER: (
        "Trust {holder}’s {top} to cover {name}: the {card} keeps your higher cards for later."
    ),
    Purpose.BREAK_NIL: "The {card} leaves {holder}’s {top} to win, which breaks the nil.",
    Purpose.LEAVE_NIL: "The {card} leaves {holder}’s {top} on top, and the nil in danger.",
    Purpose.LEAD_AT_NIL: (
        "With {higher_out} still out, the {card} is a hard lead for {name}’s nil to duck."
    ),
    Purpose.KEEP_LOW: (
        "The {card} keeps the trick low, so {name}’s nil still has to get under {holder}’s {top}."
    ),
    Purpose.LAST_OF_SUIT: (
        "Nobody else has a {led}, so the {card} wins unless a spade is spent on it."
    ),
    Purpose.LEAD_FOR_RUFF: (
        "{name} has no {led_plural}, so the {card} gives your partner a chance to trump."
    ),
    Purpose.FORCE_TRUMP: (
        "{name} has no {led_plural}, so the {card} may draw a spade from that hand."
    ),
    Purpose.EXIT: (
        "Another trick would be a bag, and with {higher_out} out the {card} can give up the lead."
    ),
    Purpose.DRIVE_OUT: "If the {card} drives out the {driven_out}, your {kept} is the top {led}.",
    Purpose.DRAW_TRUMPS: (
        "The {card} draws trumps: you hold {held}, and the rest of the table has {out}."
    ),
    Purpose.MAKE_VOID: "The {card} is your last {led}, so you can trump the suit next time.",
    Purpose.SHORTEN: "The {card} leaves you one {led}, a step toward trumping the suit.",
    Purpose.LEAD_LOW: "The {card} opens up {led_plural} and keeps your {kept} back.",
    Purpose.SAFE_LEAD: "With {higher_out} out, leading the {card} risks no winner of yours.",
    Purpose.MAKES_CONTRACT: "The {card} takes the trick that makes your contract.",
    Purpose.SETS_TEAM: "The opponents need every trick that is left, so the {card} sets them.",
    Purpose.SETS_PLAYER: "{name} needs every trick that is left, so the {card} sets that contract.",
    Purpose.SPEND_WINNER: "Playing the {card} now means that it cannot take a bag later.",
    Purpose.MUST_SPEND_WINNER: (
        "Every card that you can play beats {holder}’s {top}, so use up the {card} now."
    ),
    Purpose.TAKE_LEAD: (
        "The trick is your side’s either way, and the {card} gives you the next lead."
    ),
    Purpose.MUST_OVERTAKE: (
        "Every card that you can play beats {holder}’s {top}, so the {card} takes the trick."
    ),
    Purpose.TRUMP: (
        "With no {led_plural} left you can use the {card}, which trumps {holder}’s {top}."
    ),
    Purpose.OVERTRUMP: (
        "With no {led_plural} left you can use the {card}, which overtrumps {holder}’s {top}."
    ),
    Purpose.OVER_VOID: (
        "The {card} beats {holder}’s {top}, and {name} has no {led_plural} to go over it."
    ),
    Purpose.RAISE: (
        "The {card} beats {holder}’s {top}, so {name} must spend more to take the trick."
    ),
    Purpose.DUCK_BAG: "This trick would be a bag, so the {card} lets it go.",
    Purpose.SHED: "Any more tricks of yours are bags, so shed the {card} while it cannot win.",
    Purpose.PARTNER_WINS: "{holder}’s {top} wins the trick, so just let the {card} go.",
    Purpose.PARTNER_AHEAD: (
        "{holder}’s {top} is ahead, so the {card} leaves it there and saves your {kept}."
    ),
    Purpose.SECOND_HAND_LOW: "{name} has yet to play, so the {card} saves your {kept} for later.",
    Purpose.HOLD_UP: "The {card} lets {holder}’s {top} stand, and saves your {kept} for later.",
    Purpose.DISCARD_LAST: (
        "You cannot beat {holder}’s {top}, so be rid of the {card}, your last {suit}."
    ),
    Purpose.LOWEST: "You cannot beat {holder}’s {top}, so give up the {card}, your lowest {suit}.",
    Purpose.KEEP_EXIT: (
        "You cannot beat {holder}’s {top}, so shed the {card} and keep {lower_held} for losing a "
        "later trick."
    ),
}


def word_card(reason: CardReason, people: People) -> str:
    kind, card, trick = reason.kind, reason.card, reason.trick
    sentence = WINNERS[kind][reason.stake.gain] if kind in WINNERS else _SENTENCES[kind]
    suit, led = singular(card.suit), trick.led or card.suit
    return sentence.format(
        card=card_name(card, trick.led),
        kept=reason.kept and card_name(reason.kept, led),
        driven_out=reason.driven_out and card_name(reason.driven_out, led),
        name=reason.seats and listed(map(people.name, reason.seats)),
        suit=suit,
        led=singular(led),
        led_plural=led.plural,
        held=spelt(reason.held, suit),
        lower_held=spelt(reason.held, f"lower {suit}"),
        out=number(reason.out),
        higher_out=spelt(reason.out, f"higher {suit}"),
        lower_out=spelt(reason.out, f"lower {suit}"),
        **trick_blanks(trick, people),
        **stake_blanks(reason.stake, people),
    )
