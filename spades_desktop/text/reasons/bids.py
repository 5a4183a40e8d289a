"""The plan behind a bid or a pass."""

from collections.abc import Iterator
from itertools import groupby

from spades_desktop.coach.bid_count import Adjustment, difference_from_the_count
from spades_desktop.coach.reasons import Reason, Way
from spades_desktop.engine import (
    Bid,
    BlindNil,
    BlindSix,
    Card,
    Look,
    Move,
    Nil,
    Suit,
    View,
    count_trumps,
)
from spades_desktop.text.cards import all_of, rank_name, spelt, suit_name
from spades_desktop.text.catalogue import Message, _, listed, plural, sentences
from spades_desktop.text.people import People
from spades_desktop.text.reasons.blanks import by_suit, nil_of
from spades_desktop.text.wording import call_name

_ADJUSTMENTS = {
    Adjustment.MORE_FOR_THE_SCORE: Message("Bid more than that, as the score calls for a gamble."),
    Adjustment.MORE_BY_THE_RULES: Message("The rules allow no lower number."),
    Adjustment.MORE_FOR_HONOURS: Message("Bid more than that, counting on {cards} too."),
    Adjustment.MORE_FOR_TRUMPING: Message("Bid more than that, as {suits} can soon be trumped."),
    Adjustment.MORE_FOR_LOW_BIDS: Message("Bid more than that, as the others have bid low."),
    Adjustment.MORE_FOR_A_NIL: Message("Bid more than that, as a nil leaves tricks to the others."),
    Adjustment.MORE_ON_AVERAGE: Message("Bid more than that, as middling cards win tricks too."),
    Adjustment.MORE_AS_A_GAMBLE: Message(
        "Bid more than that: it is a stretch, but worth the risk."
    ),
    Adjustment.LESS_FOR_THE_SCORE: Message(
        "Bid less than that: at this score, safety comes first."
    ),
    Adjustment.LESS_FOR_TEN: Message("Bid less than that, as ten tricks already earn the bonus."),
    Adjustment.LESS_FOR_HIGH_BIDS: Message("Bid less than that, as the others have bid high."),
    Adjustment.LESS_FOR_DOUBTFUL_CARDS: Message("Bid less than that, as {cards} may not win."),
    Adjustment.LESS_TO_BE_SAFE: Message(
        "Bid less than that, as a missed contract costs far more than a spare trick."
    ),
}


def word_bid(reason: Reason, people: People) -> str:
    seen, way = reason.seen, reason.means.way
    if way is Way.ONLY_BID:
        return _only_bid(seen)
    if way is Way.FACE_DOWN:
        plan = _face_down(reason)
    elif way is Way.NIL_HAND:
        plan = _nil(seen, reason.means.cards)
    elif seen.rules.bids_count_trumps:
        plan = _("A nil is too risky with this hand, so bid the number of spades.")
    else:
        plan = sentences(*_count(reason))
    return sentences(plan, _exchange(reason), *_assumptions(reason, people))


def word_pass(reason: Reason, people: People) -> str:
    seen = reason.seen
    if reason.means.way is Way.PASSES_FROM_NIL:
        return _("Pass the cards that are most likely to win a trick and break the nil.")
    if reason.means.way is Way.PASSES_TO_GET_VOID:
        suits = listed(map(suit_name, dict.fromkeys(card.suit for card in reason.means.cards)))
        return _("Get void in {suits}, so as to cover the nil by trumping.", suits=suits)
    nil = nil_of(seen.seat.partner, seen.rules, people)
    return _("Give {nil} the cards that can be spared, and keep the best to cover with.", nil=nil)


def tricks_in_suit(count: int, suit: Suit) -> str:
    """``2 in spades``"""
    return _("{number} in {suits}", number=count, suits=suit_name(suit))


def _count(reason: Reason) -> Iterator[str]:
    seen, bid, counted = reason.seen, reason.move, reason.means.cards
    assert isinstance(bid, Bid)
    suits = [
        tricks_in_suit(len(list(cards)), suit)
        for suit, cards in groupby(counted, key=lambda card: card.suit)
    ]
    if len(suits) == 1:
        yield plural(
            "Count one trick, in {suits}.",
            "Count {count} tricks, in {suits}.",
            len(counted),
            suits=suit_name(counted[0].suit),
        )
    elif counted:
        yield plural(
            "Count one trick: {suits}.",
            "Count {count} tricks: {suits}.",
            len(counted),
            suits=listed(suits),
        )
    else:
        yield _("Count no tricks: the hand has no top card and no long spades.")
    if difference := difference_from_the_count(reason):
        adjustment, cards, suit = difference
        names = all_of(by_suit(cards)) if cards else None
        yield _ADJUSTMENTS[adjustment](cards=names, suits=suit and suit_name(suit))
    if reason.against == Nil() or (not counted and Nil() in seen.legal):
        yield _("A nil is too risky.")
    if partners := bid.tricks - seen.share(seen.seat, bid):
        yield _(
            "With the {number} already bid, that makes {total} for the team.",
            number=partners,
            total=bid.tricks,
        )


def _face_down(reason: Reason) -> str:
    if reason.move == Look():
        return _("A blind bid is not worth the gamble at this score.")
    if reason.move == BlindSix():
        return _("The score calls for a gamble, and Blind Six pays double.")
    return _("At this score, a Blind Nil is worth the gamble.")


def _nil(seen: View, top_spade: tuple[Card, ...]) -> str:
    if not top_spade:
        return _("With no spades, the hand can never be forced to trump.")
    if _cards_swapped(seen, Nil()):
        return _("Few of these cards are likely to win a trick.")
    count = count_trumps(seen.hand or ())
    return plural(
        "Spades are a nil’s main danger, and the only one here is the {rank}.",
        "Spades are a nil’s main danger, and the highest of the {few} here is the {rank}.",
        count,
        few=spelt(count),
        rank=rank_name(top_spade[0]),
    )


def _cards_swapped(seen: View, call: Move) -> int:
    """How many cards the seat and its partner will pass after this call, as far as is known."""
    calls = call, seen.partners_call(seen.seat)
    if BlindNil() in calls:
        return seen.rules.exchange
    return seen.rules.nil_exchange if calls.count(Nil()) == 1 else 0


def _exchange(reason: Reason) -> str:
    if not (count := _cards_swapped(reason.seen, reason.move)) or reason.move == Look():
        return ""
    if isinstance(reason.move, Bid):
        return plural(
            "The nil will pass its most dangerous card, which may win a trick here.",
            "The nil will pass its {few} most dangerous cards, which may win tricks here.",
            count,
            few=spelt(count),
        )
    return plural(
        "The most dangerous card will be passed.",
        "The {few} most dangerous cards will be passed.",
        count,
        few=spelt(count),
    )


def _assumptions(reason: Reason, people: People) -> Iterator[str]:
    seen, assumed = reason.seen, dict(reason.outlook.assumed if reason.outlook else ())
    for seat, call in assumed.items():
        yield people.about(
            seat,
            "This assumes that you will bid {call}.",
            "This assumes that {name} will bid {call}.",
            call=call_name(call),
        )
    partner = seen.seat.partner
    awaits_a_total = seen.rules.contract == "total" and seen.bids[partner] is None
    if awaits_a_total and type(reason.move) is Bid and partner not in assumed:
        yield people.about(
            partner,
            "This assumes that you will add to it.",
            "This assumes that {name} will add to it.",
        )


def _only_bid(seen: View) -> str:
    if seen.rules.bids_count_trumps:
        return _("The bid goes by the number of spades in the hand.")
    if seen.hand is None:
        return _("One partner has called Blind Six, so the other must too.")
    if seen.rules.bidding == "suicide":
        return _("One partner has named a number, so the other must bid Nil.")
    return _("The first partner’s bid leaves room for no other.")
