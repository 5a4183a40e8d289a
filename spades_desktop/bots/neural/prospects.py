"""What a standing is worth to a side that wants to finish first."""

from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.rule_columns import RuleColumns
from spades_desktop.bots.neural.scores import Standing

# A rough model of the rest of a game between equals. These are for a team: a lone seat has half.
_LEADERS_PACE = 60.0  # points a hand
_LOSERS_SLIDE = 40.0  # points a hand toward the floor, if it comes to that
_BAGS_A_HAND = 1.1
_SWING, _SWING_PER_NIL_POINT = 38.0, 0.2  # the doubt about a hand's margin, in points

_HANDS_TO_FINISH = 0.9  # beyond those that the pace accounts for
_BAG_HORIZON = 7.0  # hands
_BAG_SPREAD = 0.9  # the doubt about a hand's bags

# With an exchange, three Blind Nils in four are made, so the right to bid one is worth having.
_COMEBACK = 0.55  # that right, as a share of the bonus
_SWING_BESIDE_COMEBACKS = 0.74  # the share of the doubt that they do not explain

# Worth is part the chance of winning and part points, scaled so that a point is worth about one
# early in a game. Most of the points' share fades as a lead grows, and is fixed once the game is
# over. The rest is just enough to keep the play sensible when the result is certain.
_GAME_WORTH = 400.0
_FADING_SHARE, _LASTING_SHARE = 0.35, 0.1
_DECISIVE_LEAD = 300.0  # points


class Prospects(NamedTuple):
    """How each side stands in the game. Each array is ``[side, ...]``."""

    lead: Array  # over the average rival, allowing for the bag penalties that are likely to come
    win_chance: Array
    game_over: Array  # the same for all sides

    @property
    def worth(self) -> Array:
        """What the bots play for: the chance of winning and the lead, as one figure in points."""
        fading = np.where(
            self.game_over, 2 * self.win_chance - 1, np.tanh(self.lead / _DECISIVE_LEAD)
        )
        points = _FADING_SHARE * _DECISIVE_LEAD * fading + _LASTING_SHARE * self.lead
        worth: Array = points + _GAME_WORTH * (self.win_chance - 1 / len(self.lead))
        return worth


def prospects(rules: RuleColumns, standing: Standing) -> Prospects:
    score, bags, hands_played = standing
    sides, highest = len(score), score.max(axis=0)
    size = 2 / sides  # of a side, in teams
    to_target = rules.win_at - highest
    to_floor = score.min(axis=0) - rules.lose_at
    to_limit = rules.hand_limit - hands_played
    in_front = score == highest
    over = ((to_target <= 0) | (to_floor <= 0) | (to_limit <= 0)) & (in_front.sum(axis=0) == 1)

    by_score = np.minimum(to_target / _LEADERS_PACE, to_floor / _LOSERS_SLIDE) / size
    hands_left = np.maximum(np.minimum(_HANDS_TO_FINISH + by_score, to_limit), 1.0)
    debt = _likely_penalties(rules, bags, hands_left, size) * rules.bag_penalty
    behind = (score - highest - np.where(over, 0, debt)).astype(np.float32)
    lead = (behind - behind.mean(axis=0)) * (sides / (sides - 1))

    swing = size * (_SWING + _SWING_PER_NIL_POINT * rules.nil) * np.sqrt(hands_left)
    if (comebacks := rules.has_comebacks).any():
        behind = behind + comebacks * _comeback(rules, highest - score)
        swing = swing * np.where(comebacks, _SWING_BESIDE_COMEBACKS, 1)
    odds = np.exp((behind - behind.max(axis=0)) / swing.astype(np.float32))
    return Prospects(lead, np.where(over, in_front, odds / odds.sum(axis=0)), over)


def _comeback(rules: RuleColumns, deficit: Array) -> Array:
    """The worth in points of the right to a Blind Nil, for a side with this deficit.

    It sets in so gradually that no side gains by throwing points away to qualify.
    """
    worth = np.maximum(_COMEBACK * rules.blind_nil, 1)
    steepest = 4 / worth  # at which a point of deficit brings a point of comeback
    return np.asarray(worth * _logistic((deficit - rules.blind_nil_behind) * steepest))


def _likely_penalties(rules: RuleColumns, bags: Array, hands_left: Array, size: float) -> Array:
    horizon = np.minimum(hands_left, _BAG_HORIZON)
    likely_bags = bags + np.minimum(size * _BAGS_A_HAND * horizon, rules.bag_limit) + 0.5
    spread = _BAG_SPREAD * np.sqrt(size * horizon)
    first, second = (_logistic((likely_bags - n * rules.bag_limit) / spread) for n in (1, 2))
    return np.asarray(first + second)


def _logistic(x: Array) -> Array:
    chance: Array = 0.5 + 0.5 * np.tanh(x.astype(np.float32) * 0.5)
    return chance
