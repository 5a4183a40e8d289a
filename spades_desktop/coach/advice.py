"""A level's move, with the reason for it."""

from typing import NamedTuple, Self

from spades_desktop.bots.heuristic import estimate
from spades_desktop.bots.levels import Level, decide, forecast
from spades_desktop.coach.analysis import Analysis
from spades_desktop.coach.means import means_of
from spades_desktop.coach.reasons import BidOutlook, Reason
from spades_desktop.engine import Bid, Move, Phase, View


class Advice(NamedTuple):
    move: Move
    reason: Reason
    analysis: Analysis | None = None  # the figures behind it, if it was analysed

    @classmethod
    def of(cls, analysis: Analysis) -> Self:
        return cls(analysis.best, analysis.reason, analysis)


def analyse(seen: View, seed: int, also: Move | None = None) -> Analysis:
    """Analyses a decision. ``also`` is one more move to value. NumPy loads only on this call."""
    from spades_desktop.coach import judge

    return judge.analyse(seen, seed, also)


def advise(level: Level, seen: View, seed: int) -> Advice:
    """A level's move with its reason. Only ``expert`` analyses, so only it can name an aim."""
    if level is Level.EXPERT:
        return Advice.of(analyse(seen, seed))
    move, outlook = decide(level, seen, seed), None
    if seen.phase is Phase.BIDDING:
        tricks, nil_holds = estimate(seen) if seen.hand is None else forecast(level, seen, seed)
        outlook = BidOutlook(tricks, None if isinstance(move, Bid) else nil_holds)
    return Advice(move, Reason(seen, move, means_of(seen, move), outlook=outlook))
