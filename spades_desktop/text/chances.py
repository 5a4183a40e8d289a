"""The chances that go with one move, each beside the best move's."""

from collections.abc import Iterator
from typing import NamedTuple

from spades_desktop.coach.analysis import Analysis, Chances, Option
from spades_desktop.coach.reasons import Measure
from spades_desktop.engine import SEATS, Phase, Side, View
from spades_desktop.text.catalogue import number, percent
from spades_desktop.text.people import BySide, People

_MADE = BySide("You make your bid", "They make their bid", "{name} makes the bid")
_SET = BySide("You get set", "They get set", "{name} gets set")
_PENALTY = BySide("Your bag penalty", "Their bag penalty", "{name}’s bag penalty")
_BAGS = BySide("Your bags", "Their bags", "{name}’s bags")
_WIN = BySide("You win the game", "They win the game", "{name} wins the game")
_CHANCE_A_BAG = 0.1  # the change in a chance that is as telling as one bag
_ALWAYS_OF_INTEREST = 0.03  # added to the change in a contract's or a nil's chance
_SHOWN = 2


class Chance(NamedTuple):
    heading: str
    figure: str
    best: str  # the figure with the best move, or nothing if that is the same or has none


class _Figure(NamedTuple):
    heading: str
    measure: Measure
    subject: Side
    value: float

    @property
    def written(self) -> str:
        return number(self.value, 1) if self.measure is Measure.BAGS else percent(self.value)


def chances_with(
    option: Option, analysis: Analysis, people: People, *, for_a_win: bool
) -> list[Chance]:
    """The two chances that say most: the one that the reason quotes, and the most changed."""
    reason = option.reasons[0]
    quoted = [(each.measure, each.subject) for each in (reason.evidence, reason.route) if each]
    bests = {
        each.heading: each for each in _figures(analysis.options[0].chances, reason.seen, people)
    }

    def interest(figure: _Figure) -> tuple[bool, float]:
        best = bests.get(figure.heading)
        change = abs(figure.value - best.value) if best else 1
        if figure.measure is Measure.BAGS:
            change *= _CHANCE_A_BAG
        elif figure.measure in (Measure.MADE, Measure.NIL_HOLDS):
            change += _ALWAYS_OF_INTEREST
        return (figure.measure, figure.subject) in quoted, change

    figures = [
        figure
        for figure in _figures(option.chances, reason.seen, people)
        if for_a_win or figure.measure is not Measure.WINS
    ]
    shown = sorted(figures, key=interest, reverse=True)[:_SHOWN]
    beside = ((each, bests.get(each.heading, each)) for each in figures if each in shown)
    return [
        Chance(each.heading, each.written, "" if best.written == each.written else best.written)
        for each, best in beside
    ]


def _figures(chances: Chances, seen: View, people: People) -> Iterator[_Figure]:
    own = seen.rules.side_of(seen.seat)
    sides = (own, *seen.rules.rivals_of(own))
    is_bidding = seen.phase is Phase.BIDDING
    for seat in SEATS:
        if seat in chances.nils and not seen.taken[seat] and seat in own.seats:
            heading = people.about(seat, "Your nil holds", "{name}’s nil holds")
            yield _Figure(heading, Measure.NIL_HOLDS, seat, chances.nils[seat])
        elif seen.nil_stands(seat):
            heading = people.about(seat, "Your nil breaks", "{name}’s nil breaks")
            yield _Figure(heading, Measure.NIL_HOLDS, seat, 1 - chances.nils[seat])
    if seen.seat not in chances.nils if is_bidding else seen.contract(own):
        yield _Figure(_MADE.of(own, people), Measure.MADE, own, chances.made[own])
    for side in sides[1:]:
        if seen.contract(side) or (is_bidding and not all(map(seen.bid_nil, side.seats))):
            yield _Figure(_SET.of(side, people), Measure.MADE, side, 1 - chances.made[side])
    for side in sides if seen.rules.bag_limit and not seen.bids_itself else ():
        yield _Figure(_BAGS.of(side, people), Measure.BAGS, side, chances.bags[side])
        yield _Figure(_PENALTY.of(side, people), Measure.PENALTY, side, chances.penalty[side])
    yield _Figure(_WIN.of(own, people), Measure.WINS, own, chances.win[own])
