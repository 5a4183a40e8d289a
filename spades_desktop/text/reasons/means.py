"""How a move goes about its aim."""

from itertools import groupby

from spades_desktop.coach.reasons import Aim, BidOutlook, Reason, Way
from spades_desktop.engine import Bid, Card, Pass, Play, Suit, View, beats, count_trumps
from spades_desktop.text.cards import (
    all_of,
    card_name,
    one_of,
    rank_name,
    spelt,
    suit_name,
    the_card,
    the_cards,
)
from spades_desktop.text.catalogue import (
    Message,
    Noun,
    Phrase,
    _,
    listed,
    number,
    percent,
    plural,
    sentences,
    with_commas,
)
from spades_desktop.text.people import People
from spades_desktop.text.reasons.blanks import by_seat, card_of, nil_of
from spades_desktop.text.wording import figure

# {top} is the card that is winning the trick, with its owner: "your partner's king".
_CARDS = {
    Way.ONLY_CARD: Message("The {card} is the only card that may be played."),
    Way.LOW_CLUB: Message("The lowest club must open the play."),
    Way.TOUCHING: Message("No card still in play lies between the legal ones, so all do the same."),
    Way.LEAVES_NIL_WINNING: Message("The {card} leaves {nil} winning the trick."),
    Way.COVERS: Message("The {card} covers {top}."),
    Way.ROOM_FOR_NIL: Message("{Nil} is still to play, and the {card} gives it more room to duck."),
    Way.NO_ROOM_FOR_NIL: Message("{Nil} is still to play, and the {card} keeps the trick low."),
    Way.NO_TRUMP_FOR_NIL: Message(
        "{Nil} is still to play, and trumping with {cards} would help it."
    ),
    Way.TAKES: Message("The {card} takes the trick from {top}."),
    Way.TAKES_THE_LEAD: Message("The {card} wins the trick, and so the next lead against {nil}."),
    Way.TRUMPS: Message("The {card} trumps {top}."),
    Way.TAKES_FROM_PARTNER: Message("The {card} takes over from {top}."),
    Way.TOP_OF_SUIT: Message("The {rank} is the highest {suit} left, so only a trump can beat it."),
    Way.FORCES: Message("The {card} beats {top}, and forces anyone after it to play higher."),
    Way.BACKS_UP: Message("{Top} may not hold, and the {card} is harder to beat."),
    Way.GOES_OVER: Message("The {card} goes over {top}."),
    Way.MAY_BE_BEATEN: Message("Either card goes over {top}, but the {card} is easier to beat."),
    Way.JUST_ENOUGH: Message("The {card} is enough to go over {top}, and keeps {kept}."),
    Way.HARDER_TO_BEAT: Message(
        "Either card would go over {top}, but the {card} is harder to beat."
    ),
    Way.SPENDS_NOW: Message("Spending the {card} on this trick keeps {kept}."),
    Way.SPENDS_HIGH: Message("Both go over {top}: spend the {card}, and keep {kept}."),
    Way.SPENDS_ON_PARTNERS: Message(
        "The trick is won either way: spend the {card}, and keep {kept}."
    ),
    Way.HOLDS_BACK: Message("The {card} leaves {top} in front, and keeps {kept}."),
    Way.DUCKS: Message("The {card} ducks {top}, where {cards} would go over it."),
    Way.DOES_NOT_TRUMP: Message("The {card} leaves {top} alone, where {cards} would trump it."),
    Way.UNLOADS: Message("The {card} goes safely under {top}, and keeps {kept}."),
    Way.KEEPS: Message("Playing the {card} keeps {kept}."),
    Way.KEEPS_GUARD: Message("Throwing the {card} keeps the {first} as a guard for the {last}."),
    Way.VOIDS_TO_TRUMP: Message(
        "The {rank} is the hand’s last {suit}, so the next can be trumped."
    ),
    Way.VOIDS: Message("The {rank} is the hand’s last {suit}, so the next allows a discard."),
    Way.STAYS_UNDER: Message("The {card} leaves {top} in front."),
    Way.LOSES_CHEAPLY: Message("No legal card goes over {top}, so a low one will do."),
    Way.LOSES_HIGH: Message("No legal card goes over {top}: shed the {card}, and keep {cards}."),
    Way.CASHES: Message("The {rank} is the highest {suit} left."),
    Way.DRAWS_TRUMPS: Message(
        "No trump still out beats the {rank}: it wins, and draws the others."
    ),
    Way.LEADS_LOWEST_LEFT: Message("Nobody can duck the {rank}: every {suit} still out is higher."),
    Way.LEADS_TO_BE_TRUMPED: Message("Nobody else has a {suit}, so the {rank} may be trumped."),
    Way.LEADS_HIGH: Message("Of the {suits} still out, only {cards} can beat the {rank}."),
    Way.DRIVES_OUT: Message(
        "If the {card} drives out the {first}, the {last} is the highest left."
    ),
    Way.WAITS: Message("Leading the {card} keeps {cards} back, for someone else to lead up to."),
    Way.LEADS_AT_NIL: Message(
        "{Nil} has little room under the {card}: only one lower {suit} is out.",
        "{Nil} has little room under the {card}: only {few} lower {suits} are out.",
    ),
    Way.LEADS_LOW: Message(
        "The {card} leaves the trick open, with one higher {suit} still out.",
        "The {card} leaves the trick open, with {few} higher {suits} still out.",
    ),
    Way.LEADS_FROM: Message(
        "The {rank} is the hand’s only {suit}.", "The {rank} is a quiet lead from {few} {suits}."
    ),
}
_WHEN_TRUMPING = {
    Way.JUST_ENOUGH: Message("The {card} is enough to trump {top}, and keeps {kept}."),
    Way.HARDER_TO_BEAT: Message("Either card would trump {top}, but the {card} is harder to beat."),
}
_WITH_A_HIGHER_IN_HAND = {
    Way.TOP_OF_SUIT: Message(
        "The {rank} is higher than any {suit} still out, so only a trump can beat it."
    ),
    Way.CASHES: Message("The {rank} is higher than any {suit} still out."),
}
_ABOUT_A_VOID = {
    Way.LEADS_FOR_DISCARD: (
        Message("You have no {suits}, and so can throw a dangerous card."),
        Message("Your partner has no {suits}, and so can throw a dangerous card."),
        Message("{name} has no {suits}, and so can throw a dangerous card."),
    ),
    Way.LEADS_FOR_TRUMP: (
        Message("You have no {suits}, and may be able to trump."),
        Message("Your partner has no {suits}, and may be able to trump."),
        Message("{name} has no {suits}, and may be able to trump."),
    ),
    Way.FORCES_TRUMP: (
        Message("You have no {suits}, and must spend a trump or give up the trick."),
        Message("Your partner has no {suits}, and must spend a trump or give up the trick."),
        Message("{name} has no {suits}, and must spend a trump or give up the trick."),
    ),
    Way.AVOIDS_TRUMP: (
        Message("You have no {other_suits}, and might trump {cards}."),
        Message("Your partner has no {other_suits}, and might trump {cards}."),
        Message("{name} has no {other_suits}, and might trump {cards}."),
    ),
}
_LONG_TRUMPS = 4
_THINKABLE_NIL = 0.1  # the chance of holding from which a nil is worth a mention


def word_means(reason: Reason, people: People) -> str:
    seen, move, way = reason.seen, reason.move, reason.means.way
    if isinstance(move, Play):
        return _card_message(reason, move.card, people)(**_card_blanks(reason, move.card, people))
    if isinstance(move, Pass):
        cards = all_of(_by_suit(move.cards))
        if way is Way.PASSES_FROM_NIL:
            return _("Passing {cards} takes them out of the nil’s hand.", cards=cards)
        nil = nil_of(seen.seat.partner, seen.rules, people)
        return _("Passing {cards} gives them to {nil}.", cards=cards, nil=nil)
    if way is Way.ONLY_BID:
        return _only_bid(seen)
    assert reason.outlook
    return _bid(reason, reason.outlook)


def _card_message(reason: Reason, card: Card, people: People) -> Message:
    seen, (way, cards, seat) = reason.seen, reason.means
    if way in _ABOUT_A_VOID:
        assert seat is not None
        return by_seat(seat, seen.rules, people, _ABOUT_A_VOID[way])
    if way in _WHEN_TRUMPING and card.suit is not seen.trick.best.suit:
        return _WHEN_TRUMPING[way]
    holds_higher = any(held.suit is card.suit and held > card for held in seen.hand or ())
    if way in _WITH_A_HIGHER_IN_HAND and holds_higher:
        return _WITH_A_HIGHER_IN_HAND[way]
    if way is Way.UNLOADS and card.suit not in (seen.trick.led, Suit.SPADES):
        return Message("The {card} is a safe discard on {top}, and keeps {kept}.")
    if way is Way.LEADS_AT_NIL and not cards:
        return Message("{Nil} has little room under the {card}: no lower {suit} is out.")
    return _CARDS[way]


def _card_blanks(reason: Reason, card: Card, people: People) -> dict[str, object]:
    seen, cards, trick = reason.seen, reason.means.cards, reason.seen.trick
    blanks: dict[str, object] = {
        "card": card_name(card, trick.led),
        "rank": rank_name(card),
        "suit": one_of(card.suit),
        "suits": suit_name(card.suit),
        "count": len(cards),
        "few": spelt(len(cards)),
    }
    seat = reason.means.seat
    if trick.cards:
        seat = trick.winner if seat is None else seat
        blanks["top"] = card_of(seat, card_name(trick.best, trick.led), seen.rules, people)
    if seat is not None:
        blanks |= {"name": people.name(seat), "nil": nil_of(seat, seen.rules, people)}
    if cards:
        understood = trick.led or card.suit
        blanks["cards"] = holding = all_of(_by_suit(cards, understood))
        blanks["other_suits"] = suit_name(cards[0].suit)
        blanks["first"] = card_name(cards[0], understood)
        blanks["last"] = card_name(cards[-1], cards[0].suit)
        is_lower = beats(card, cards[0]) or not (beats(cards[0], card) or cards[0].rank > card.rank)
        blanks["kept"] = _kept(reason, holding, is_lower=is_lower)
    return blanks


def _kept(reason: Reason, cards: Phrase, *, is_lower: bool) -> str:
    """The cards that are kept, and what for if they are of the kind that the aim calls for."""
    evidence = reason.route or reason.evidence
    if evidence is None:
        return cards
    if evidence.aim in (Aim.MAKE, Aim.SET):
        return cards if is_lower else _("{cards} for a later trick", context="kept", cards=cards)
    if evidence.aim is Aim.NIL and evidence.subject is not reason.seen.seat:
        return cards if is_lower else _("{cards} to cover with", context="kept", cards=cards)
    if evidence.aim is Aim.POINTS or not is_lower:
        return cards
    if evidence.aim is Aim.BREAK_NIL:
        return _("{cards} to play under the nil", context="kept", cards=cards)
    return _("{cards} to lose with", context="kept", cards=cards)


def _by_suit(cards: tuple[Card, ...], understood: Suit | None = None) -> list[Phrase]:
    """``the king, jack and nine of spades``, and so on for each suit."""
    parts = []
    for suit, group in groupby(cards, key=lambda card: card.suit):
        held = list(group)
        ranks = all_of(map(rank_name, held))
        if held[-1].code[1] != suit:  # a joker, or a trump of another suit
            parts.append(the_cards(held))
        elif len(held) == 1:
            parts.append(the_card(held[0], understood))
        elif suit is understood:
            parts.append(Noun("the {ranks}")(ranks=ranks))
        else:
            parts.append(Noun("the {ranks} of {suit}")(ranks=ranks, suit=suit_name(suit)))
    return parts


def _spades(seen: View) -> str:
    count = count_trumps(seen.hand or ())
    if not count:
        return _("no spades")
    return plural("one spade", "{few} spades", count, few=spelt(count))


def _only_bid(seen: View) -> str:
    if seen.rules.bids_count_trumps:
        spades = _spades(seen)
        return _("The bid goes by the number of spades, and the hand has {spades}.", spades=spades)
    if seen.rules.bidding == "suicide":
        return _("One partner has named a number, so the other must bid Nil.")
    return _("The first partner’s bid leaves room for no other.")


def _bid(reason: Reason, outlook: BidOutlook) -> str:
    seen, way, cards = reason.seen, reason.means.way, reason.means.cards
    holds = percent(outlook.nil_holds or 0)
    if way is Way.FACE_DOWN:
        return _("A Blind Nil holds about {often} of the time.", often=holds)
    if way is Way.NIL_HAND and cards:
        message = Message("With {spades}, none above the {rank}, a nil holds {often} of the time.")
        return message(spades=_spades(seen), rank=rank_name(cards[0]), often=holds)
    if way is Way.NIL_HAND:
        return _(
            "With {spades}, a nil holds {often} of the time.", spades=_spades(seen), often=holds
        )
    lines = [_expectation(seen, cards, number(outlook.tricks or 0, 1))]
    if isinstance(reason.move, Bid) and seen.names_total(seen.seat):
        lines.append(_("The bid is the team’s total."))
    if reason.aim in (Aim.WIN, Aim.STOP):
        side = seen.rules.side_of(seen.seat)
        own = seen.totals[side].score
        theirs = own + seen.points_behind(side)
        lines.append(_("The score is {own} to {theirs}.", own=figure(own), theirs=figure(theirs)))
    if (outlook.nil_holds or 0) >= _THINKABLE_NIL:
        lines.append(_("A nil holds {often} of the time.", often=holds))
    return sentences(*lines)


def _expectation(seen: View, honours: tuple[Card, ...], tricks: str) -> str:
    if not honours:
        message = Message("With {spades} and no top card to count on, expect {tricks} tricks.")
        return message(spades=_spades(seen), tricks=tricks)
    parts: list[str] = [*_by_suit(honours)]
    has_inner_list = len(parts) < len(honours)
    if (trumps := count_trumps(seen.hand or ())) >= _LONG_TRUMPS:
        parts.append(plural("one trump in all", "{few} trumps in all", trumps, few=spelt(trumps)))
    *others, last = parts
    if others and has_inner_list:
        cards = _("{others}, and {last}", others=with_commas(others), last=last)
    else:
        cards = listed(parts)
    return _("With {cards}, expect {tricks} tricks.", cards=cards, tricks=tricks)
