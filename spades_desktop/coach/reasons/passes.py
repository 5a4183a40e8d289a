"""Reasons for the cards passed after a nil, and what one choice had over another."""

from spades_desktop.coach.reasons.values import PassReason, Swap
from spades_desktop.engine import Pass, Suit, View


def pass_reason(view: View, move: Pass) -> PassReason:
    partner, hand = view.seat.partner, view.hand or ()
    if not view.bid_nil(view.seat):
        kept = (card for card in hand if card not in move.cards)
        best = max(kept, key=lambda card: (card.suit is Suit.SPADES, card.rank))
        return PassReason(Swap.TO_NIL, partner, move.cards, kept=(best,))
    if view.bid_nil(partner):
        return PassReason(Swap.BETWEEN_NILS, partner, move.cards)
    top_spade = max((card for card in hand if card.suit is Suit.SPADES), default=None)
    kind = Swap.TOP_SPADE if top_spade in move.cards else Swap.FROM_NIL
    return PassReason(kind, partner, move.cards)


def pass_fault(view: View, played: Pass, better: Pass) -> PassReason:
    return PassReason(
        Swap.KEPT_DANGER if view.bid_nil(view.seat) else Swap.GAVE_DANGER,
        view.seat.partner,
        passed=tuple(card for card in played.cards if card not in better.cards),
        kept=tuple(card for card in better.cards if card not in played.cards),
    )
