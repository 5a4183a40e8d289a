"""The fact of the position that says how a move serves its aim."""

from collections import Counter

from spades_desktop.coach.candidates import equivalents
from spades_desktop.coach.card_means import CardChoice
from spades_desktop.coach.reasons import Evidence, Means, Way
from spades_desktop.engine import Bid, Card, Move, Pass, Play, Suit, View

_SPADE_HONOURS, _SIDE_HONOURS = 4, 2  # how many of a suit's top cards are worth naming


def means_of(
    seen: View, move: Move, against: Move | None = None, evidence: Evidence | None = None
) -> Means:
    """Where several facts hold, the move compared with and the evidence choose among them.

    Without evidence there is no purpose to speak of, so the move is only described.
    """
    hand, forced = seen.hand, len(seen.legal) == 1
    if hand is None:
        return Means(Way.FACE_DOWN)
    if isinstance(move, Play):
        if forced:
            opens = not seen.plays and seen.rules.first_lead == "low-club"
            return Means(Way.LOW_CLUB if opens else Way.ONLY_CARD)
        if len(equivalents(seen, move)) == len(seen.legal):
            return Means(Way.TOUCHING)
        other = against.card if isinstance(against, Play) and evidence else None
        return CardChoice(seen, move.card, other, evidence).means()
    if isinstance(move, Pass):
        return Means(Way.PASSES_FROM_NIL if seen.bid_nil(seen.seat) else Way.PASSES_TO_NIL)
    if forced:
        return Means(Way.ONLY_BID)
    if isinstance(move, Bid):
        return Means(Way.HONOURS, _honours(seen, hand))
    return Means(Way.NIL_HAND, tuple(card for card in hand if card.suit is Suit.SPADES)[:1])


def _honours(seen: View, hand: tuple[Card, ...]) -> tuple[Card, ...]:
    """The top cards that have enough others beside them to outlast those above."""
    lengths = Counter(card.suit for card in hand)

    def counts(card: Card) -> bool:
        above = sum(other.suit is card.suit and other > card for other in seen.rules.deck.cards)
        named = _SPADE_HONOURS if card.suit is Suit.SPADES else _SIDE_HONOURS
        return above < min(named, lengths[card.suit])

    return tuple(filter(counts, hand))
