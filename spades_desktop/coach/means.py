"""The fact of the position that says how a move serves its aim."""

from spades_desktop.coach.candidates import equivalents
from spades_desktop.coach.card_means import CardChoice
from spades_desktop.coach.plain_count import counted_cards
from spades_desktop.coach.reasons import Evidence, Means, Way
from spades_desktop.engine import Bid, Card, Cause, Move, Pass, Play, Suit, View, beats


def means_of(
    seen: View, move: Move, against: Move | None = None, evidence: Evidence | None = None
) -> Means:
    """How a move serves its aim. If several facts hold, ``against`` and ``evidence`` choose one.

    Without evidence there is no purpose to speak of, so the move is only described.
    """
    hand, forced = seen.hand, len(seen.legal) == 1
    if hand is None:
        return Means(Way.ONLY_BID if forced else Way.FACE_DOWN)
    if isinstance(move, Play):
        if forced:
            return Means(_why_forced(seen, move.card))
        if len(equivalents(seen, move)) == len(seen.legal):
            return Means(Way.TOUCHING)
        other = against.card if isinstance(against, Play) and evidence else None
        return CardChoice(seen, move.card, other, evidence).means()
    if isinstance(move, Pass):
        return Means(Way.PASSES_FROM_NIL) if seen.bid_nil(seen.seat) else _to_a_nil(hand, move)
    if forced:
        return Means(Way.ONLY_BID)
    if isinstance(move, Bid):
        return Means(Way.COUNT, counted_cards(hand, seen.rules.deck))
    return Means(Way.NIL_HAND, tuple(card for card in hand if card.suit is Suit.SPADES)[:1])


def _to_a_nil(hand: tuple[Card, ...], move: Pass) -> Means:
    kept = {card.suit for card in hand if card not in move.cards}
    emptied = tuple(card for card in move.cards if card.suit not in kept)
    if emptied and Suit.SPADES in kept:
        return Means(Way.PASSES_TO_GET_VOID, emptied)
    return Means(Way.PASSES_TO_NIL)


def _why_forced(seen: View, card: Card) -> Way:
    if not seen.trick.cards:
        return Way.LOW_CLUB if seen.rules.low_club_leads and not seen.tricks else Way.ONLY_CARD
    if seen.causes_against_cards & {Cause.MUST_BEAT, Cause.MUST_TRUMP, Cause.MUST_OVERTRUMP}:
        return Way.MUST_WIN if beats(card, seen.trick.best) else Way.MUST_TRUMP
    return Way.ONLY_CARD
