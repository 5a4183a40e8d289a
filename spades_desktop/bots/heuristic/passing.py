"""The Blind Nil exchange: danger goes one way, and small cards come back."""

from spades_desktop.bots.heuristic.knowledge import SPADES, Knowledge
from spades_desktop.bots.heuristic.valuation import height, masters, nil_safety
from spades_desktop.engine import BlindNil, Card, Pass, View

LENGTH_COST = 0.03  # for each card in the suit, against 1 for a master
TRUMP_COST = 0.6


def best_pass(view: View) -> Pass:
    known = Knowledge(view)
    going_nil = isinstance(view.bids[view.seat], BlindNil)
    hand, passed = list(view.hand or ()), []
    for _ in range(view.rules.exchange):
        if going_nil:
            card = max(hand, key=lambda card: _safety_without(known, card))
        else:
            card = min(hand, key=lambda card: _cost_to_a_nil(known, card))
        hand.remove(card)
        passed.append(card)
        known.mine[card.suit] ^= 1 << card.rank
    return Pass(tuple(passed))


def _safety_without(known: Knowledge, card: Card) -> tuple[bool, float, int]:
    """How much safer the nil is without the card. No partner can cover a top spade."""
    bit = 1 << card.rank
    out = known.out[SPADES]
    second_out = out ^ (1 << out.bit_length() >> 1)
    top_spade = card.suit is SPADES and masters(bit, second_out) > 0
    rest = {**known.mine, card.suit: known.mine[card.suit] ^ bit}
    return top_spade, 0 if top_spade else nil_safety(rest, known.out), card.rank


def _cost_to_a_nil(known: Knowledge, card: Card) -> float:
    """What the card would cost a nil. Emptying a short suit also frees the passer to trump."""
    length = known.mine[card.suit].bit_count()
    cost = height(card.rank, known.out[card.suit]) + LENGTH_COST * length
    return cost + TRUMP_COST if card.suit is SPADES else cost
