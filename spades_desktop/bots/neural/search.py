"""Improves on the network's first choice by trying its rivals on likely deals.

Effort is counted in samples, never in seconds, so a view and a seed always give the same move.
"""

from itertools import islice

import numpy as np

from spades_desktop.bots.neural.beliefs import likely_deals
from spades_desktop.bots.neural.instinct import ranked_moves
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.rollouts import worth_of_moves
from spades_desktop.bots.neural.simulator import CARDS_IN_A_DEAL
from spades_desktop.engine import HAND_SIZE, Move, Phase, View

P = dict(
    rivals=4,
    gap=6.0,
    late_gap=12.0,
    ahead=3,
    late=5,
    first=32,
    more=128,
    doubt=0.7,
    trust=0.25,
    keep=1.0,
)


def searched_move(network: Network, seen: View, rng: np.random.Generator) -> Move:
    ranking = ranked_moves(network, seen)
    late = HAND_SIZE - len(seen.tricks) <= P["late"]
    gap = P["late_gap"] if late else P["gap"]
    moves = list(islice((m for m in ranking if ranking[m] < gap), int(P["rivals"])))
    if len(moves) == 1 or seen.phase is Phase.BIDDING:
        return moves[0]
    until = CARDS_IN_A_DEAL if late else min(52, 4 * (len(seen.tricks) + int(P["ahead"])))
    first = int(P["first"])
    held = likely_deals(network, seen, first + int(P["more"]), rng)
    prior = -P["trust"] * np.array([ranking[move] for move in moves])
    worth = worth_of_moves(network, seen, moves, held[:, :first], until)
    leader = (worth.mean(axis=1) + prior).argmax()
    behind = worth - worth[leader]
    hope = behind.mean(axis=1) + prior - prior[leader] + P["keep"] * behind.std(axis=1) / first**0.5
    alive = np.flatnonzero((hope >= 0) | (np.arange(len(moves)) == 0))
    if len(alive) == 1:
        return moves[0]
    moves, prior = [moves[i] for i in alive], prior[alive]
    worth = np.hstack([worth[alive], worth_of_moves(network, seen, moves, held[:, first:], until)])
    gain = worth - worth[0]
    score = gain.mean(axis=1) - P["doubt"] * gain.std(axis=1) / gain.shape[1] ** 0.5 + prior
    return moves[int(score.argmax())]
