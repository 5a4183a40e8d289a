"""Turns named features into the network's inputs."""

from functools import cache
from math import prod
from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.masks import Array, best_cards, count, worst_cards

_LONGEST_SUIT = 7  # longer ones look the same
_POINTS_AT_ONE = 50.0


class Gauge(NamedTuple):
    """A count or a flag, given to the network as ``value > 0, value > 1, ...``."""

    values: Array
    steps: int = 1


# A plain array is given as it is. Either kind may have leading axes, for several values at once.
Features = dict[str, Gauge | Array]


class Columns(NamedTuple):
    """The inputs that one feature fills."""

    name: str
    values: int
    steps: int

    @property
    def width(self) -> int:
        return self.values * self.steps


def encoded(features: Features, shape: tuple[int, ...]) -> Array:
    """The features as ``[*shape, input]``: first the gauges, and then the plain arrays."""
    gauges = [feature for feature in features.values() if isinstance(feature, Gauge)]
    amounts = [feature for feature in features.values() if not isinstance(feature, Gauge)]
    size = prod(shape)
    blocks = [gauge.values.reshape(_values(gauge.values, shape), size) for gauge in gauges]
    source, limits = _steps(tuple((len(b), g.steps) for b, g in zip(blocks, gauges, strict=True)))
    values = np.concatenate(blocks, dtype=np.int8, casting="unsafe")
    inputs: Array = (values[source] > limits).T.reshape(*shape, len(source))
    if not amounts:
        return inputs
    plain = np.vstack([amount.reshape(_values(amount, shape), size) for amount in amounts])
    return np.concatenate([inputs, plain.T], axis=1, dtype=np.float32)


def columns(features: Features, shape: tuple[int, ...]) -> list[Columns]:
    """The inputs that ``encoded`` gives to each feature."""
    gauges, amounts = [], []
    for name, feature in features.items():
        if isinstance(feature, Gauge):
            gauges.append(Columns(name, _values(feature.values, shape), feature.steps))
        else:
            amounts.append(Columns(name, _values(feature, shape), 1))
    return gauges + amounts


def _values(array: Array, shape: tuple[int, ...]) -> int:
    return prod(array.shape[: -len(shape)])


@cache
def _steps(gauges: tuple[tuple[int, int], ...]) -> tuple[Array, Array]:
    """For each input, the value that it reads and the number that this must exceed."""
    widths = [steps for values, steps in gauges for _ in range(values)]
    limits = np.concatenate([np.arange(width, dtype=np.int8) for width in widths])
    return np.repeat(np.arange(len(widths)), widths), limits[:, None]


def suit_shape(own: Array, others: Array, top: int, bottom: int, reach: int) -> Features:
    """A suit's length, and how near its ``top`` best and ``bottom`` worst cards are to its ends.

    Nearness is counted in the cards of ``others``, and is zero from ``reach`` of them on.
    """
    high, low = best_cards(own, top), worst_cards(own, bottom)
    above = count(others & (high - 1)).view(np.int8)
    below = count(others & -low).view(np.int8)
    return {
        "length": Gauge(count(own), _LONGEST_SUIT),
        "best_cards": Gauge((reach - above) * (high > 0), reach),
        "worst_cards": Gauge((reach - 1 - below) * (low > 0), reach - 1),
    }


def softened(points: Array) -> Array:
    """Points on a scale where a bag and a whole game both register."""
    soft: Array = np.sign(points) * np.sqrt(np.abs(points) * (1 / _POINTS_AT_ONE))
    return soft
