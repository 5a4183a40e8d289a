"""Finds cards that break a rule of thumb. Players forgive a loss, but not a foolish partner."""

from spades_desktop.bots.heuristic import medium_move
from spades_desktop.engine import Card, Play, Team, View, beats, unseen_cards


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
    played, covering = len(seen.trick.cards), seen.nil_stands(seen.seat.partner)
    before_partners_nil = played == 1 and covering and not seen.nil_stands(seen.seat)
    if played < 3 and not before_partners_nil:
        return []
    winners = [card for card in cards if beats(card, seen.trick.best)]
    if played == 3 and not _wants_the_trick(seen):
        return winners
    if not winners:
        return []
    return [card for card in cards if card not in (winners if covering else [min(winners)])]


def _wants_the_trick(seen: View) -> bool:
    me, holder = seen.seat, seen.trick.winner
    if seen.nil_stands(me):
        return False
    if seen.nil_stands(holder):
        return holder is me.partner
    in_doubt = any(0 < seen.tricks_needed(team) <= seen.tricks_left for team in Team)
    return in_doubt and holder is not me.partner
