"""Averages over the tricks that a side may end with, which fall in a bell curve."""

from collections.abc import Sequence
from functools import cache
from math import exp, fsum
from operator import mul

WIDE_SHARE = 0.5  # how often the tricks stray from an estimate by much more than usual
WIDE_SPREAD = 1.8  # their spread when they do
_STEPS = 4  # bell curves are kept for each quarter of a trick
_MAX_TILT, _HALVINGS = 12.0, 14  # of the search for a curve with the right mean


def expected(by_tricks: Sequence[float], mean: float, spread: float) -> float:
    """The average of the values, where the tricks fall about ``mean`` in a bell curve."""
    most = len(by_tricks) - 1
    step, beyond = divmod(min(max(mean, 0), most) * _STEPS, 1)
    value = fsum(map(mul, by_tricks, _bell(int(step), spread, most)))
    if beyond:
        value += beyond * (fsum(map(mul, by_tricks, _bell(int(step) + 1, spread, most))) - value)
    return value


@cache
def _bell(step: int, spread: float, most: int) -> list[float]:
    """The chances of 0 to ``most`` tricks, with wide tails for estimates that are far out."""
    mean = step / _STEPS
    narrow, wide = _centred(mean, spread, most), _centred(mean, WIDE_SPREAD, most)
    return [near + WIDE_SHARE * (far - near) for near, far in zip(narrow, wide, strict=True)]


def _centred(mean: float, spread: float, most: int) -> list[float]:
    """A bell curve cut to 0 to ``most``, and tilted until its mean is exact."""
    offsets = [tricks - mean for tricks in range(most + 1)]
    low, high = -_MAX_TILT, _MAX_TILT
    for _ in range(_HALVINGS):
        tilt = (low + high) / 2
        weights = [exp(tilt * offset - 0.5 * (offset / spread) ** 2) for offset in offsets]
        low, high = (tilt, high) if fsum(map(mul, weights, offsets)) < 0 else (low, tilt)
    total = fsum(weights)
    return [weight / total for weight in weights]
