"""The plan behind a card, as a teacher would put it."""

from spades_desktop.coach.card_means import faces_a_nil
from spades_desktop.coach.reasons import Aim, Reason, Way
from spades_desktop.engine import Card, Suit, beats
from spades_desktop.text.cards import all_of, card_name, one_of, rank_name, suit_name
from spades_desktop.text.catalogue import Message, Phrase, _, sentences
from spades_desktop.text.people import People
from spades_desktop.text.reasons.blanks import by_suit, card_of, nil_of

_SPEND_HIGH = Message("Spend a high card on this trick, and keep {kept}.")

# {top} is the card that is winning the trick, with its owner: "your partner's king".
_PLANS = {
    Way.ONLY_CARD: Message("It is the only card that may be played."),
    Way.LOW_CLUB: Message("The lowest club must open the play."),
    Way.MUST_WIN: Message("It is the only card that beats {top}, so it must be played."),
    Way.MUST_TRUMP: Message("With none of the suit led, the hand’s only spade must be played."),
    Way.TOUCHING: Message("These cards are equals: no card still in play ranks between them."),
    Way.LEAVES_NIL_WINNING: Message("Do not take this trick: leave {nil} winning it."),
    Way.COVERS: Message("Go over {top}, or the nil may win the trick."),
    Way.ROOM_FOR_NIL: Message("Play high: {nil} is still to come, and needs room to duck."),
    Way.NO_ROOM_FOR_NIL: Message(
        "Keep the trick low: {nil} is still to come, and may not get under."
    ),
    Way.NO_TRUMP_FOR_NIL: Message(
        "Do not trump: {nil} is still to come, and a trump would shelter it."
    ),
    Way.TAKES: Message("Take the trick from {top}: nobody can beat this card."),
    Way.TAKES_THE_LEAD: Message("Win this trick, so as to lead the next one at {nil}."),
    Way.TRUMPS: Message("Trump {top}, to turn a spade into a trick."),
    Way.HIGHER_ARE_RULED_OUT: Message("Nobody still to play has a {suit} above the {rank}."),
    Way.TAKES_FROM_PARTNER: Message("Overtake {top}, so that this hand leads next."),
    Way.TOP_OF_SUIT: Message(
        "Take the trick while it is on offer: only a trump can beat the {rank}."
    ),
    Way.FINESSE: Message(
        "Finesse: keep the {last}, and hope that the {first} is not in the last hand."
    ),
    Way.THIRD_HAND_HIGH: Message("Third hand high: make the last player pay for the trick."),
    Way.FORCES: Message("Go over {top}, so that the trick costs the next players a higher card."),
    Way.BACKS_UP: Message("{Top} may not hold, so put up a card that is harder to beat."),
    Way.GOES_OVER: Message("Go over {top}."),
    Way.MAY_BE_BEATEN: Message("Play the lower card, and hope that somebody goes over it."),
    Way.JUST_ENOUGH: Message("Spend no more than it takes to beat {top}, and keep {kept}."),
    Way.HARDER_TO_BEAT: Message("Play high, as {cards} would be easier to beat."),
    Way.SPENDS_NOW: _SPEND_HIGH,
    Way.SPENDS_HIGH: _SPEND_HIGH,
    Way.SPENDS_ON_PARTNERS: Message(
        "The trick is won either way: shed a high card, and keep {kept}."
    ),
    Way.SECOND_HAND_LOW: Message("Second hand low: let the others spend first, and keep {cards}."),
    Way.LEAVES_IT_TO_PARTNER: Message("{Top} is winning, so do not waste a good card on it."),
    Way.HOLDS_BACK: Message("Let this trick go, and keep {kept}."),
    Way.CANNOT_WIN: Message("This trick cannot be won, so keep {kept}."),
    Way.DUCKS: Message("Duck under {top}, so as not to win the trick."),
    Way.DUCKS_HIGH: Message("Duck under {top} with the highest card that still loses."),
    Way.DISCARDS_HIGH: Message("Throw a dangerous card while it cannot win the trick."),
    Way.DOES_NOT_TRUMP: Message("Do not trump: leave the trick to {top}."),
    Way.UNLOADS: Message("Shed this card while it cannot win, and keep {kept}."),
    Way.KEEPS: Message("Lead this, and keep {kept}."),
    Way.KEEPS_GUARD: Message("Throw this, and keep the {first} as a guard for the {last}."),
    Way.VOIDS_TO_TRUMP: Message("Get void: with the last {suit} gone, the next can be trumped."),
    Way.VOIDS: Message("Get void: with the last {suit} gone, the next allows a discard."),
    Way.STAYS_UNDER: Message("Let {top} stay in front."),
    Way.LOSES_CHEAPLY: Message("When a trick cannot be won, lose it with a low card."),
    Way.LOSES_HIGH: Message(
        "Shed this card while it is safe: later it might win an unwanted trick."
    ),
    Way.CASHES: Message("Cash a winner: no higher {suit} is still out."),
    Way.DRAWS_TRUMPS: Message("Draw trumps: the {rank} cannot lose, and pulls the others’ spades."),
    Way.LEADS_FOR_DISCARD: Message("Lead a {suit}, so that {nil} can throw a dangerous card."),
    Way.LEADS_FOR_TRUMP: Message("Lead a {suit}, for a partner to trump."),
    Way.FORCES_TRUMP: Message("Lead a {suit}: it costs a rival either a trump or the trick."),
    Way.AVOIDS_TRUMP: Message("Keep off {other_suits}, which might be trumped."),
    Way.LEADS_LOWEST_LEFT: Message("Throw somebody in: every {suit} still out beats the {rank}."),
    Way.LEADS_AT_NIL: Message("Lead low at {nil}: it has little room to duck under the {rank}."),
    Way.LEADS_LOW: Message("Lead a card that can be beaten, and let somebody else win the trick."),
    Way.LEADS_UNDER_NIL: Message("Lead a card that {nil} may be forced to beat."),
    Way.LEADS_TO_BE_TRUMPED: Message("Nobody else has a {suit}, so this one may be trumped."),
    Way.LEADS_OVER_NIL: Message("Lead high, so that {nil} can play under it."),
    Way.LEADS_HIGH: Message("Lead high, to win the trick or drive out {cards}."),
    Way.DRIVES_OUT: Message("Drive out the {first}, and the {last} becomes a winner."),
    Way.WAITS: Message("Keep {cards} back: high cards win more when somebody else leads the suit."),
    Way.LEADS_THROUGH: Message(
        "Lead through strength: make the strong hand play second, not last."
    ),
    Way.LEADS_SHORT: Message("Lead from the short suit, to get void and trump it later."),
    Way.LEADS_FROM: Message("Make a quiet lead, with a card that was unlikely to win anyway."),
}


def word_card(reason: Reason, card: Card, people: People) -> str:
    seen, way, given_up = reason.seen, reason.means.way, reason.gives_up
    plan = _PLANS[way]
    if way is Way.JUST_ENOUGH and card.suit is Suit.SPADES is not seen.trick.best.suit:
        plan = Message("Trump low, and keep {kept}.")
    if way in (Way.FORCES, Way.GOES_OVER) and card.suit is not seen.trick.led:
        plan = Message("Overtrump {top}.")
    if way is Way.SPENDS_NOW and card.suit is not seen.trick.led:
        plan = Message("This spade may well win a trick anyway, so trump now and keep {kept}.")
    warning = (
        "" if given_up is None else _("Give up {nil}.", nil=nil_of(given_up, seen.rules, people))
    )
    return sentences(warning, plan(**_card_blanks(reason, card, people)))


def _card_blanks(reason: Reason, card: Card, people: People) -> dict[str, object]:
    seen, cards, trick = reason.seen, reason.means.cards, reason.seen.trick
    blanks: dict[str, object] = {
        "rank": rank_name(card),
        "suit": one_of(card.suit),
    }
    seat = reason.means.seat
    if trick.cards:
        seat = trick.winner if seat is None else seat
        blanks["top"] = card_of(seat, card_name(trick.best, trick.led), seen.rules, people)
    if seat is not None:
        blanks["nil"] = nil_of(seat, seen.rules, people)
    if cards:
        understood = trick.led or card.suit
        blanks["cards"] = holding = all_of(by_suit(cards, understood))
        blanks["other_suits"] = suit_name(cards[0].suit)
        blanks["first"] = card_name(cards[0], understood)
        blanks["last"] = card_name(cards[-1], cards[0].suit)
        is_lower = beats(card, cards[0]) or not (beats(cards[0], card) or cards[0].rank > card.rank)
        blanks["kept"] = _kept(reason, holding, is_lower=is_lower)
    return blanks


def _kept(reason: Reason, cards: Phrase, *, is_lower: bool) -> str:
    """The cards that are kept, and what for if they are of the kind that the aim calls for."""
    evidence = reason.route or reason.evidence
    under_the_nil = _("{cards} to play under the nil", context="kept", cards=cards)
    if evidence is None:
        return under_the_nil if is_lower and faces_a_nil(reason.seen) else cards
    if evidence.aim in (Aim.MAKE, Aim.SET) and not reason.seen.must_duck(evidence.subject):
        return cards if is_lower else _("{cards} for a later trick", context="kept", cards=cards)
    if evidence.aim is Aim.NIL and evidence.subject is not reason.seen.seat:
        return cards if is_lower else _("{cards} to cover with", context="kept", cards=cards)
    if evidence.aim is Aim.POINTS or not is_lower:
        return cards
    if evidence.aim is Aim.BREAK_NIL:
        return under_the_nil
    return _("{cards} to lose with", context="kept", cards=cards)
