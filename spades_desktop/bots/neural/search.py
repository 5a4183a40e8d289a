"""Tries the moves that the network likes best on likely deals, until more would not pay."""

from statistics import NormalDist

import numpy as np
from numpy.random import Generator

from spades_desktop.bots.neural.beliefs import Reading, likely_deals
from spades_desktop.bots.neural.effort import Effort, Thinker, may_end_the_game
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.ranking import ranked_moves
from spades_desktop.bots.neural.rollouts import worth_of_moves
from spades_desktop.bots.neural.values import Trial
from spades_desktop.bots.rules_of_thumb import foolish_moves, usual_move
from spades_desktop.engine import Move, Phase, View

_POINTS_A_DEAL = 0.0005  # what trying a move on one more deal must promise
_DEALS_FOR_EVERY_BID = 16

_NORMAL = NormalDist()


def searched_move(
    network: Network, seen: View, thinker: Thinker, rng: Generator
) -> tuple[Move, dict[Move, float]]:
    """The best move, and every move's value in points.

    A move that is not tried keeps the network's opinion, in which a log odd is about a point.
    """
    ranking, effort = ranked_moves(network, seen), thinker.effort(seen)
    values = {move: -behind for move, behind in ranking.items()}
    if len(ranking) == 1 or seen.hand is None:
        return next(iter(ranking)), values
    moves = _worth_trying(network, seen, ranking, effort, rng)
    if len(moves) == 1:
        return moves[0], values

    worth = np.empty((len(moves), 0))
    for batch, next_batch in zip(effort.batches, (*effort.batches[1:], 0), strict=True):
        deals = likely_deals(network, seen, batch, rng, effort.reading)
        worth = np.hstack([worth, worth_of_moves(network, seen, moves, deals, effort.tricks)])
        trial = Trial(seen, ranking, moves, worth)
        values.update(zip(moves, (values[moves[0]] + trial.values).tolist(), strict=True))
        kept = _still_open(trial, _POINTS_A_DEAL * next_batch)
        if len(kept) == 1:
            break
        moves, worth = [moves[index] for index in kept], worth[kept]
    return trial.moves[trial.best], values


def _worth_trying(
    network: Network, seen: View, ranking: dict[Move, float], effort: Effort, rng: Generator
) -> list[Move]:
    favourites = [move for move in ranking if ranking[move] <= effort.reach][: effort.moves]
    chosen = [*favourites, *overlooked_moves(network, seen, ranking, rng)]
    return [move for move in ranking if move in chosen]


def overlooked_moves(
    network: Network, seen: View, ranking: dict[Move, float], rng: Generator
) -> list[Move]:
    """The moves that deserve a try however low the network ranks them.

    They are its best that breaks no rule of thumb and, among bids, a club player's. If the game
    may end, so is the bid that a quick look at every one finds best.
    """
    ranked = list(ranking)
    foolish = foolish_moves(seen, ranked)
    moves = [move for move in ranked if move not in foolish][:1]
    if seen.phase is Phase.BIDDING and seen.hand is not None:
        moves.append(usual_move(seen, ranked))
        if may_end_the_game(seen):
            deals = likely_deals(network, seen, _DEALS_FOR_EVERY_BID, rng, Reading.BIDS)
            worth = worth_of_moves(network, seen, ranked, deals, tricks=0)
            moves.append(ranked[worth.mean(axis=1).argmax()])
    return moves


def _still_open(trial: Trial, price: float) -> list[int]:
    """The best move, and those whose true value would gain more than ``price`` if it were known.

    A move that breaks a rule of thumb must prove itself against the others on every deal.
    """
    gaps = trial.values - trial.values[trial.best]
    promise = map(_mean_excess, gaps, trial.standard_errors)
    everything = trial.foolish[trial.best]
    return [i for i, gain in enumerate(promise) if gain > price or i == trial.best or everything]


def _mean_excess(mean: float, spread: float) -> float:
    """The mean of a normal quantity, counting anything below zero as zero."""
    if not spread:
        return 0.0
    return spread * _NORMAL.pdf(mean / spread) + mean * _NORMAL.cdf(mean / spread)
