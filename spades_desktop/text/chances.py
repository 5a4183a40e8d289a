"""The columns in which the analysis board sets the moves' chances side by side."""

from collections.abc import Iterator
from typing import NamedTuple

from spades_desktop.coach.analysis import Analysis, Chances
from spades_desktop.coach.reasons import Measure, Reason
from spades_desktop.engine import Phase, Seat, Side, View
from spades_desktop.text.catalogue import (
    number,
    percent,
)
from spades_desktop.text.people import BySide, People

_MADE = BySide("You make it", "They make it", "{name} makes it")
_SET = BySide("You are set", "They are set", "{name} is set")
_PENALTY = BySide("Your bag penalty", "Their bag penalty", "{name}’s bag penalty")
_BAGS = BySide("Your bags", "Their bags", "{name}’s bags")
_WIN = BySide("You win", "They win", "{name} wins")
_FULL_BAR_OF_BAGS = 5
_ALWAYS_OF_INTEREST = 0.02  # added to the spread of the figures that a player looks for


class ChanceColumn(NamedTuple):
    heading: str
    measure: Measure
    subject: Side
    figures: list[float]  # by option

    def written(self, row: int) -> str:
        figure = self.figures[row]
        return number(figure, 1) if self.measure is Measure.BAGS else percent(figure)

    def share(self, row: int) -> float:
        """How much of its bar the figure fills."""
        scale = _FULL_BAR_OF_BAGS if self.measure is Measure.BAGS else 1
        return min(self.figures[row] / scale, 1)

    def is_quoted_by(self, reason: Reason) -> bool:
        quoted = (each for each in (reason.evidence, reason.route) if each)
        return any(
            (each.measure, each.subject) == (self.measure, self.subject)
            or (each.measure in (Measure.WINS, Measure.LOSES) and self.measure is Measure.WINS)
            for each in quoted
        )


def chance_columns(
    analysis: Analysis, reason: Reason, people: People, most: int
) -> list[ChanceColumn]:
    """Up to ``most`` columns: winning, what ``reason`` quotes, then what the moves change most."""

    def interest(column: ChanceColumn) -> tuple[bool, float]:
        is_needed = column.measure is Measure.WINS or column.is_quoted_by(reason)
        if column.measure is Measure.BAGS:
            return is_needed, 0
        usual = column.measure is not Measure.PENALTY
        spread = max(column.figures) - min(column.figures)
        return is_needed, spread + (_ALWAYS_OF_INTEREST if usual else -_ALWAYS_OF_INTEREST)

    columns = list(_columns(analysis, reason.seen, people))
    shown = sorted(columns, key=interest, reverse=True)[:most]
    return [column for column in columns if column in shown]


def _columns(analysis: Analysis, seen: View, people: People) -> Iterator[ChanceColumn]:
    chances = [option.chances for option in analysis.options]
    own = seen.rules.side_of(seen.seat)
    sides = (own, *seen.rules.rivals_of(own))
    for side in sides:
        may_yet_name_one = seen.phase is Phase.BIDDING and not all(map(seen.bid_nil, side.seats))
        if seen.contract(side) or may_yet_name_one:
            made = [_made(each, seen) if side is own else 1 - each.made[side] for each in chances]
            heading = (_MADE if side is own else _SET).of(side, people)
            yield ChanceColumn(heading, Measure.MADE, side, made)
    for seat in Seat:
        if seen.nil_stands(seat) and seat in own.seats:
            heading = people.about(seat, "Your nil holds", "{name}’s nil holds")
            yield ChanceColumn(heading, Measure.NIL_HOLDS, seat, [c.nils[seat] for c in chances])
        elif seen.nil_stands(seat):
            heading = people.about(seat, "Your nil breaks", "{name}’s nil breaks")
            breaks = [1 - each.nils[seat] for each in chances]
            yield ChanceColumn(heading, Measure.NIL_HOLDS, seat, breaks)
    for side in () if seen.bids_itself else sides:
        bags, penalty = [c.bags[side] for c in chances], [c.penalty[side] for c in chances]
        yield ChanceColumn(_BAGS.of(side, people), Measure.BAGS, side, bags)
        if any(penalty):
            yield ChanceColumn(_PENALTY.of(side, people), Measure.PENALTY, side, penalty)
    yield ChanceColumn(_WIN.of(own, people), Measure.WINS, own, [c.win[own] for c in chances])


def _made(chances: Chances, seen: View) -> float:
    """The chance of making the contract, or of the nil if the side bid nothing but nils."""
    side = seen.rules.side_of(seen.seat)
    only_nils = all(seat in chances.nils for seat in side.seats)
    return chances.nils[seen.seat] if only_nils else chances.made[side]
