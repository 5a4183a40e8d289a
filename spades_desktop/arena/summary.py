"""A match's figures. The two games of a pair share their deals, so the pair is the sample."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt
from statistics import fmean, variance

from spades_desktop.arena.games import STEPS_PER_DOUBLING, PairResult, SideCounts

Z = 1.959964  # 95% of a normal distribution lies within this many deviations
_P99 = 0.99
_STUDENT_FOR_FEW = (12.706, 4.303, 3.182, 2.776)  # for 1 to 4 degrees of freedom


@dataclass(frozen=True, slots=True)
class Estimate:
    """A value and its 95% interval, which one pair is too few to give."""

    value: float
    low: float | None
    high: float | None


@dataclass(frozen=True, slots=True)
class SideFigures:
    wins: float
    contracts: int
    contracts_made: int
    nils: int
    nils_made: int
    blind_nils: int
    blind_nils_made: int
    bags_per_hand: float
    move_ms_mean: float
    move_ms_p99: float


@dataclass(frozen=True, slots=True)
class MatchFigures:
    """A match's figures. The win rate and the margin are those of the ``--ns`` side."""

    games: int
    hands: int
    win_rate: Estimate
    margin_per_hand: Estimate
    ns: SideFigures
    ew: SideFigures


def summarise(pairs: Sequence[PairResult]) -> MatchFigures:
    hands = [pair.hands for pair in pairs]
    ours, theirs = ([pair.sides[side] for pair in pairs] for side in (0, 1))
    margins = [us.points - them.points for us, them in zip(ours, theirs, strict=True)]
    return MatchFigures(
        games=2 * len(pairs),
        hands=sum(hands),
        win_rate=_win_rate([counts.wins / 2 for counts in ours]),
        margin_per_hand=_ratio(margins, hands),
        ns=_side(ours, sum(hands)),
        ew=_side(theirs, sum(hands)),
    )


def _win_rate(shares: Sequence[float]) -> Estimate:
    """Wilson's interval, with the sample size that the variance between the pairs implies."""
    rate, pairs = fmean(shares), len(shares)
    spread = variance(shares) if pairs > 1 else 0
    # Pairs that all ended alike show no spread, and count as one game each.
    games = pairs * rate * (1 - rate) / spread if spread else pairs
    centre = (rate + Z**2 / (2 * games)) / (1 + Z**2 / games)
    reach = Z * sqrt(rate * (1 - rate) / games + (Z / (2 * games)) ** 2) / (1 + Z**2 / games)
    return Estimate(rate, max(centre - reach, 0.0), min(centre + reach, 1.0))


def _ratio(points: Sequence[float], hands: Sequence[int]) -> Estimate:
    """Points a hand, with the delta method's error, as pairs differ in length."""
    ratio, pairs = sum(points) / sum(hands), len(points)
    if pairs < 2:
        return Estimate(ratio, None, None)
    residuals = [won - ratio * played for won, played in zip(points, hands, strict=True)]
    reach = _student(pairs - 1) * sqrt(variance(residuals) / pairs) / fmean(hands)
    return Estimate(ratio, ratio - reach, ratio + reach)


def _student(freedom: int) -> float:
    """The counterpart of ``Z`` for a small sample: exact values, then Fisher's series."""
    if freedom <= len(_STUDENT_FOR_FEW):
        return _STUDENT_FOR_FEW[freedom - 1]
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)


def _side(by_pair: Sequence[SideCounts], hands: int) -> SideFigures:
    times: Counter[int] = Counter()
    for counts in by_pair:
        times.update(counts.move_times)
    steps, moves = sorted(times), times.total()
    so_far = accumulate(times[step] for step in steps)
    p99 = next(step for step, count in zip(steps, so_far, strict=True) if count >= _P99 * moves)
    return SideFigures(
        wins=sum(counts.wins for counts in by_pair),
        contracts=sum(counts.contracts for counts in by_pair),
        contracts_made=sum(counts.contracts_made for counts in by_pair),
        nils=sum(counts.nils for counts in by_pair),
        nils_made=sum(counts.nils_made for counts in by_pair),
        blind_nils=sum(counts.blind_nils for counts in by_pair),
        blind_nils_made=sum(counts.blind_nils_made for counts in by_pair),
        bags_per_hand=sum(counts.bags for counts in by_pair) / hands,
        move_ms_mean=1000 * sum(counts.seconds for counts in by_pair) / moves,
        move_ms_p99=1000 * 2 ** (p99 / STEPS_PER_DOUBLING),
    )
