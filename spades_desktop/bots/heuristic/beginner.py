"""``easy``: knows the rules and the first things that one is taught, and counts nothing.

It cashes aces at once, takes every trick it can without a thought for bags or for an
opponent's nil, and now and then loses track of the trick.
"""

from random import Random

from spades_desktop.bots.heuristic.bidding import number_bids
from spades_desktop.engine import (
    ACE,
    JACK,
    KING,
    QUEEN,
    Card,
    Hand,
    Look,
    Move,
    Nil,
    Pass,
    Phase,
    Play,
    Suit,
    View,
    beats,
)

LAPSE = 0.15  # the share of turns on which its attention slips
USUAL_TRUMPS = 3


def easy_move(view: View, seed: int) -> Move:
    if view.hand is None:
        return Look()
    lapse = Random(f"{seed}/{view.hand}").random() < LAPSE
    if view.phase is Phase.BIDDING:
        return _call(view, view.hand, hopeful=lapse)
    if view.phase is Phase.EXCHANGE:
        by_strength = sorted(view.hand, key=_strength, reverse=view.bid_nil(view.seat))
        return Pass(tuple(by_strength[: view.rules.exchange]))
    cards = sorted(view.playable, key=_strength)
    if view.nil_stands(view.seat):
        return Play(_duck(view, cards))
    return Play(_follow(view, cards, lapse) if view.trick.cards else _lead(view, cards, lapse))


def _strength(card: Card) -> tuple[bool, int]:
    return card.suit is Suit.SPADES, card.rank


def _call(view: View, hand: Hand, hopeful: bool) -> Move:
    """A trick for each ace and king, for the queen of spades and for each spade past three."""
    spades = [card for card in hand if card.suit is Suit.SPADES]
    tricks = sum(card.rank >= (QUEEN if card in spades else KING) for card in hand)
    tricks += max(len(spades) - USUAL_TRUMPS, 0)
    bids = number_bids(view, tricks + hopeful)
    harmless = not tricks and all(card.rank < JACK for card in spades)
    tempted = harmless and Nil() in view.legal and not view.bid_nil(view.seat.partner)
    return Nil() if tempted or not bids else bids[0]


def _duck(view: View, cards: list[Card]) -> Card:
    losers = [card for card in cards if view.trick.cards and not beats(card, view.trick.best)]
    return max(losers) if losers else cards[0]


def _lead(view: View, cards: list[Card], lapse: bool) -> Card:
    highest = max(cards)
    tempting = highest.rank >= (KING if lapse else ACE)
    return highest if tempting or view.nil_stands(view.seat.partner) else cards[0]


def _follow(view: View, cards: list[Card], lapse: bool) -> Card:
    trick = view.trick
    winners = [card for card in cards if beats(card, trick.best)]
    if not winners:
        return cards[0]
    last = len(trick.cards) == 3
    if trick.winner is view.seat.partner and not view.nil_stands(view.seat.partner):
        looks_safe = last or trick.best.rank >= QUEEN or trick.best.suit is not trick.led
        if looks_safe:
            return cards[0]
    cheap = (last and not lapse) or winners[0].suit is not trick.led
    return winners[0] if cheap else winners[-1]
