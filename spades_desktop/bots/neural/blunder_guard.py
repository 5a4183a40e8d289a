"""Finds cards that break a rule of thumb. Players forgive a loss, but not a foolish partner."""

from collections.abc import Iterable

from spades_desktop.bots.heuristic import medium_move
from spades_desktop.engine import SEATS, Card, Move, Play, Suit, View, beats, unseen_cards, voids


def foolish_moves(seen: View, ranked: Iterable[Move]) -> list[Move]:
    """``looks_foolish`` for a ranking of any kind of move."""
    cards = [move.card for move in ranked if isinstance(move, Play)]
    return [Play(card) for card in looks_foolish(seen, cards)] if cards[1:] else []


def looks_foolish(seen: View, cards: list[Card]) -> list[Card]:
    """Of ``cards``, one from each run, those that break a rule of thumb.

    A rule of thumb has exceptions, so it is waived where a club player would break it too.
    """
    foolish = _against_a_rule_of_thumb(seen, cards)
    return foolish if foolish and usual_card(seen, cards) not in foolish else []


def usual_card(seen: View, cards: list[Card]) -> Card:
    """Of ``cards``, one from each run, the one that does the job of a club player's choice."""
    usual = medium_move(seen)
    assert isinstance(usual, Play)
    chosen = usual.card
    rivals = [c for c in (*unseen_cards(seen), *seen.trick.cards) if c.suit is chosen.suit]
    return next(
        card
        for card in cards
        if card.suit is chosen.suit and all((card < c) == (chosen < c) for c in rivals)
    )


def _against_a_rule_of_thumb(seen: View, cards: list[Card]) -> list[Card]:
    if not seen.trick.cards:
        return []
    partner, played = seen.rules.partner_of(seen.seat), len(seen.trick.cards)
    covering = partner is not None and seen.nil_stands(partner)
    winners = [card for card in cards if beats(card, seen.trick.best)]
    if played == 1:
        must_cover = covering and winners and not seen.nil_stands(seen.seat)
        return [card for card in cards if card not in winners] if must_cover else []
    if played == 2:
        return winners if not covering and _partners_lead_will_hold(seen) else []
    if not winners or _should_duck(seen):
        losers = [card for card in cards if card not in winners]
        sheds = cards[0].suit is seen.trick.led and _only_bags_will_be_left(seen)
        return winners + sorted(losers)[:-1] if sheds else winners
    if not (covering or _should_win(seen)):
        return []
    return [card for card in cards if card not in (winners if covering else [min(winners)])]


def _partners_lead_will_hold(seen: View) -> bool:
    """Third to play: partner is winning with a master, and the last seat has shown no void."""
    best = seen.trick.best
    if seen.trick.winner is not seen.rules.partner_of(seen.seat):
        return False
    is_master = not any(card.suit is best.suit and card > best for card in unseen_cards(seen))
    may_be_trumped = best.suit is not Suit.SPADES and best.suit in voids(seen)[seen.seat.left]
    return is_master and not may_be_trumped


def _should_duck(seen: View) -> bool:
    """Last to play. Without partners, whom to help or hinder is a matter of judgement."""
    me, holder = seen.seat, seen.trick.winner
    if seen.nil_stands(me):
        return True
    if not seen.rules.partners:
        return False
    if seen.nil_stands(holder):
        return holder is not me.partner
    return holder is me.partner or not _should_win(seen)


def _should_win(seen: View) -> bool:
    """Last to play: whether the trick counts toward something that is still in doubt."""
    if seen.bids_itself:
        return True
    if not seen.rules.partners and seen.nil_stands(seen.trick.winner):
        return False
    sides = seen.rules.sides if seen.rules.partners else (seen.seat,)
    return any(0 < seen.tricks_needed(side) <= seen.tricks_left for side in sides)


def _only_bags_will_be_left(seen: View) -> bool:
    """After this trick. A high card that is kept then only saves the opponents from a bag."""
    rules = seen.rules
    if not rules.partners or rules.bag_limit is None or seen.bids_itself:
        return False
    needs = [seen.tricks_needed(side) - (seen.trick.winner in side.seats) for side in rules.sides]
    in_doubt = any(0 < need < seen.tricks_left for need in needs)
    return not in_doubt and not any(map(seen.nil_stands, SEATS))
