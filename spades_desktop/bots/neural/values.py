"""One value for each move, and one rule for ties. ``hard``, ``expert`` and the coach all use it."""

from dataclasses import dataclass
from functools import cached_property
from math import inf, sqrt

import numpy as np

from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.rules_of_thumb import exceptions_are_common, foolish_moves, usual_move
from spades_desktop.engine import Move, Phase, View

# The network's opinion counts for as much as this many deals. It reads endings least well.
_TRUST_BEFORE_PLAY = 45
_TRUST_BY_TRICKS_PLAYED = (110,) * 4 + (40,) * 4 + (16, 16, 8, 8, 8)
_SPREAD_A_LOG_ODD = 0.035  # what a card loses for each that it trails, in its standard deviations

_LUCK = 2.0  # standard errors that a mean over the deals may be out by
_MODEL_ERROR = 3.0  # points that it may be out by, however many deals there are
_A_BAG = 22.0  # points: a little more than it gains to hand one to the opponents
_DECIMALS = 2  # of a value, so that a processor's rounding does not part equal moves


@dataclass(frozen=True)
class Trial:
    """Some of a seat's moves, tried on the same deals."""

    seen: View
    ranking: dict[Move, float]  # the network's
    moves: list[Move]
    worth: Array  # [move, deal]

    @cached_property
    def values(self) -> Array:
        """Each move's gain in points over the first of ``moves``.

        It is what the deals show, drawn toward the network's opinion as far as they leave in doubt.
        """
        gains = self.worth - self.worth[0]
        shown, spread = gains.mean(axis=1), gains.std(axis=1)
        last = max(self.ranking.values())  # stands for the passes that the network does not rank
        behind = np.array([self.ranking.get(move, last) for move in self.moves])
        opinion = (behind[0] - behind) * (_SPREAD_A_LOG_ODD * spread if self._in_play else 1)
        pull = (opinion - shown) * self._trust / (self._deals + self._trust)
        doubt = _LUCK * spread / sqrt(self._deals) + _MODEL_ERROR
        return np.asarray((shown + pull.clip(-doubt, doubt)).round(_DECIMALS))

    @property
    def values_by_deal(self) -> Array:
        """``[move, deal]``: the gains, each row shifted so that its mean is the move's value."""
        gains = self.worth - self.worth[0]
        return np.asarray(gains - gains.mean(axis=1, keepdims=True) + self.values[:, None])

    @cached_property
    def best(self) -> int:
        """Of the moves tied with the highest value, the one that a good player would play.

        That is the most valuable which breaks no rule of thumb, or a club player's among equals.
        """
        values, top = self.values, self.values.argmax()
        margins = [self._tie_margin(gains) for gains in self.worth[top] - self.worth]
        tied = np.flatnonzero(values[top] - values <= margins).tolist()
        merit = {index: (not self.foolish[index], values[index]) for index in tied}
        most = max(merit.values())
        equals: list[int] = [index for index in tied if merit[index] == most]
        usual = usual_move(self.seen, list(self.ranking)) if equals[1:] else None
        return next((index for index in equals if self.moves[index] == usual), equals[0])

    @cached_property
    def foolish(self) -> list[bool]:
        """Whether each move breaks a rule of thumb."""
        foolish = foolish_moves(self.seen, list(self.ranking))
        return [move in foolish for move in self.moves]

    @property
    def standard_errors(self) -> Array:
        """The standard error of each move's value, measured against the best move's."""
        spreads = (self.worth - self.worth[self.best]).std(axis=1)
        return np.asarray(spreads / sqrt(self._deals + self._trust))

    def _tie_margin(self, gains: Array) -> float:
        """How far ahead of another a move must be, with these gains by deal, not to be tied."""
        never_worse = gains.min() > -_MODEL_ERROR
        if not self._in_play:  # partners read a bid, so an odd one must risk nothing
            return _A_BAG if never_worse else inf
        if never_worse:
            return 0 if gains.max() > _A_BAG else _MODEL_ERROR
        standard_error = float(gains.std()) / sqrt(self._deals)
        if self._exceptions_are_common:
            return max(standard_error, _MODEL_ERROR)
        return max(_LUCK * standard_error, _A_BAG)

    @cached_property
    def _exceptions_are_common(self) -> bool:
        return exceptions_are_common(self.seen)

    @property
    def _in_play(self) -> bool:
        return self.seen.phase is Phase.PLAY

    @property
    def _deals(self) -> int:
        return int(self.worth.shape[1])

    @property
    def _trust(self) -> int:
        if self._in_play:
            return _TRUST_BY_TRICKS_PLAYED[len(self.seen.tricks)]
        return _TRUST_BEFORE_PLAY
