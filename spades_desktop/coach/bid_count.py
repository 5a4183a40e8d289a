"""Why a bid differs from the plain count of the hand's tricks."""

from enum import Enum, auto
from typing import NamedTuple

from spades_desktop.coach.plain_count import guarded_cards
from spades_desktop.coach.reasons import Reason
from spades_desktop.engine import HAND_SIZE, SEATS, SUITS, Bid, Hand, Suit, View, count_trumps

_LONG_SUIT = 5  # cards, from which a side suit's second round may be trumped
_USUAL_BID = 3
_TEN_FOR_200 = 10  # tricks


class Adjustment(Enum):
    MORE_FOR_THE_SCORE = auto()
    MORE_BY_THE_RULES = auto()  # no lower number may be bid
    MORE_FOR_HONOURS = auto()  # ``cards`` are guarded, but not counted
    MORE_FOR_TRUMPING = auto()  # ``suit`` is short
    MORE_FOR_LOW_BIDS = auto()
    MORE_FOR_A_NIL = auto()  # another seat will be avoiding tricks
    MORE_ON_AVERAGE = auto()
    MORE_AS_A_GAMBLE = auto()
    LESS_FOR_THE_SCORE = auto()
    LESS_FOR_TEN = auto()  # the contract already earns the bonus for ten tricks
    LESS_FOR_HIGH_BIDS = auto()
    LESS_FOR_DOUBTFUL_CARDS = auto()  # ``cards`` are counted, but may not win
    LESS_TO_BE_SAFE = auto()


class Difference(NamedTuple):
    adjustment: Adjustment
    cards: Hand = ()
    suit: Suit | None = None


def difference_from_the_count(reason: Reason) -> Difference | None:
    """Why a number bid is above or below the plain count, or None if it agrees with it."""
    seen, bid, counted = reason.seen, reason.move, reason.means.cards
    assert isinstance(bid, Bid) and reason.outlook
    share, expected = seen.share(seen.seat, bid), reason.outlook.tricks or 0
    if share == len(counted):
        return None
    for_the_game = reason.outlook.may_end
    if share > len(counted):
        if Bid(bid.tricks - 1) not in seen.legal:
            return Difference(Adjustment.MORE_BY_THE_RULES)
        if share > expected + 0.5:
            return Difference(
                Adjustment.MORE_FOR_THE_SCORE if for_the_game else Adjustment.MORE_AS_A_GAMBLE
            )
        return _more_tricks(seen, counted)
    if for_the_game and share + 1 < expected:
        return Difference(Adjustment.LESS_FOR_THE_SCORE)
    if seen.rules.ten_for_200 and _partners_tricks(seen) + share >= _TEN_FOR_200:
        return Difference(Adjustment.LESS_FOR_TEN)
    if _bid_by_others(seen) + len(counted) >= HAND_SIZE:
        return Difference(Adjustment.LESS_FOR_HIGH_BIDS)
    if doubtful := _doubtful(seen, counted):
        return Difference(Adjustment.LESS_FOR_DOUBTFUL_CARDS, doubtful)
    return Difference(Adjustment.LESS_TO_BE_SAFE)


def _more_tricks(seen: View, counted: Hand) -> Difference:
    hand, deck = seen.hand or (), seen.rules.deck
    honours = {
        *guarded_cards(hand, deck, among_the_top=3),
        *guarded_cards(_of_suit(hand, Suit.SPADES), deck, among_the_top=5),
    }
    uncounted = tuple(card for card in hand if card in honours and card not in counted)
    shortest = min(SUITS[1:], key=lambda suit: len(_of_suit(hand, suit)))
    rounds = len(_of_suit(hand, shortest))
    has_spare_trumps = count_trumps(hand) > max(count_trumps(counted), rounds)
    if rounds <= 1 and has_spare_trumps and not count_trumps(uncounted):
        return Difference(Adjustment.MORE_FOR_TRUMPING, suit=shortest)
    if uncounted:
        return Difference(Adjustment.MORE_FOR_HONOURS, uncounted)
    if any(map(seen.bid_nil, SEATS)):
        return Difference(Adjustment.MORE_FOR_A_NIL)
    if rounds <= 2 and has_spare_trumps:
        return Difference(Adjustment.MORE_FOR_TRUMPING, suit=shortest)
    if _bid_by_others(seen) < _USUAL_BID * sum(call is not None for call in seen.bids):
        return Difference(Adjustment.MORE_FOR_LOW_BIDS)
    return Difference(Adjustment.MORE_ON_AVERAGE)


def _doubtful(seen: View, counted: Hand) -> Hand:
    """The side cards that are under an unseen one, or in a long suit."""
    hand = seen.hand or ()
    tops = {_of_suit(seen.rules.deck.cards, suit)[0] for suit in SUITS}
    return tuple(
        card
        for card in counted
        if card.suit is not Suit.SPADES
        and card not in tops
        and (_of_suit(hand, card.suit)[0] == card or len(_of_suit(hand, card.suit)) >= _LONG_SUIT)
    )


def _bid_by_others(seen: View) -> int:
    return sum(seen.contract(side) or 0 for side in seen.rules.sides)


def _partners_tricks(seen: View) -> int:
    call = seen.partners_call(seen.seat)
    return call.tricks if isinstance(call, Bid) else 0


def _of_suit(cards: Hand, suit: Suit) -> Hand:
    return tuple(card for card in cards if card.suit is suit)
