"""What each trick and each nil of a hand is worth to each side, given the rules and the score.

The worth of an outcome is taken to be a sum: a term for each side's tricks and one for each nil
that fails, each worked out with the rest of the hand going as expected.
"""

from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.scores import Terms
from spades_desktop.engine import HAND_SIZE

TRICK_COUNTS = np.arange(HAND_SIZE + 1)[:, None]
_COUNTS = len(TRICK_COUNTS)
_ONE_NIL_FAILS = np.eye(4, dtype=bool)[:, :, None]


class StakeTables(NamedTuple):
    tricks: Array  # [to this side, if this side, ends with so many tricks, hand]
    nils: Array  # [to this side, if this seat's nil fails, hand]


def counted_sides(sides: int) -> int:
    """How many sides' tricks must be told. Of two teams, one's figures give the other's."""
    return 1 if sides == 2 else sides


def expected_tricks(terms: Terms, taken: Array, tricks_left: int) -> Array:
    """Each side's likely tricks. Teams share unbid ones; a lone seat makes its bid if it can."""
    contracts = terms.contracts.tricks
    if len(contracts) == 2:
        first = np.clip((HAND_SIZE + contracts[0] - contracts[1]) // 2, 0, HAND_SIZE)
        return np.stack([first, HAND_SIZE - first])
    within_reach = contracts <= taken + tricks_left
    return np.asarray(np.maximum(taken, contracts * within_reach))


def reckon_stakes(terms: Terms, taken: Array, tricks_left: int) -> StakeTables:
    expected = expected_tricks(terms, taken, tricks_left)
    sides, hands = expected.shape
    counted = counted_sides(sides)

    # The outcomes: each counted side with each number of tricks, each nil failing, and as expected.
    varied = counted * _COUNTS
    tricks = np.repeat(expected[:, None], varied + 4 + 1, axis=1)
    for side in range(counted):
        tricks[side, side * _COUNTS : (side + 1) * _COUNTS] = TRICK_COUNTS
    if sides == 2:
        tricks[1] = HAND_SIZE - tricks[0]
    failed = np.repeat(taken[:, None] > 0, tricks.shape[1], axis=1)
    failed[:, varied:-1] |= _ONE_NIL_FAILS
    worth = prospects(terms.rules, terms.after(tricks, failed)).worth
    as_expected = worth[:, -1:]
    gain = worth - as_expected

    by_tricks = np.zeros((sides, sides, _COUNTS, hands), np.float32)
    if sides == 2:
        by_tricks[0, 0], by_tricks[1, 1] = gain[0, :varied], gain[1, :varied][::-1]
    else:
        by_tricks[:] = gain[:, :varied].reshape(by_tricks.shape)
    own = np.arange(sides)
    by_tricks[own, own] += as_expected
    return StakeTables(by_tricks, gain[:, varied:-1].astype(np.float32))
