"""How a move goes about its aim."""

from itertools import groupby

from spades_desktop.coach.reasons import Aim, BidOutlook, Reason, Way
from spades_desktop.engine import Bid, Card, Pass, Play, Suit, View, beats, count_trumps
from spades_desktop.text.cards import card_name, listed, rank_name, singular, spelt, the_cards
from spades_desktop.text.people import People
from spades_desktop.text.reasons.blanks import seat_blanks
from spades_desktop.text.wording import figure

_CARDS = {
    Way.ONLY_CARD: "The {card} is the only card that may be played.",
    Way.LOW_CLUB: "The lowest club must open the play.",
    Way.TOUCHING: "No card still in play lies between the legal ones, so all do the same.",
    Way.LEAVES_NIL_WINNING: "The {card} leaves {whose} nil winning the trick.",
    Way.COVERS: "The {card} covers {whose} {top}.",
    Way.ROOM_FOR_NIL: "{Whose} nil is still to play, and the {card} gives it more room to duck.",
    Way.NO_ROOM_FOR_NIL: "{Whose} nil is still to play, and the {card} keeps the trick low.",
    Way.NO_TRUMP_FOR_NIL: "{Whose} nil is still to play, and trumping with {cards} would help it.",
    Way.TAKES: "The {card} takes the trick from {whose} {top}.",
    Way.TAKES_THE_LEAD: "The {card} wins the trick, and so the next lead against {whose} nil.",
    Way.TRUMPS: "The {card} trumps {whose} {top}.",
    Way.TAKES_FROM_PARTNER: "The {card} takes over from {whose} {top}.",
    Way.TOP_OF_SUIT: "The {rank} is {highest}, so only a trump can beat it.",
    Way.FORCES: "The {card} beats {whose} {top}, and forces anyone after it to play higher.",
    Way.BACKS_UP: "{Whose} {top} may not hold, and the {card} is harder to beat.",
    Way.GOES_OVER: "The {card} goes over {whose} {top}.",
    Way.MAY_BE_BEATEN: "Either card goes over {whose} {top}, but the {card} is easier to beat.",
    Way.JUST_ENOUGH: "The {card} is enough to {beat} {whose} {top}, and keeps {cards}{use}.",
    Way.HARDER_TO_BEAT: "Either card would {beat} {whose} {top}, but the {card} is harder to beat.",
    Way.SPENDS_NOW: "Spending the {card} on this trick keeps {cards}{use}.",
    Way.SPENDS_HIGH: "Both go over {whose} {top}: spend the {card}, and keep {cards}{use}.",
    Way.SPENDS_ON_PARTNERS: "The trick is won either way: spend the {card}, and keep {cards}{use}.",
    Way.HOLDS_BACK: "The {card} leaves {whose} {top} in front, and keeps {cards}{use}.",
    Way.DUCKS: "The {card} ducks {whose} {top}, where {cards} would go over it.",
    Way.DOES_NOT_TRUMP: "The {card} leaves {whose} {top} alone, where {cards} would trump it.",
    Way.UNLOADS: "The {card} {goes_under} {whose} {top}, and keeps {cards}{use}.",
    Way.KEEPS: "Playing the {card} keeps {cards}{use}.",
    Way.KEEPS_GUARD: "Throwing the {card} keeps the {first} as a guard for the {last}.",
    Way.VOIDS_TO_TRUMP: "The {rank} is the hand’s last {suit}, so the next can be trumped.",
    Way.VOIDS: "The {rank} is the hand’s last {suit}, so the next allows a discard.",
    Way.STAYS_UNDER: "The {card} leaves {whose} {top} in front.",
    Way.LOSES_CHEAPLY: "No legal card goes over {whose} {top}, so a low one will do.",
    Way.LOSES_HIGH: "No legal card goes over {whose} {top}: shed the {card}, and keep {cards}.",
    Way.CASHES: "The {rank} is {highest}.",
    Way.DRAWS_TRUMPS: "No trump still out beats the {rank}: it wins, and draws the others.",
    Way.LEADS_FOR_DISCARD: "{Who_has} no {suits}, and so can throw a dangerous card.",
    Way.LEADS_FOR_TRUMP: "{Who_has} no {suits}, and may be able to trump.",
    Way.FORCES_TRUMP: "{Who_has} no {suits}, and must spend a trump or give up the trick.",
    Way.AVOIDS_TRUMP: "{Who_has} no {other_suits}, and might trump {cards}.",
    Way.LEADS_LOWEST_LEFT: "Nobody can duck the {rank}: every {suit} still out is higher.",
    Way.LEADS_AT_NIL: "{Whose} nil has little room under the {card}: {lower} out.",
    Way.LEADS_TO_BE_TRUMPED: "Nobody else has a {suit}, so the {rank} may be trumped.",
    Way.LEADS_LOW: "The {card} leaves the trick open, with {higher} still out.",
    Way.LEADS_HIGH: "Of the {suits} still out, only {cards} can beat the {rank}.",
    Way.DRIVES_OUT: "If the {card} drives out the {first}, the {last} is the highest left.",
    Way.WAITS: "Leading the {card} keeps {cards} back, for someone else to lead up to.",
    Way.LEADS_FROM: "The {rank} is {from_length}.",
}
# What a kept card is for. They follow it in the sentences above.
_FOR_A_TRICK, _TO_COVER = " for a later trick", " to cover with"
_TO_LOSE, _FOR_THE_NIL = " to lose with", " to play under the nil"

_LONG_TRUMPS = 4
_THINKABLE_NIL = 0.1  # its chance of holding


def word_means(reason: Reason, people: People) -> str:
    seen, move, way = reason.seen, reason.move, reason.means.way
    if isinstance(move, Play):
        return _CARDS[way].format(**_card_blanks(reason, move.card, people))
    if isinstance(move, Pass):
        cards = _holding(move.cards)
        if way is Way.PASSES_FROM_NIL:
            return f"Passing {cards} takes them out of the nil’s hand."
        nil = seat_blanks(seen.seat.partner, seen.rules, people)["whose"]
        return f"Passing {cards} gives them to {nil} nil."
    if way is Way.ONLY_BID:
        return _only_bid(seen)
    assert reason.outlook
    return _bid(reason, reason.outlook)


def _card_blanks(reason: Reason, card: Card, people: People) -> dict[str, str]:
    seen, (_, cards, seat) = reason.seen, reason.means
    trick = seen.trick
    blanks = {
        "card": card_name(card, trick.led),
        "rank": rank_name(card),
        "suit": singular(card.suit),
        "suits": card.suit.plural,
        "highest": _highest(seen, card),
        "higher": spelt(len(cards), f"higher {singular(card.suit)}"),
        "lower": _lower_cards(len(cards), singular(card.suit)),
        "from_length": _from_length(len(cards), singular(card.suit)),
    }
    if trick.cards:
        follows = card.suit in (trick.led, Suit.SPADES)
        blanks["beat"] = "go over" if card.suit is trick.best.suit else "trump"
        blanks["goes_under"] = "goes safely under" if follows else "is a safe discard on"
        blanks["top"] = card_name(trick.best, trick.led)
        seat = trick.winner if seat is None else seat
    if seat is not None:
        blanks |= seat_blanks(seat, seen.rules, people)
    if cards:
        understood = trick.led or card.suit
        blanks["cards"] = _holding(cards, understood)
        blanks["other_suits"] = cards[0].suit.plural
        blanks["first"] = card_name(cards[0], understood)
        blanks["last"] = card_name(cards[-1], cards[0].suit)
        is_lower = beats(card, cards[0]) or not (beats(cards[0], card) or cards[0].rank > card.rank)
        blanks["use"] = _use(reason, is_lower=is_lower)
    return blanks


def _highest(seen: View, card: Card) -> str:
    """For a card that none of its suit still out can beat. The hand itself may hold a higher."""
    suit = singular(card.suit)
    if any(held.suit is card.suit and held > card for held in seen.hand or ()):
        return f"higher than any {suit} still out"
    return f"the highest {suit} left"


def _lower_cards(count: int, suit: str) -> str:
    if not count:
        return f"no lower {suit} is"
    return f"only {spelt(count, f'lower {suit}')} {'is' if count == 1 else 'are'}"


def _from_length(count: int, suit: str) -> str:
    return f"the hand’s only {suit}" if count == 1 else f"a quiet lead from {spelt(count, suit)}"


def _use(reason: Reason, *, is_lower: bool) -> str:
    """Said only where the card kept is of the kind that the aim calls for."""
    evidence = reason.route or reason.evidence
    if evidence is None:
        return ""
    if evidence.aim in (Aim.MAKE, Aim.SET):
        return "" if is_lower else _FOR_A_TRICK
    if evidence.aim is Aim.NIL and evidence.subject is not reason.seen.seat:
        return "" if is_lower else _TO_COVER
    if evidence.aim is Aim.POINTS or not is_lower:
        return ""
    return _FOR_THE_NIL if evidence.aim is Aim.BREAK_NIL else _TO_LOSE


def _holding(cards: tuple[Card, ...], understood: Suit | None = None) -> str:
    return listed(_by_suit(cards, understood))


def _by_suit(cards: tuple[Card, ...], understood: Suit | None = None) -> list[str]:
    """``the king, jack and nine of spades``, and so on for each suit."""
    parts = []
    for suit, group in groupby(cards, key=lambda card: card.suit):
        *others, last = group
        if card_name(last) == card_name(last, suit):  # a joker, or a trump of another suit
            parts.append(the_cards([*others, last]))
        else:
            names = [*(card_name(card, suit) for card in others), card_name(last, understood)]
            parts.append(f"the {listed(names)}")
    return parts


def _only_bid(seen: View) -> str:
    if seen.rules.bids_count_trumps:
        spades = spelt(count_trumps(seen.hand or ()), "spade")
        return f"The bid goes by the number of spades, and the hand has {spades}."
    if seen.rules.bidding == "suicide":
        return "One partner has named a number, so the other must bid Nil."
    return "The first partner’s bid leaves room for no other."


def _bid(reason: Reason, outlook: BidOutlook) -> str:
    way, cards, _ = reason.means
    holds = "" if outlook.nil_holds is None else f"{outlook.nil_holds:.0%}"
    if way is Way.FACE_DOWN:
        return f"A Blind Nil holds about {holds} of the time."
    if way is Way.NIL_HAND:
        spades = spelt(count_trumps(reason.seen.hand or ()), "spade")
        if cards:
            spades = f"{spades}, none above the {rank_name(cards[0])}"
        return f"With {spades}, a nil holds {holds} of the time."
    sentences = [f"With {_strength(reason.seen, cards)}, expect {outlook.tricks:.1f} tricks."]
    if isinstance(reason.move, Bid) and reason.seen.names_total(reason.seen.seat):
        sentences.append("The bid is the team’s total.")
    if reason.aim in (Aim.WIN, Aim.STOP):
        sentences.append(_score(reason.seen))
    if (outlook.nil_holds or 0) >= _THINKABLE_NIL:
        sentences.append(f"A nil holds {holds} of the time.")
    return " ".join(sentences)


def _score(seen: View) -> str:
    side = seen.rules.side_of(seen.seat)
    own = seen.totals[side].score
    return f"The score is {figure(own)} to {figure(own + seen.points_behind(side))}."


def _strength(seen: View, honours: tuple[Card, ...]) -> str:
    trumps = count_trumps(seen.hand or ())
    spades = spelt(trumps, "spade")
    if not honours:
        return f"{spades} and no top card to count on"
    length = [f"{spelt(trumps, 'trump')} in all"] if trumps >= _LONG_TRUMPS else []
    *others, last = parts = _by_suit(honours) + length
    if others and any(" and " in part for part in parts):
        return f"{', '.join(others)}, and {last}"
    return listed(parts)
