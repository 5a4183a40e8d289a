"""The rules of many hands as arrays of numbers."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.masks import Array
from spades_desktop.engine import Rules

_NEVER = 1e12


class RuleColumns(NamedTuple):
    """A value for each hand. A flag is 0 or 1, and a limit that is absent is out of reach.

    The deck shows in the cards dealt, and ``partners`` in the number of scores. A Blind Six is
    scored once it is called, but no simulated seat chooses one.
    """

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
    suicide: Array
    bids_count_trumps: Array
    mirror: Array
    nil_exchange: Array
    low_club_leads: Array
    bag_points: Array
    miss_costs_the_bid: Array
    miss_costs_the_shortfall: Array
    first_hand_bids_itself: Array
    all_low_clubs: Array
    must_beat: Array
    always_trump: Array
    overtrick_limit: Array

    @staticmethod
    def of(rule_sets: list[Rules]) -> RuleColumns:
        return RuleColumns(*np.array([_numbers(rules) for rules in rule_sets]).T.copy())

    @property
    def limits_overtricks(self) -> Array:
        return self.overtrick_limit < _NEVER

    @property
    def has_comebacks(self) -> Array:
        """Whether Blind Nil comes with an exchange, and only to a side that is behind."""
        return (self.exchange > 0) & (self.blind_nil_behind > 0) & (self.blind_nil_behind < _NEVER)

    def take(self, rows: Array) -> RuleColumns:
        return RuleColumns(*(column[rows] for column in self))


@lru_cache(maxsize=256)
def _numbers(rules: Rules) -> tuple[float, ...]:
    behind = -_NEVER if rules.blind_nil_behind is None else rules.blind_nil_behind
    numbers = {
        "win_at": rules.win_at or _NEVER,
        "lose_at": -_NEVER if rules.lose_at is None else rules.lose_at,
        "has_nil": rules.nil is not None,
        "nil": rules.nil or 0,
        "blind_nil": rules.blind_nil or 0,
        "blind_nil_behind": _NEVER if rules.blind_nil is None else behind,
        "one_blind_nil": rules.partners and (rules.blind_nils_per_team == 1 or rules.exchange > 0),
        "exchange": rules.exchange,
        "team_total": rules.contract == "total",
        "min_bid": rules.min_bid,
        "first_trick_spades": rules.first_trick_spades,
        "bag_limit": rules.bag_limit or _NEVER,
        "bag_penalty": rules.bag_penalty,
        "min_contract": rules.min_contract,
        "nil_tricks_count": rules.nil_tricks_count,
        "ten_for_200": rules.ten_for_200,
        "must_break_spades": rules.must_break_spades,
        "hand_limit": rules.hand_limit or _NEVER,
        "suicide": rules.bidding == "suicide",
        "bids_count_trumps": rules.bids_count_trumps,
        "mirror": rules.bidding == "mirror",
        "nil_exchange": rules.nil_exchange,
        "low_club_leads": rules.low_club_leads,
        "bag_points": rules.bag_points,
        "miss_costs_the_bid": rules.missed_contract == "bid",
        "miss_costs_the_shortfall": rules.missed_contract == "short",
        "first_hand_bids_itself": rules.first_hand_bids_itself,
        "all_low_clubs": rules.first_lead == "all-low-clubs",
        "must_beat": rules.has_duty,
        "always_trump": rules.must_beat == "always-trump",
        "overtrick_limit": rules.overtrick_limit or _NEVER,
    }
    return tuple(float(numbers[name]) for name in RuleColumns._fields)
