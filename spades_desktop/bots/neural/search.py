"""Improves on the network's first choice by trying its rivals on likely deals.

Effort is counted in deals, never in seconds, so a view and a seed always give the same move.
"""

from itertools import islice
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.beliefs import likely_deals
from spades_desktop.bots.neural.blunder_guard import foolish_moves
from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.ranking import ranked_moves
from spades_desktop.bots.neural.rollouts import worth_of_moves
from spades_desktop.engine import HAND_SIZE, Move, Phase, View


class _Effort(NamedTuple):
    rivals: int
    reach: float  # how far a rival may trail in the network's ranking
    batches: tuple[int, ...]  # of deals, with a look after each at whether to go on
    horizon: int  # tricks to play out before the critic takes over
    trust: int  # the network's opinion counts for as much as this many deals


# Search gains least in the opening. It gains most in the ending, which the network reads least well
# and where the others' cards have told the most.
_BEFORE_PLAY = _Effort(rivals=3, reach=22, batches=(48, 128, 192), horizon=2, trust=45)
_OPENING = _Effort(rivals=2, reach=3, batches=(48, 128), horizon=2, trust=110)
_MIDDLE = _Effort(rivals=3, reach=7, batches=(48, 96, 128), horizon=2, trust=40)
_ENDING = _Effort(rivals=4, reach=40, batches=(56, 160), horizon=5, trust=8)
_MIDDLE_FROM, _ENDING_FROM = 4, 8  # tricks played

_SPREAD_A_LOG_ODD = 0.035  # what a card loses for each that it trails, in its standard deviations
_POINTS_A_DEAL = 0.0005  # what trying a rival on one more deal must promise
_TIE_BREAK = 0.05  # points for each step of the network's ranking
_FOOLISH_COST = 20.0  # points that a foolish-looking card must gain: more than handing over a bag

_NORMAL = NormalDist()


def searched_move(network: Network, seen: View, rng: np.random.Generator) -> Move:
    ranking, effort = ranked_moves(network, seen), _effort(seen)
    moves = list(islice((m for m in ranking if ranking[m] < effort.reach), 1 + effort.rivals))
    if len(moves) == 1 or seen.hand is None:
        return moves[0]
    until = 4 * min(len(seen.tricks) + effort.horizon, HAND_SIZE)
    behind, handicap = np.array([ranking[move] for move in moves]), _handicaps(seen, ranking, moves)

    alive, worth = np.arange(len(moves)), np.empty((len(moves), 0))
    for batch, next_batch in zip(effort.batches, (*effort.batches[1:], 0), strict=True):
        deals = likely_deals(network, seen, batch, rng, card_by_card=True)
        found = worth_of_moves(network, seen, [moves[index] for index in alive], deals, until)
        worth = np.hstack([worth, found])
        expected = _expected_gains(seen, worth, behind[alive], effort.trust) - handicap[alive]
        leader = alive[expected.argmax()]
        in_doubt = _promise(worth, expected, effort.trust) > _POINTS_A_DEAL * next_batch
        if not in_doubt.any():
            break
        kept = in_doubt | (alive == leader)
        alive, worth = alive[kept], worth[kept]
    return moves[int(leader)]


def _effort(seen: View) -> _Effort:
    if seen.phase is not Phase.PLAY:
        return _BEFORE_PLAY
    if len(seen.tricks) < _MIDDLE_FROM:
        return _OPENING
    return _MIDDLE if len(seen.tricks) < _ENDING_FROM else _ENDING


def _handicaps(seen: View, ranking: dict[Move, float], moves: list[Move]) -> Array:
    """In points, whatever the deals show."""
    foolish = foolish_moves(seen, ranking)
    return np.array([_TIE_BREAK * ranking[m] + _FOOLISH_COST * (m in foolish) for m in moves])


def _expected_gains(seen: View, worth: Array, behind: Array, trust: int) -> Array:
    """Over the first move: what the deals show, drawn toward what the network thought."""
    gains, thought = worth - worth[0], behind[0] - behind
    if seen.phase is Phase.PLAY:
        thought = thought * _SPREAD_A_LOG_ODD * gains.std(axis=1)
    return np.asarray((gains.sum(axis=1) + trust * thought) / (worth.shape[1] + trust))


def _promise(worth: Array, expected: Array, trust: int) -> Array:
    """What knowing each move's true worth would gain on average, over keeping the leader."""
    leader = expected.argmax()
    doubts = (worth - worth[leader]).std(axis=1) / (worth.shape[1] + trust) ** 0.5
    return np.array(list(map(_mean_excess, expected - expected[leader], doubts)))


def _mean_excess(mean: float, spread: float) -> float:
    """The mean of a normal quantity, counting anything below zero as zero."""
    if not spread:
        return 0.0
    return spread * _NORMAL.pdf(mean / spread) + mean * _NORMAL.cdf(mean / spread)
