"""What there is to tell of a hand, and of a whole game."""

from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from spades_desktop.engine import Game, HandResult, Rules, Side
from spades_desktop.engine.scoring import lead
from spades_desktop.play.moments import Moment, MomentKind

_MOST_HIGHLIGHTS = 3


class Ending(Enum):
    TARGET = auto()
    FLOOR = auto()
    HAND_LIMIT = auto()


class Highlight(NamedTuple):
    hand_index: int
    swing: int  # in the side's lead over its best rival


def why_it_ended(game: Game) -> Ending:
    rules, scores = game.record.rules, [total.score for total in game.totals]
    if rules.win_at is not None and max(scores) >= rules.win_at:
        return Ending.TARGET
    if rules.lose_at is not None and min(scores) <= rules.lose_at:
        return Ending.FLOOR
    return Ending.HAND_LIMIT


def moments_of_a_hand(rules: Rules, result: HandResult) -> list[Moment]:
    """The nils, sets and bag penalties of a finished hand, the largest first."""
    found = []
    for side, sheet in zip(rules.sides, result.sheets, strict=True):
        for nil in sheet.nils:
            kind = MomentKind.NIL_MADE if nil.made else MomentKind.NIL_BROKEN
            found.append(Moment(kind, side, nil.seat, nil.points))
        if not sheet.made:
            found.append(Moment(MomentKind.SET, side, points=sheet.contract_points))
        if sheet.penalty:
            found.append(Moment(MomentKind.BAG_PENALTY, side, points=sheet.penalty))
    # A set also loses the points that the contract would have scored.
    return sorted(found, key=lambda m: -abs(m.points) * (2 if m.kind is MomentKind.SET else 1))


def leads(game: Game, side: Side) -> list[int]:
    """The side's lead at the start, and after each hand."""
    standings = [game.record.start, *(result.totals for result in game.results)]
    return [lead(game.record.rules, totals, side) for totals in standings]


def highlights(game: Game, side: Side) -> list[Highlight]:
    """The hands that moved the side's lead most, in the order played."""
    swings = (after - before for before, after in pairwise(leads(game, side)))
    hands = [Highlight(index, swing) for index, swing in enumerate(swings)]
    largest = sorted(hands, key=lambda hand: -abs(hand.swing))[:_MOST_HIGHLIGHTS]
    return sorted(largest, key=lambda hand: hand.hand_index)
