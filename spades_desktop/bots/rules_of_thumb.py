"""What a good player would and would not do. Players forgive a loss, but not a foolish partner.

The strong levels use this to choose among moves that are worth about the same.
"""

from collections.abc import Sequence

from spades_desktop.bots.heuristic import estimate, medium_move
from spades_desktop.bots.heuristic.knowledge import Knowledge
from spades_desktop.bots.heuristic.last_hand import bid_that_cannot_lose, lowest_winning_bid
from spades_desktop.bots.heuristic.play import partner_has_the_trick
from spades_desktop.bots.heuristic.valuation import sure_tricks
from spades_desktop.engine import SEATS, Bid, Card, Move, Nil, Play, View, beats, unseen_cards

_HOPELESS_NIL = 0.1  # its chance, by a club player's reckoning
_COMFORT = 1.0  # tricks in hand, beyond the bid
_BLUFF = 3.0  # tricks bid, beyond those in hand


def usual_move(seen: View, moves: Sequence[Move]) -> Move:
    """A club player's move. If it is a card, the one of ``moves`` that does the same job."""
    usual = medium_move(seen)
    if not isinstance(usual, Play):
        return usual
    chosen = usual.card
    rivals = [c for c in (*unseen_cards(seen), *seen.trick.cards) if c.suit is chosen.suit]
    same = (
        Play(card)
        for card in _cards_of(moves)
        if card.suit is chosen.suit and all((card < c) == (chosen < c) for c in rivals)
    )
    return next(same, usual)


def foolish_moves(seen: View, moves: Sequence[Move]) -> list[Move]:
    """The moves that break a rule of thumb. ``moves`` has one card from each run of equals.

    A rule about cards has exceptions, so it is waived where a club player would break it too.
    """
    cards = _cards_of(moves)
    if not cards:
        senseless = _senseless_bids(seen)
        return [move for move in moves if move in senseless]
    foolish: list[Move] = [Play(card) for card in _foolish_cards(seen, cards)]
    return foolish if foolish and usual_move(seen, moves) not in foolish else []


def exceptions_are_common(seen: View) -> bool:
    """Whether a nil stands, and none of the seat's own side can be caught in this trick.

    Good players then often overtake or duck, to choose who leads or to keep a card for the nil.
    """
    nils = set(filter(seen.nil_stands, SEATS))
    safe = {seat for seat, _ in seen.trick.plays if seat is not seen.trick.winner}
    return bool(nils) and not (nils - safe).intersection(seen.rules.side_of(seen.seat).seats)


def bluffs(seen: View) -> list[Move]:
    """Numbers far above what the hand takes. A last bid fools nobody, and may be the only hope."""
    above_the_lowest = [move for move in seen.legal if isinstance(move, Bid)][1:]
    if not above_the_lowest or seen.seat is seen.dealer:
        return []
    most = estimate(seen).tricks + _BLUFF
    return [bid for bid in above_the_lowest if seen.share(seen.seat, bid) > most]


def _cards_of(moves: Sequence[Move]) -> list[Card]:
    return [move.card for move in moves if isinstance(move, Play)]


def _senseless_bids(seen: View) -> list[Move]:
    """The bids that make no sense: under the sure tricks, a bluff, a hopeless nil, a wrong number.

    A number is wrong above what wins, or below it when the hand has tricks to spare. If some bid
    cannot lose, every other is wrong.
    """
    numbers = [move for move in seen.legal if isinstance(move, Bid)]
    if not numbers or seen.hand is None:
        return []
    if winner := bid_that_cannot_lose(seen):
        return [move for move in seen.legal if move != winner]
    known, forecast = Knowledge(seen), estimate(seen)
    sure = sure_tricks(known.mine, known.out)
    winning = lowest_winning_bid(seen, forecast.tricks)
    most = (winning or numbers[-1]).tricks
    easily_won = winning and seen.share(seen.seat, winning) + _COMFORT <= forecast.tricks
    least = most if easily_won else min(sure, most)
    senseless: list[Move] = [bid for bid in numbers if not least <= bid.tricks <= most]
    senseless += bluffs(seen)
    # Where the number cannot be chosen freely, it may be the more hopeless of the two.
    hopeless = forecast.nil_chance < _HOPELESS_NIL and seen.rules.bidding == "free"
    if hopeless or (sure and not seen.rules.nil_exchange):
        senseless.append(Nil())
    return senseless


def _foolish_cards(seen: View, cards: list[Card]) -> list[Card]:
    if not seen.trick.cards:
        return []
    partner, played = seen.rules.partner_of(seen.seat), len(seen.trick.cards)
    covering = partner is not None and seen.nil_stands(partner)
    winners = [card for card in cards if beats(card, seen.trick.best)]
    losers = [card for card in cards if card not in winners]
    too_low_to_shed = sorted(losers)[:-1] if cards[0].suit is seen.trick.led else []
    if seen.nil_stands(seen.seat):
        is_decided = played == 3 or (played == 2 and partner_has_the_trick(Knowledge(seen)))
        return winners + too_low_to_shed if is_decided else too_low_to_shed
    if played == 1:
        return losers if covering and winners else []
    if played == 2:
        return winners if partner_has_the_trick(Knowledge(seen)) else []
    if not winners or _should_duck(seen):
        return winners + too_low_to_shed if _only_bags_will_be_left(seen) else winners
    if not (covering or _should_win(seen)):
        return []
    return [card for card in cards if card not in (winners if covering else [min(winners)])]


def _should_duck(seen: View) -> bool:
    """Whether the last to play should lose the trick. Without partners there is no such rule."""
    me, holder = seen.seat, seen.trick.winner
    if not seen.rules.partners:
        return False
    if seen.nil_stands(holder):
        return holder is not me.partner
    return holder is me.partner or not _should_win(seen)


def _should_win(seen: View) -> bool:
    """Whether the last to play should win the trick, as a contract is still in doubt."""
    if seen.bids_itself:
        return True
    if not seen.rules.partners and seen.nil_stands(seen.trick.winner):
        return False
    sides = seen.rules.sides if seen.rules.partners else (seen.seat,)
    return any(0 < seen.tricks_needed(side) <= seen.tricks_left for side in sides)


def _only_bags_will_be_left(seen: View) -> bool:
    """Whether only bags are at stake after this trick, so that a high card is not worth keeping."""
    rules = seen.rules
    if not rules.partners or rules.bag_limit is None or seen.bids_itself:
        return False
    needs = [seen.tricks_needed(side) - (seen.trick.winner in side.seats) for side in rules.sides]
    in_doubt = any(0 < need < seen.tricks_left for need in needs)
    return not in_doubt and not any(map(seen.nil_stands, SEATS))
