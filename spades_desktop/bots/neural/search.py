"""Improves on the network's first choice by trying its rivals on likely deals.

Effort is counted in samples, never in seconds, so a view and a seed always give the same move.
"""

from itertools import islice
from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.beliefs import likely_deals
from spades_desktop.bots.neural.blunder_guard import looks_foolish
from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.ranking import ranked_moves
from spades_desktop.bots.neural.rollouts import standard_error, worth_of_moves
from spades_desktop.engine import HAND_SIZE, Move, Phase, Play, View


class _Effort(NamedTuple):
    rivals: int
    reach: float  # how far a rival may trail in the network's ranking
    deals: int
    horizon: int  # tricks to play out before the critic takes over


# Search gains least early in a hand, where it also costs most.
_BEFORE_PLAY = _Effort(rivals=2, reach=8, deals=96, horizon=1)
_OPENING = _Effort(rivals=2, reach=4, deals=96, horizon=3)
_MIDDLE = _Effort(rivals=3, reach=6, deals=160, horizon=3)
_ENDING = _Effort(rivals=4, reach=16, deals=128, horizon=5)
_MIDDLE_FROM, _ENDING_FROM = 4, 8  # tricks played

_FIRST_DEALS = 32  # enough to drop the rivals that are plainly worse
_LEAD_NEEDED = 0.6  # standard errors by which a rival must lead
_FOOLISH_COST = 15.0  # points that a foolish-looking card must gain: more than dodging a bag
_RANKING_WEIGHT = 0.1  # points for each step of the network's ranking


def searched_move(network: Network, seen: View, rng: np.random.Generator) -> Move:
    ranking, effort = ranked_moves(network, seen), _effort(seen)
    moves = list(islice((m for m in ranking if ranking[m] < effort.reach), 1 + effort.rivals))
    if len(moves) == 1 or seen.hand is None:
        return moves[0]
    until = 4 * min(len(seen.tricks) + effort.horizon, HAND_SIZE)
    held = likely_deals(network, seen, effort.deals, rng)
    cards = [move.card for move in ranking if isinstance(move, Play)]
    foolish: list[Move] = [Play(card) for card in looks_foolish(seen, cards)]
    prior = np.array(
        [-_RANKING_WEIGHT * ranking[m] - _FOOLISH_COST * (m in foolish) for m in moves]
    )
    worth = worth_of_moves(network, seen, moves, held[:, :_FIRST_DEALS], until)

    alive = _still_in_the_running(worth, prior)
    if len(alive) == 1:
        return moves[0]
    moves = [moves[index] for index in alive]
    further = worth_of_moves(network, seen, moves, held[:, _FIRST_DEALS:], until)
    worth = np.hstack([worth[alive], further])
    gain = worth - worth[0]
    return moves[
        int((gain.mean(axis=1) - _LEAD_NEEDED * standard_error(gain) + prior[alive]).argmax())
    ]


def _effort(seen: View) -> _Effort:
    if seen.phase is not Phase.PLAY:
        return _BEFORE_PLAY
    if len(seen.tricks) < _MIDDLE_FROM:
        return _OPENING
    return _MIDDLE if len(seen.tricks) < _ENDING_FROM else _ENDING


def _still_in_the_running(worth: Array, prior: Array) -> Array:
    """The network's first choice, and the rivals within a standard error of the leader."""
    expected = worth.mean(axis=1) + prior
    leader = expected.argmax()
    hopeful = expected + standard_error(worth - worth[leader]) >= expected[leader]
    hopeful[0] = True
    return np.flatnonzero(hopeful)
