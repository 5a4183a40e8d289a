"""``easy``: knows the rules and the first things that one is taught, and counts nothing.

It cashes aces at once, takes every trick it can without a thought for bags to come or for an
opponent's nil, and now and then loses track of the trick.
"""

from random import Random

from spades_desktop.bots.heuristic.auction import numbers_near
from spades_desktop.engine import (
    SEATS,
    Bid,
    BlindNil,
    Card,
    Deck,
    Hand,
    Move,
    Nil,
    Pass,
    Phase,
    Play,
    Suit,
    View,
    beats,
    count_trumps,
)

LAPSE = 0.15  # the share of turns on which its attention slips
# Places from the top of a suit. With jokers, other cards fill them in spades.
FIRST, SECOND, THIRD, FOURTH = range(4)
OUT_OF_REACH = 3  # tricks above its count, from which it prefers a nil to the number
SUICIDE_NIL = 2  # the most tricks with which it takes the nil on itself
SUICIDE_EXTRA = 1  # tricks that it adds, as two of the four are ducking

_PLACES = {
    deck: {
        card: sum(other.suit is card.suit and other.rank > card.rank for other in deck.cards)
        for card in deck.cards
    }
    for deck in Deck
}


def easy_move(view: View, seed: int) -> Move:
    if view.hand is None:
        return view.legal[0]  # a look, unless partner has called Blind Six
    lapse = Random(f"{seed}/{view.hand}").random() < LAPSE
    if view.phase is Phase.BIDDING:
        return _call(view, view.hand, hopeful=lapse)
    if view.phase is Phase.EXCHANGE:
        by_strength = sorted(view.hand, key=_strength, reverse=view.bid_nil(view.seat))
        return Pass(tuple(by_strength[: view.cards_to_pass(view.seat)]))
    cards = sorted(view.playable, key=_strength)
    if view.nil_stands(view.seat) or _has_enough(view):
        return Play(_duck(view, cards))
    return Play(_follow(view, cards, lapse) if view.trick.cards else _lead(view, cards, lapse))


def _strength(card: Card) -> tuple[bool, int]:
    return card.suit is Suit.SPADES, card.rank


def _place(view: View, card: Card) -> int:
    return _PLACES[view.rules.deck][card]


def _covering(view: View) -> bool:
    return view.rules.partners and view.nil_stands(view.seat.partner)


def _has_enough(view: View) -> bool:
    """Whether the contract is made and another trick would cost points at once."""
    side = view.rules.side_of(view.seat)
    made = not view.bids_itself and not view.tricks_needed(side)
    costly = view.rules.bag_points < 0 or view.tricks_to_overshoot(side) == 1
    return costly and made and not _covering(view)


def _call(view: View, hand: Hand, hopeful: bool) -> Move:
    tricks = _count_tricks(view, hand)
    suicide = view.rules.bidding == "suicide"
    bids = numbers_near(view, tricks + hopeful + (SUICIDE_EXTRA if suicide else 0))
    if not bids or (Nil() in view.legal and _prefers_nil(view, hand, tricks, bids[0])):
        return Nil()
    return bids[0]


def _count_tricks(view: View, hand: Hand) -> int:
    """Counts aces, kings, the top three trumps, and each trump beyond a fair share."""
    high = sum(
        _place(view, card) <= (THIRD if card.suit is Suit.SPADES else SECOND) for card in hand
    )
    fair_share = round(count_trumps(view.rules.deck.cards) / len(SEATS))
    return high + max(count_trumps(hand) - fair_share, 0)


def _prefers_nil(view: View, hand: Hand, tricks: int, number: Bid) -> bool:
    rules = view.rules
    if isinstance(view.partners_call(view.seat), Nil | BlindNil):
        return False
    trumps = sorted((card for card in hand if card.suit is Suit.SPADES), reverse=True)
    kept = trumps[rules.nil_exchange :]
    if rules.bidding == "suicide":
        return tricks <= SUICIDE_NIL and all(_place(view, card) > FIRST for card in kept)
    least = number.tricks if rules.bids_count_trumps else rules.min_bid
    if not rules.partners:
        least = max(least, rules.min_contract)
    weak = tricks <= rules.nil_exchange or least - tricks >= OUT_OF_REACH
    return weak and all(_place(view, card) > FOURTH for card in kept)


def _duck(view: View, cards: list[Card]) -> Card:
    losers = [card for card in cards if view.trick.cards and not beats(card, view.trick.best)]
    return max(losers) if losers else cards[0]


def _lead(view: View, cards: list[Card], lapse: bool) -> Card:
    highest = max(cards, key=lambda card: (-_place(view, card), card.suit))
    tempting = _place(view, highest) <= (SECOND if lapse else FIRST)
    return highest if tempting or _covering(view) else cards[0]


def _follow(view: View, cards: list[Card], lapse: bool) -> Card:
    trick = view.trick
    winners = [card for card in cards if beats(card, trick.best)]
    if not winners:
        return cards[0]
    last = len(trick.cards) == 3
    if trick.winner is view.rules.partner_of(view.seat) and not _covering(view):
        looks_safe = last or _place(view, trick.best) <= THIRD or trick.best.suit is not trick.led
        if looks_safe:
            return cards[0]
    cheap = (last and not lapse) or winners[0].suit is not trick.led
    return winners[0] if cheap else winners[-1]
