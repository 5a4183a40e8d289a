"""The one measure of points lost. Every table, total, grade and rating is made of it."""

import numpy as np

from spades_desktop.bots.neural.masks import Array
from spades_desktop.coach.outcomes import Outcomes
from spades_desktop.coach.verdicts import Grade
from spades_desktop.engine import Side

_NOISE = 1.25  # standard errors within which a move is tied with the best
_MAY_END = 0.05  # the chance of the game's ending, from which points mislead
_LEAST_SWING = 60.0  # points: a game that turns on a few is still worth a set
_MOST_POINTS_PER_WORTH = 2.0  # beyond this the game is all but decided, and points matter less
_DECIDED = 0.2  # of an even chance, from either end
_CLEARLY_LIKELIER = 0.01  # a difference in the chance of winning
_LEAST_SPREAD = 1.0  # a variance in worth: deals that differ by less show nothing but rounding
_MOST_WHEN_DECIDED = Grade.BLUNDER - 5


def points_per_worth(outcomes: Outcomes) -> float:
    """The scale on which the bots' worth is shown, so that its swings are those of the score."""
    in_points, in_worth = float(outcomes.lead.std()), float(outcomes.worth.std())
    if outcomes.over.mean(axis=1).max() >= _MAY_END:
        return 1 / max(1, in_worth / max(in_points, _LEAST_SWING))
    return min(in_points / in_worth, _MOST_POINTS_PER_WORTH) if in_worth else 1.0


def beyond_the_noise(gaps: Array) -> Array:
    """The mean of each move's gaps to the best, by deal, less the part that may be luck.

    That is all of a mean within the noise, and next to nothing of one far beyond it. So the best
    move is not flattered by having been chosen on these deals.

    >>> beyond_the_noise(np.array([[-9, 11], [0, 16], [92, 108], [-5, -5]])).round(1).tolist()
    [0.0, 1.8, 99.5, 0.0]
    """
    mean, doubt = gaps.mean(axis=1), _NOISE**2 * gaps.var(axis=1) / gaps.shape[1]
    return np.asarray(np.maximum(mean - doubt / np.maximum(mean, 1e-9), 0))


def win_chances_at(gaps: Array, outcomes: Outcomes, best: int, side: Side) -> Array:
    """The chances of winning by ``[side, move]``, for moves that are ``gaps`` behind the best.

    The deals' luck moves a chance of winning along with the worth, so what is known of the one
    corrects the other.
    """
    win, worth = outcomes.win.mean(axis=2), outcomes.worth
    luck = worth.mean(axis=1) - (worth[best].mean() - gaps)
    spread = worth[best].var() + (worth - worth[best]).var(axis=1)
    own = outcomes.win[side]
    together = _covariance(own[[best]], worth[[best]]) + _covariance(
        own - own[best], worth - worth[best]
    )
    slope = together / np.maximum(spread, _LEAST_SPREAD)
    shift = np.clip(-luck * slope, -win[side], 1 - win[side])
    rivals = win / np.maximum(1 - win[side], 1e-9)
    return np.asarray(
        np.where(np.arange(len(win))[:, None] == side, win + shift, win - shift * rivals)
    )


def costs_shown(costs: Array, win: Array, best: int, sides: int) -> Array:
    """The costs in whole points. In a game that is all but decided, none reaches a blunder.

    Points are only a means to winning, so no move costs more than one that wins clearly less often.

    >>> costs_shown(np.array([0, 5, 15, 18]), np.array([0.585, 0.54, 0.58, 0.49]), 0, 2).tolist()
    [0.0, 5.0, 5.0, 18.0]
    """
    hopeless = np.maximum(win, win[best]) < _DECIDED / sides
    safe = np.minimum(win, win[best]) > 1 - _DECIDED / 2
    softened = _MOST_WHEN_DECIDED * np.tanh(costs / _MOST_WHEN_DECIDED)
    costs = np.where(hopeless | safe, softened, costs).round()
    wins_more_often = win[:, None] > win + _CLEARLY_LIKELIER
    return np.asarray(np.minimum(costs, np.where(wins_more_often, costs, np.inf).min(axis=1)))


def _covariance(one: Array, other: Array) -> Array:
    one, other = (each - each.mean(axis=1, keepdims=True) for each in (one, other))
    return np.asarray((one * other).mean(axis=1))
