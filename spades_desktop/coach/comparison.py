"""Splits the gap between two moves by the lines of the score sheet. The largest is the aim."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.masks import Array
from spades_desktop.coach.outcomes import Outcomes
from spades_desktop.coach.reasons import Aim, Evidence, Measure, Stake
from spades_desktop.engine import SEATS, Phase, Side, View

_CLEAR_COST, _CLEAR_EVIDENCE = 2.5, 2.0  # standard errors
_LEAST_POINTS, _FEW_POINTS = 1.0, 3.0
_LEAST_CHANCE = 0.03  # the differences that are worth a sentence
_LEAST = {Measure.POINTS: _LEAST_POINTS, Measure.BAGS: 0.2}
_GAME_POINTS = 400  # about what a whole game is worth to the bots, beside the points
_MAIN_SHARE = 0.35  # of the gap, that an aim must account for
_NEARLY = 0.6  # of the largest term, from which another may stand in for it
_LONG_SHOT = 0.2  # the chance under which defeating a rival is no plan
_LESS_IS_BETTER = (Aim.SET, Aim.BREAK_NIL, Aim.FEWER_BAGS, Aim.STOP)


class _Term(NamedTuple):
    points: float
    aim: Aim
    measures: tuple[Measure, ...]  # that could show it, the most telling first
    subject: Side


def standard_error(samples: Array) -> Array:
    return np.asarray(samples.std(axis=-1) / samples.shape[-1] ** 0.5)


def stands_out(gains: Array, least: float, standard_errors: float) -> bool:
    return bool(gains.mean() >= max(least, standard_errors * standard_error(gains)))


def stake_in(points: Array, chosen: int) -> Stake:
    """How much hangs on the choice, by how far any other move may lie from the chosen one."""
    gaps = points - points[chosen]
    if not gaps.any():
        return Stake.NOTHING
    widest = abs(gaps.mean(axis=1)) + _CLEAR_COST * standard_error(gaps)
    return Stake.LITTLE if widest.max() <= _FEW_POINTS else Stake.UNCLEAR


@dataclass(frozen=True)
class Comparison:
    seen: View
    outcomes: Outcomes
    points: Array  # [move, deal]
    chosen: int
    other: int

    @property
    def gains(self) -> Array:
        """The points that the chosen move gains on the other, in each deal."""
        return self._gap(self.points)

    @cached_property
    def gain(self) -> int:
        """The gap between the two moves' rows in the table."""
        return round(float(self.gains.mean()))

    @cached_property
    def evidence(self) -> tuple[Evidence | None, Evidence | None]:
        """What the chosen move gains. If that is the game, also the line that decides it."""
        if self.gain <= 0:
            return None, None
        in_the_hand = self._for_the_hand()
        if game := self._for_the_game():
            return game, in_the_hand if in_the_hand and in_the_hand.aim is not Aim.POINTS else None
        return in_the_hand or self._in_points(Aim.POINTS), None

    def _in_points(self, aim: Aim) -> Evidence:
        return Evidence(aim, Measure.POINTS, self._side, self.gain, 0)

    def _for_the_game(self) -> Evidence | None:
        """The evidence, if the move mainly changes who ends the game in this hand."""
        terms = []
        for aim, measure in ((Aim.WIN, Measure.WINS), (Aim.STOP, Measure.LOSES)):
            shift = self._improvement(aim, measure, self._side).mean()
            terms.append(_Term(_GAME_POINTS * shift, aim, (measure,), self._side))
        return self._shown(max(terms, key=lambda term: term.points), self._gap(self.outcomes.worth))

    def _for_the_hand(self) -> Evidence | None:
        terms = sorted(self._terms(), key=lambda term: -term.points)
        main = [term for term in terms if term.points >= _NEARLY * terms[0].points]
        # A bag that one team sheds is one that the other takes, and players think of their own.
        main.sort(key=lambda term: term.aim is Aim.BAG_THEM)
        whole = self._gap(self.outcomes.lead)
        found = next(filter(None, (self._shown(term, whole) for term in main)), None)
        if found and found.measure is Measure.BAGS and self._is_a_bolder_bid:
            return self._in_points(Aim.POINTS)  # any higher bid has fewer bags
        return found

    @property
    def _is_a_bolder_bid(self) -> bool:
        made = self.outcomes.made[self._side].mean(axis=1)
        return self.seen.phase is Phase.BIDDING and made[self.chosen] <= made[self.other]

    @property
    def _side(self) -> Side:
        return self.seen.rules.side_of(self.seen.seat)

    def _terms(self) -> Iterator[_Term]:
        outcomes, seen, own = self.outcomes, self.seen, self._side
        for side in seen.rules.sides:
            contract = float(self._gap(outcomes.from_contract[side]).mean())
            bags = float(self._gap(outcomes.from_bags[side]).mean())
            bag_aim = Aim.FEWER_BAGS if side is own else Aim.BAG_THEM
            yield _Term(bags, bag_aim, (Measure.PENALTY, Measure.BAGS), side)
            if side is not own:
                yield _Term(contract, Aim.SET, (Measure.MADE,), side)
            elif seen.bids_itself or self._is_a_bolder_bid:
                yield _Term(contract, Aim.POINTS, (Measure.POINTS,), side)
            else:
                yield _Term(contract, Aim.MAKE, (Measure.MADE,), side)
        for seat in SEATS:
            nil = float(self._gap(outcomes.from_nil[seat]).mean())
            if seen.nil_stands(seat):
                aim = Aim.NIL if seat in own.seats else Aim.BREAK_NIL
                yield _Term(nil, aim, (Measure.NIL_HOLDS,), seat)
            elif seen.phase is Phase.BIDDING and seat is seen.seat:
                aim = Aim.NIL if outcomes.nil[seat, self.chosen].all() else Aim.POINTS
                yield _Term(nil, aim, (Measure.POINTS,), own)

    def _shown(self, term: _Term, whole: Array) -> Evidence | None:
        """The evidence for a term that is a good part of the ``whole`` gap, and is not luck."""
        if term.points < max(_MAIN_SHARE * whole.mean(), _LEAST_POINTS):
            return None
        for measure in term.measures:
            least = _LEAST.get(measure, _LEAST_CHANCE)
            gain = self._improvement(term.aim, measure, term.subject)
            if measure is Measure.PENALTY:  # only if it is the better part of the term
                least = max(least, _MAIN_SHARE * term.points / (self.seen.rules.bag_penalty or 1))
            if not stands_out(gain, least, _CLEAR_EVIDENCE):
                continue
            if measure is Measure.POINTS:
                return self._in_points(term.aim)
            means = self.outcomes.measured(measure, term.subject, self.points).mean(axis=1)
            chosen, other = float(means[self.chosen]), float(means[self.other])
            if term.aim is Aim.SET and chosen > 1 - _LONG_SHOT:
                continue
            return Evidence(term.aim, measure, term.subject, chosen, other)
        return None

    def _improvement(self, aim: Aim, measure: Measure, subject: Side) -> Array:
        gap = self._gap(self.outcomes.measured(measure, subject, self.points))
        return -gap if aim in _LESS_IS_BETTER else gap

    def _gap(self, by_move: Array) -> Array:
        gap: Array = by_move[self.chosen] - by_move[self.other]
        return gap
