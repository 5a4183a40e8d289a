"""What the review of a hand finds."""

from dataclasses import dataclass
from enum import IntEnum
from math import prod

from spades_desktop.coach.analysis import Analysis, Option
from spades_desktop.coach.reasons import Aim, Reason
from spades_desktop.engine import Move, Play

_WELL_PLAYED_LOSS = 3  # points that a hand's small costs may add up to
_WELL_PLAYED_LUCK = 0.1  # the most often that cards at random may avoid every error


class Grade(IntEnum):
    """The size of an error. Each value is the least that it costs, in points."""

    SLIP = 4
    MISTAKE = 12
    BLUNDER = 35


def grade_of(option: Option) -> Grade | None:
    return max((grade for grade in Grade if option.cost >= grade), default=None)


def is_costly(analysis: Analysis, move: Move) -> bool:
    """Whether the move is a mistake or a blunder, so that the Tutor speaks up."""
    option = analysis.option_for(move)
    return option is not None and grade_of(option) in (Grade.MISTAKE, Grade.BLUNDER)


@dataclass(frozen=True)
class Verdict:
    """One decision, judged on what could be known then."""

    place: int  # among the hand's moves, looks left out
    move: Move
    analysis: Analysis

    @property
    def option(self) -> Option:
        option = self.analysis.option_for(self.move)
        assert option, "the move was not analysed"
        return option

    @property
    def reason(self) -> Reason:
        return self.analysis.reason_about(self.move)

    @property
    def aim(self) -> Aim:
        return self.reason.aim or Aim.EVEN

    @property
    def cost(self) -> float:
        return self.option.cost

    @property
    def grade(self) -> Grade | None:
        return grade_of(self.option)


@dataclass(frozen=True)
class HandReview:
    verdicts: tuple[Verdict, ...]  # a forced move has none

    @property
    def errors(self) -> tuple[Verdict, ...]:
        return tuple(verdict for verdict in self.verdicts if verdict.grade)

    @property
    def costliest(self) -> Verdict | None:
        return max(self.errors, key=lambda verdict: verdict.cost, default=None)

    @property
    def points_lost(self) -> float:
        """The points lost by all the decisions, costs too small to be errors included."""
        return sum(verdict.cost for verdict in self.verdicts)

    @property
    def traps_avoided(self) -> int:
        """The decisions at which an error could have been made, and was not."""
        traps = (each for each in self.verdicts if any(map(grade_of, each.analysis.options)))
        return sum(not verdict.grade for verdict in traps)

    @property
    def well_played(self) -> bool:
        """Whether to give praise: little was lost, in a hand where it was easy to err."""
        cards = [each.analysis for each in self.verdicts if isinstance(each.move, Play)]
        testing = prod(map(_share_without_error, cards)) <= _WELL_PLAYED_LUCK
        return testing and not self.errors and self.points_lost <= _WELL_PLAYED_LOSS


def _share_without_error(analysis: Analysis) -> float:
    grades = [grade_of(option) for option in analysis.options for _ in option.moves]
    return grades.count(None) / len(grades)
