"""The exchange after a nil: danger goes one way, and small cards come back."""

from spades_desktop.bots.heuristic.knowledge import SPADES, Knowledge, Masks
from spades_desktop.bots.heuristic.valuation import height, masters, nil_safety, ranks_of
from spades_desktop.engine import BlindNil, Pass, Suit, View

LENGTH_COST = 0.03  # for each card in the suit, against 1 for a master
TRUMP_COST = 0.6


def best_pass(view: View) -> Pass:
    known, count = Knowledge(view), view.cards_to_pass(view.seat)
    partner_is_blind = isinstance(view.partners_call(view.seat), BlindNil)
    if view.bid_nil(view.seat) and not partner_is_blind:
        kept = without_its_dangers(known.mine, known.out, count)
    else:
        kept = _without_its_safest(known.mine, known.out, count)
    return Pass(tuple(card for card in view.hand or () if not kept[card.suit] & 1 << card.rank))


def without_its_dangers(mine: Masks, out: Masks, count: int) -> Masks:
    """What a nil bidder keeps, after passing ``count`` cards."""
    for _ in range(count):
        mine = _without(mine, *max(_cards(mine), key=lambda card: _urgency(mine, out, *card)))
    return mine


def _without_its_safest(mine: Masks, out: Masks, count: int) -> Masks:
    for _ in range(count):
        mine = _without(mine, *min(_cards(mine), key=lambda card: _cost_to_a_nil(mine, out, *card)))
    return mine


def _cards(mine: Masks) -> list[tuple[Suit, int]]:
    return [(suit, rank) for suit, mask in mine.items() for rank in ranks_of(mask)]


def _without(mine: Masks, suit: Suit, rank: int) -> Masks:
    return {**mine, suit: mine[suit] ^ 1 << rank}


def _urgency(mine: Masks, out: Masks, suit: Suit, rank: int) -> tuple[bool, float, int]:
    """How safe the nil is without the card. No partner can cover a top spade, so those go first."""
    but_the_highest = out[SPADES] ^ (1 << out[SPADES].bit_length() >> 1)
    top_spade = suit is SPADES and masters(1 << rank, but_the_highest) > 0
    return top_spade, 0 if top_spade else nil_safety(_without(mine, suit, rank), out), rank


def _cost_to_a_nil(mine: Masks, out: Masks, suit: Suit, rank: int) -> float:
    """How much a nil is hurt by receiving the card. One from a short suit counts for less."""
    cost = height(rank, out[suit]) + LENGTH_COST * mine[suit].bit_count()
    return cost + TRUMP_COST if suit is SPADES else cost
