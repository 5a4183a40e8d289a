"""Card sense. Players forgive a loss, but not a partner who looks foolish."""

from spades_desktop.bots.heuristic import medium_move
from spades_desktop.engine import HAND_SIZE, Card, Play, Seat, Team, View, beats, unseen_cards


def looks_foolish(seen: View, cards: list[Card]) -> list[Card]:
    """Of ``cards``, one from each run, those that break a rule of thumb.

    A rule of thumb has exceptions, so it is waived where a club player would break it too.
    """
    foolish = _against_a_rule_of_thumb(seen, cards)
    return foolish if foolish and usual_card(seen, cards) not in foolish else []


def _against_a_rule_of_thumb(seen: View, cards: list[Card]) -> list[Card]:
    played, covering = len(seen.trick.cards), _nil_stands(seen, seen.seat.partner)
    before_partners_nil = played == 1 and covering and not _nil_stands(seen, seen.seat)
    if played < 3 and not before_partners_nil:
        return []
    winners = [card for card in cards if beats(card, seen.trick.best)]
    if played == 3 and not _wants_the_trick(seen):
        return winners
    if not winners:
        return []
    return [card for card in cards if card not in (winners if covering else [min(winners)])]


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


def _wants_the_trick(seen: View) -> bool:
    me, holder = seen.seat, seen.trick.winner
    if _nil_stands(seen, me):
        return False
    if _nil_stands(seen, holder):
        return holder is me.partner
    return holder is not me.partner and any(_in_doubt(seen, team) for team in Team)


def _nil_stands(seen: View, seat: Seat) -> bool:
    return seen.bid_nil(seat) and not seen.taken[seat]


def _in_doubt(seen: View, team: Team) -> bool:
    need = (seen.contract(team) or 0) - seen.contract_tricks(team)
    return 0 < need <= HAND_SIZE - len(seen.tricks)
