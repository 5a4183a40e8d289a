"""What the review of a hand finds."""

from dataclasses import dataclass

from spades_desktop.coach.reasons import Reason
from spades_desktop.engine import HandResult, Move


@dataclass(frozen=True)
class Verdict:
    """One decision of the player's, judged on what could be known then."""

    place: int  # in the hand's recorded moves
    move: Move
    better: Move | None  # None: nothing was clearly better
    reason: Reason  # why the better move was better, or else what the move achieved
    cost: float = 0  # in points


@dataclass(frozen=True)
class HandReview:
    verdicts: tuple[Verdict, ...]  # a forced move has none
    experts: HandResult  # what four experts make of the same deal, from the same score

    @property
    def mistakes(self) -> tuple[Verdict, ...]:
        return tuple(verdict for verdict in self.verdicts if verdict.better is not None)

    @property
    def points_lost(self) -> float:
        return sum(verdict.cost for verdict in self.mistakes)

    @property
    def costliest(self) -> Verdict | None:
        return max(self.mistakes, key=lambda verdict: verdict.cost, default=None)
