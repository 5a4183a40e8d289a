"""Joins and splits the network's inputs, whose arrays have the sample on different axes."""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np

from spades_desktop.bots.neural.card_features import CardInputs
from spades_desktop.bots.neural.choices import Choices
from spades_desktop.bots.neural.masks import Array

_Batch = TypeVar("_Batch", bound=Any)


def joined(batches: Sequence[_Batch]) -> _Batch:
    """Joins batches end to end. A batch is a named tuple of arrays, or of such tuples."""
    first: Any = batches[0]
    if isinstance(first, np.ndarray):
        whole: Any = np.ascontiguousarray(np.concatenate(batches, axis=_sample_axis(first)))
    else:
        whole = type(first)(*map(joined, zip(*batches, strict=True)))
    if isinstance(whole, CardInputs):
        decision = np.cumsum(whole.choices.slot == 0) - 1
        whole = whole._replace(choices=whole.choices._replace(decision=decision))
    return whole  # type: ignore[no-any-return]


def subset(batch: _Batch, keep: Array) -> _Batch:
    """The samples where ``keep`` is true."""
    whole: Any = batch
    if isinstance(whole, np.ndarray):
        part: Any = whole[:, keep] if _sample_axis(whole) else whole[keep]
    elif isinstance(whole, CardInputs):
        kept = np.flatnonzero(keep[whole.choices.decision])
        choices = Choices(*(column[kept] for column in whole.choices))
        choices = choices._replace(decision=np.cumsum(choices.slot == 0) - 1)
        suits, table = subset(whole.suits, keep), subset(whole.table, keep)
        part = CardInputs(suits, table, whole.cards[kept], choices)
    else:
        part = type(whole)(*(subset(field, keep) for field in whole))
    return part  # type: ignore[no-any-return]


def dealt_out(batch: _Batch, samples: int, parts: int, rng: np.random.Generator) -> list[_Batch]:
    """Splits a batch into random parts of equal size."""
    part_of = rng.permutation(samples) // (samples // parts)
    return [subset(batch, part_of == part) for part in range(parts)]


def _sample_axis(array: Array) -> int:
    return 1 if array.ndim == 3 else 0  # the inputs for suits have the suit first
