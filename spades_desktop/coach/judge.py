"""Judges a move that has been made, on what its seat could know."""

from itertools import islice
from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.beliefs import likely_deals
from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.players import expert_move, generator
from spades_desktop.bots.neural.positions import side_number
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.ranking import ranked_moves
from spades_desktop.bots.neural.rollouts import played_out, standard_error
from spades_desktop.bots.neural.weights import shipped_network
from spades_desktop.engine import HAND_SIZE, BlindNil, Move, View

_RIVALS = 3
_FIRST_DEALS, _FURTHER_DEALS = 64, 256  # with all the tricks to come; more as they get cheaper
_SAVING_A_TRICK = 0.77  # of a trick's work, for each one that is already played
_RANKING_WEIGHT = 0.2  # points for each step of the network's ranking
_ERRORS_OF_HOPE = 2  # standard errors within which a rival is worth measuring
_LEAST_COST = 4.0  # points
_STANDARD_ERRORS = 2.5
_BLIND_MARGIN = 25.0  # points


class Mistake(NamedTuple):
    better: Move
    cost: float  # in points


def appraise(seen: View, move: Move, seed: int) -> Mistake | None:
    """What was clearly better than ``move``, if anything.

    One set of deals picks the best rival and a fresh set measures it, so that a rival's luck in
    being picked is not counted as the player's mistake.
    """
    network, rng = shipped_network(seen.rules.partners), generator(seed)
    ranking = ranked_moves(network, seen)
    if seen.hand is None:
        # Nobody is faulted for wanting to see the cards.
        reckless = isinstance(move, BlindNil) and ranking[move] > _BLIND_MARGIN
        return Mistake(next(iter(ranking)), round(ranking[move])) if reckless else None
    rivals = list(islice((rival for rival in ranking if rival != move), _RIVALS))
    if not rivals:
        return None
    more = HAND_SIZE / (HAND_SIZE - len(seen.tricks) * _SAVING_A_TRICK)
    first, further = int(_FIRST_DEALS * more), int(_FURTHER_DEALS * more)
    held = likely_deals(network, seen, first + further, rng)
    worth, _ = _gains(network, seen, move, rivals, held[:, :first])
    # The network's own ranking settles what so few deals cannot.
    hope = worth.mean(axis=1) - _RANKING_WEIGHT * np.array([ranking[rival] for rival in rivals])
    better = rivals[hope.argmax()]
    if (worth.mean(axis=1) + _ERRORS_OF_HOPE * standard_error(worth)).max() < _LEAST_COST:
        return None
    [worth], [points] = _gains(network, seen, move, [better], held[:, first:])
    if worth.mean() < max(_LEAST_COST, _STANDARD_ERRORS * standard_error(worth)):
        return None
    if move == expert_move(seen, seed):  # the coach does not fault its own advice
        return None
    # Near the end of a game a move can lose the game without losing points.
    return Mistake(better, round(points.mean() if points.mean() >= 1 else worth.mean()))


def _gains(
    network: Network, seen: View, move: Move, rivals: list[Move], held: Array
) -> tuple[Array, Array]:
    """By ``[rival, deal]``, its gain over ``move``: in worth, and in points."""
    sim = played_out(network, seen, [move, *rivals], held)
    after = prospects(sim.rules, sim.outcome())
    side = side_number(seen)
    worth, points = (x[side].reshape(len(rivals) + 1, -1) for x in (after.worth, after.lead))
    return worth[1:] - worth[0], points[1:] - points[0]
