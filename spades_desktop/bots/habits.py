"""A character's style: which way it leans when its level finds two moves nearly equal."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from spades_desktop.bots.heuristic import call_prices, card_prices
from spades_desktop.bots.heuristic.last_hand import is_late
from spades_desktop.bots.levels import Level
from spades_desktop.bots.rules_of_thumb import foolish_moves
from spades_desktop.engine import (
    SEATS,
    Bid,
    Move,
    Nil,
    Phase,
    Play,
    Suit,
    View,
    beats,
    unseen_cards,
)

_LAST_TRICKS = 3


class Habit(Enum):
    CAREFUL_BIDS = auto()
    BOLD_BIDS = auto()
    FOND_OF_NIL = auto()
    LEADS_TRUMPS = auto()
    OUT_TO_SET = auto()


def by_habit(
    habit: Habit, level: Level, view: View, usual: Move, values: dict[Move, float]
) -> Move:
    """The level's ``usual`` move, unless one that the habit likes better is worth nearly as much.

    A level that gives no ``values`` borrows a club player's. Nobody plays for style at the end of
    a hand, or of the game.
    """
    leaning = _LEANINGS[habit]
    liked = leaning.prefers(view, usual)
    if not (liked and view.hand) or view.tricks_left <= _LAST_TRICKS or is_late(view):
        return usual
    values = values or _club_prices(view)
    if usual not in values:
        return usual
    reach, foolish = leaning.reach[level], foolish_moves(view, list(values))
    # A much better move is out of reach too: a beginner's habit must not mend its mistakes.
    close = [
        move
        for move in liked
        if move in values and move not in foolish and abs(values[move] - values[usual]) <= reach
    ]
    return max(close, key=values.__getitem__, default=usual)


def _club_prices(view: View) -> dict[Move, float]:
    if view.phase is Phase.BIDDING:
        return dict(call_prices(view).items())
    return {Play(card): points for card, points in card_prices(view).items()}


def _one_fewer(view: View, usual: Move) -> list[Move]:
    if isinstance(usual, Bid) and view.share(view.seat, usual) > 1:
        return [Bid(usual.tricks - 1)]
    return []


def _one_more(view: View, usual: Move) -> list[Move]:
    return [Bid(usual.tricks + 1)] if isinstance(usual, Bid) else []


def _nil(view: View, usual: Move) -> list[Move]:
    partner = view.rules.partner_of(view.seat)
    beside_a_nil = partner is not None and view.bid_nil(partner)
    return [Nil()] if isinstance(usual, Bid) and not beside_a_nil else []


def _trump_leads(view: View, usual: Move) -> list[Move]:
    if not isinstance(usual, Play) or view.trick.cards or _a_nil_stands(view):
        return []
    trumps = [Play(card) for card in view.playable if card.suit is Suit.SPADES]
    left_to_draw = any(card.suit is Suit.SPADES for card in unseen_cards(view))
    return [*trumps] if left_to_draw and usual not in trumps else []


def _fighting_cards(view: View, usual: Move) -> list[Move]:
    """The cards that take a rival's trick or lead a sure winner, while a rival can be set."""
    rules, trick = view.rules, view.trick
    if not isinstance(usual, Play) or _a_nil_stands(view):
        return []
    side = rules.side_of(view.seat)
    if not any(
        0 < view.tricks_needed(rival) <= view.tricks_left for rival in rules.rivals_of(side)
    ):
        return []
    if not trick.cards:
        out = unseen_cards(view)
        fighting = [c for c in view.playable if not any(o.suit is c.suit and o > c for o in out)]
    elif trick.winner in side.seats:
        return []
    else:
        fighting = [card for card in view.playable if beats(card, trick.best)]
    return [] if usual.card in fighting else [Play(card) for card in fighting]


def _a_nil_stands(view: View) -> bool:
    """Whether any nil is unbroken. A card can then cost 200, so nobody plays for style."""
    return any(map(view.nil_stands, SEATS))


class _Leaning(NamedTuple):
    prefers: Callable[[View, Move], list[Move]]  # over the usual move
    reach: dict[Level, float]  # how near is nearly equal, for the levels that have the habit


# Each reach is in points. ``benchmarks.characters`` shows the effect.
_LEANINGS = {
    Habit.CAREFUL_BIDS: _Leaning(_one_fewer, {Level.EASY: 10, Level.HARD: 4, Level.EXPERT: 4}),
    Habit.BOLD_BIDS: _Leaning(_one_more, {Level.MEDIUM: 10, Level.EXPERT: 4}),
    Habit.FOND_OF_NIL: _Leaning(_nil, {Level.EASY: 14, Level.MEDIUM: 35, Level.EXPERT: 18}),
    Habit.LEADS_TRUMPS: _Leaning(_trump_leads, {Level.EASY: 9, Level.MEDIUM: 9, Level.HARD: 5}),
    Habit.OUT_TO_SET: _Leaning(_fighting_cards, {Level.HARD: 12}),
}
