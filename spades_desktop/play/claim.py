"""Whether the rest of a hand is a formality."""

from spades_desktop.engine import Phase, View, beats, unseen_cards


def can_claim(seen: View) -> bool:
    """Whether the seat takes every trick left, whatever it plays and however the cards lie."""
    hand = seen.hand or ()
    if seen.phase is not Phase.PLAY or seen.turn is not seen.seat or len(hand) < 2:
        return False
    if any(beats(unseen, card) for unseen in unseen_cards(seen) for card in hand):
        return False
    return not seen.trick.cards or all(beats(card, seen.trick.best) for card in seen.playable)
