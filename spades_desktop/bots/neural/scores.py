"""Scoring for many hands at once, and what a score is worth to a team that wants the game.

Arrays have the team on their first axis and the hand on their last.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.masks import Array
from spades_desktop.engine import Rules
from spades_desktop.engine.scoring import BIG_CONTRACT, BIG_CONTRACT_POINTS, TRICK_POINTS

_NEVER = 1e12

# A rough model of the rest of a game between equals.
_LEADERS_PACE = 60.0  # points a hand
_LOSERS_SLIDE = 40.0  # points a hand toward the floor, if it comes to that
_BAGS_A_HAND = 1.1
_BAG_HORIZON = 7.0  # hands
_BAG_SPREAD = 0.9  # the doubt about a hand's bags
_HANDS_TO_FINISH = 0.9  # beyond those that the pace accounts for
_SWING, _SWING_PER_NIL_POINT = 38.0, 0.2  # the doubt about a hand's margin, in points

# Worth is part points and part the chance of winning, scaled so that a point is worth about one
# early in a game. Points keep the play sensible when the game is all but decided.
_POINTS_SHARE = 0.45
_GAME_WORTH = 400.0


class RuleColumns(NamedTuple):
    """``Rules`` as numbers, a value for each hand. A limit that is absent is out of reach."""

    win_at: Array
    lose_at: Array
    has_nil: Array
    nil: Array
    blind_nil: Array
    blind_nil_behind: Array
    one_blind_nil: Array
    exchange: Array
    team_total: Array
    min_bid: Array
    first_trick_spades: Array
    bag_limit: Array
    bag_penalty: Array
    min_contract: Array
    nil_tricks_count: Array
    ten_for_200: Array
    must_break_spades: Array
    hand_limit: Array

    @staticmethod
    def of(rule_sets: list[Rules]) -> RuleColumns:
        return RuleColumns(*np.array([_numbers(rules) for rules in rule_sets]).T.copy())

    def take(self, rows: Array) -> RuleColumns:
        return RuleColumns(*(column[rows] for column in self))


@lru_cache(maxsize=256)
def _numbers(rules: Rules) -> tuple[float, ...]:
    behind = -_NEVER if rules.blind_nil_behind is None else rules.blind_nil_behind
    return (
        float(rules.win_at),
        -_NEVER if rules.lose_at is None else rules.lose_at,
        rules.nil is not None,
        rules.nil or 0,
        rules.blind_nil or 0,
        _NEVER if rules.blind_nil is None else behind,
        rules.blind_nils_per_team == 1 or rules.exchange > 0,
        rules.exchange,
        rules.contract == "total",
        rules.min_bid,
        rules.first_trick_spades,
        rules.bag_limit or _NEVER,
        rules.bag_penalty,
        rules.min_contract,
        rules.nil_tricks_count,
        rules.ten_for_200,
        rules.must_break_spades,
        rules.hand_limit or _NEVER,
    )


class Standing(NamedTuple):
    score: Array
    bags: Array
    hands_played: Array

    def take(self, rows: Array) -> Standing:
        return Standing(*(column[..., rows] for column in self))


class Prospects(NamedTuple):
    """How team 0 stands."""

    lead: Array  # in points, less the bag penalties that are likely to come
    win_chance: Array
    game_over: Array

    @property
    def worth(self) -> Array:
        """What the bots play for."""
        return _POINTS_SHARE * self.lead + _GAME_WORTH * (self.win_chance - 0.5)


def scored(
    rules: RuleColumns, before: Standing, contract: Array, spare: Array, wasted: Array, nils: Array
) -> Standing:
    """The standing after ``[team, outcome, hand]`` outcomes.

    ``spare`` is tricks over the contract (negative if it is missed), ``wasted`` a nil bidder's
    tricks that are bags come what may, and ``nils`` the points for nils.
    """
    big = (contract >= BIG_CONTRACT) & (rules.ten_for_200 > 0)
    points = np.where(big, BIG_CONTRACT_POINTS, TRICK_POINTS * contract)
    points = np.where(spare < 0, -TRICK_POINTS * contract, points)
    new_bags = np.maximum(spare, 0) + wasted
    bags = before.bags[:, None] + new_bags
    penalties = np.floor(bags / rules.bag_limit)
    score = before.score[:, None] + points + nils + new_bags - penalties * rules.bag_penalty
    return Standing(score, bags - penalties * rules.bag_limit, before.hands_played + 1)


def prospects(rules: RuleColumns, standing: Standing) -> Prospects:
    score, bags, hands_played = standing
    to_target = rules.win_at - np.maximum(score[0], score[1])
    to_floor = np.minimum(score[0], score[1]) - rules.lose_at
    to_limit = rules.hand_limit - hands_played
    margin = score[0] - score[1]
    over = ((to_target <= 0) | (to_floor <= 0) | (to_limit <= 0)) & (margin != 0)

    by_score = _HANDS_TO_FINISH + np.minimum(to_target / _LEADERS_PACE, to_floor / _LOSERS_SLIDE)
    hands_left = np.maximum(np.minimum(by_score, to_limit), 1.0)
    horizon = np.minimum(hands_left, _BAG_HORIZON)
    likely_bags = bags + np.minimum(_BAGS_A_HAND * horizon, rules.bag_limit) + 0.5
    spread = _BAG_SPREAD * np.sqrt(horizon)
    penalties = sum(_logistic((likely_bags - n * rules.bag_limit) / spread) for n in (1, 2))
    debt = np.asarray(penalties) * rules.bag_penalty
    lead = np.where(over, margin, margin - debt[0] + debt[1])

    swing = (_SWING + _SWING_PER_NIL_POINT * rules.nil) * np.sqrt(hands_left)
    return Prospects(lead, np.where(over, margin > 0, _logistic(lead / swing)), over)


def _logistic(x: Array) -> Array:
    chance: Array = 0.5 + 0.5 * np.tanh(x.astype(np.float32) * 0.5)
    return chance
