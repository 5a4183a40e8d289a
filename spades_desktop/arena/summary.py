"""A match's figures. The two games of a pair share their deals, so the pair is the sample."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt
from statistics import fmean, variance

from spades_desktop.arena.games import STEPS_PER_DOUBLING, PairResult, Tally

Z = 1.959964  # 95% of a normal distribution lies within this many deviations


@dataclass(frozen=True, slots=True)
class Estimate:
    """A value and its 95% interval, which one pair is too few to give."""

    value: float
    low: float | None
    high: float | None


@dataclass(frozen=True, slots=True)
class SideSummary:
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
class Summary:
    """The win rate and the margin are those of the side that was given as North-South."""

    games: int
    hands: int
    win_rate: Estimate
    margin_per_hand: Estimate
    ns: SideSummary
    ew: SideSummary


def summarise(pairs: Sequence[PairResult]) -> Summary:
    hands = [pair.hands for pair in pairs]
    ours, theirs = ([pair.sides[side] for pair in pairs] for side in (0, 1))
    margins = [us.points - them.points for us, them in zip(ours, theirs, strict=True)]
    return Summary(
        games=2 * len(pairs),
        hands=sum(hands),
        win_rate=_win_rate([tally.wins / 2 for tally in ours]),
        margin_per_hand=_ratio(margins, hands),
        ns=_side(ours, sum(hands)),
        ew=_side(theirs, sum(hands)),
    )


def _win_rate(shares: Sequence[float]) -> Estimate:
    """Wilson's interval, for as many games as would vary as much as these pairs do."""
    rate, pairs = fmean(shares), len(shares)
    spread = variance(shares) if pairs > 1 else 0
    # Pairs that all ended alike show no spread, and count as one game each.
    games = pairs * rate * (1 - rate) / spread if spread else pairs
    centre = (rate + Z**2 / (2 * games)) / (1 + Z**2 / games)
    reach = Z * sqrt(rate * (1 - rate) / games + (Z / (2 * games)) ** 2) / (1 + Z**2 / games)
    return Estimate(rate, max(centre - reach, 0.0), min(centre + reach, 1.0))


def _ratio(points: Sequence[int], hands: Sequence[int]) -> Estimate:
    """Points a hand, with the delta method's error, as pairs differ in length."""
    ratio, pairs = sum(points) / sum(hands), len(points)
    if pairs < 2:
        return Estimate(ratio, None, None)
    residuals = [won - ratio * played for won, played in zip(points, hands, strict=True)]
    reach = _student(pairs - 1) * sqrt(variance(residuals) / pairs) / fmean(hands)
    return Estimate(ratio, ratio - reach, ratio + reach)


def _student(freedom: int) -> float:
    """The counterpart of ``Z`` for a small sample: exact values, then Fisher's series."""
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)


def _side(tallies: Sequence[Tally], hands: int) -> SideSummary:
    times: Counter[int] = Counter()
    for tally in tallies:
        times.update(tally.move_times)
    steps, moves = sorted(times), times.total()
    so_far = accumulate(times[step] for step in steps)
    p99 = next(step for step, count in zip(steps, so_far, strict=True) if count >= 0.99 * moves)
    return SideSummary(
        wins=sum(tally.wins for tally in tallies),
        contracts=sum(tally.contracts for tally in tallies),
        contracts_made=sum(tally.contracts_made for tally in tallies),
        nils=sum(tally.nils for tally in tallies),
        nils_made=sum(tally.nils_made for tally in tallies),
        blind_nils=sum(tally.blind_nils for tally in tallies),
        blind_nils_made=sum(tally.blind_nils_made for tally in tallies),
        bags_per_hand=sum(tally.bags for tally in tallies) / hands,
        move_ms_mean=1000 * sum(tally.seconds for tally in tallies) / moves,
        move_ms_p99=1000 * 2 ** (p99 / STEPS_PER_DOUBLING),
    )
