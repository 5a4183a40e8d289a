"""The moves that an analysis looks at."""

from collections.abc import Iterable

from spades_desktop.bots.rules_of_thumb import bluffs
from spades_desktop.engine import Move, Pass, Phase, Play, Suit, View, unseen_cards

_BIDS = 4
_BID_REACH = 70.0  # points by which a bid may trail in the network's ranking


def candidates(seen: View, ranking: dict[Move, float], also: Iterable[Move] = ()) -> list[Move]:
    """The moves to analyse, in the network's order and then ``also``, with bluffs left out.

    A card stands for those that it touches.
    """
    left_out = bluffs(seen)
    moves = [move for move in ranking if move not in left_out]
    if seen.phase is Phase.BIDDING and seen.hand is not None:
        reach = ranking[moves[0]] + _BID_REACH
        moves = moves[:2] + [move for move in moves[2:_BIDS] if ranking[move] < reach]
    elif seen.phase is Phase.EXCHANGE:
        moves += _plain_passes(seen)
    return [move for move in dict.fromkeys([*moves, *also]) if move not in left_out]


def equivalents(seen: View, move: Move) -> tuple[Move, ...]:
    """The move or, for a card, all the legal ones with no other seat's card ranked between."""
    if not isinstance(move, Play):
        return (move,)
    card = move.card
    live = [other for other in (*unseen_cards(seen), *seen.trick.cards) if other.suit is card.suit]
    return tuple(
        Play(held)
        for held in seen.playable
        if held.suit is card.suit and all((held < other) == (card < other) for other in live)
    )


def _plain_passes(seen: View) -> list[Move]:
    """What a beginner might pass: the highest side cards, or the lowest."""
    count, hand = seen.cards_to_pass(seen.seat), seen.hand or ()
    side_cards = [card for card in hand if card.suit is not Suit.SPADES]
    cards = sorted(side_cards if len(side_cards) >= count else hand, key=lambda card: card.rank)
    return [Pass(tuple(cards[-count:] if seen.bid_nil(seen.seat) else cards[:count]))]
