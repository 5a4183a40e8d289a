"""Scoring for many hands at once.

Arrays have the side on their first axis and the hand on their last. There are two sides or, without
partners, four, and a seat's side is its number modulo that.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.rule_columns import RuleColumns
from spades_desktop.engine.scoring import (
    BIG_CONTRACT,
    BIG_CONTRACT_POINTS,
    BLIND_SIX_POINTS,
    TRICK_POINTS,
)


class Standing(NamedTuple):
    score: Array
    bags: Array
    hands_played: Array

    def take(self, rows: Array) -> Standing:
        return Standing(*(column[..., rows] for column in self))


def by_side(by_seat: Array, sides: int) -> Array:
    """The sum for each side's seats."""
    return by_seat if sides == len(by_seat) else by_seat[:sides] + by_seat[sides:]


class Contracts(NamedTuple):
    """Each side's contract, in many hands."""

    tricks: Array  # zero for a side that has named no number
    named: Array  # whether it has named one
    blind_six: Array


def contracts_of(
    rules: RuleColumns, share: Array, nil: Array, blind_six: Array, sides: int
) -> Contracts:
    """The contracts that the seats' bids add up to."""
    raised, named = np.maximum(by_side(share, sides), rules.min_contract), by_side(~nil, sides)
    return Contracts(np.where(named, raised, 0).astype(np.int16), named, by_side(blind_six, sides))


def bids_itself(rules: RuleColumns, before: Standing) -> Array:
    without_bids: Array = (rules.first_hand_bids_itself > 0) & (before.hands_played == 0)
    return without_bids


def made_and_bags(
    rules: RuleColumns, named: Array, spare: Array, wasted: Array
) -> tuple[Array, Array]:
    """Whether each contract is made, and the bags that come with it. See ``scored``."""
    made, bags = spare >= 0, np.maximum(spare, 0) + wasted
    if (limited := rules.limits_overtricks).any():
        overshot = named & (spare >= rules.overtrick_limit)
        return made & ~overshot, np.where(overshot | (limited & ~named), 0, bags)
    return made, bags


def scored(
    rules: RuleColumns,
    before: Standing,
    contracts: Contracts,
    spare: Array,
    wasted: Array,
    nils: Array,
) -> Standing:
    """The standing after ``[side, outcome, hand]`` outcomes.

    ``spare`` is tricks over the contract (negative if it is short), ``wasted`` a nil bidder's
    tricks that are bags come what may, and ``nils`` the points for nils.
    """
    contract = contracts.tricks
    big = (contract >= BIG_CONTRACT) & (rules.ten_for_200 > 0)
    if_made = np.where(big, BIG_CONTRACT_POINTS, TRICK_POINTS * contract)
    if_made = np.where(contracts.blind_six, BLIND_SIX_POINTS, if_made)
    charged = contract * rules.miss_costs_the_bid - spare * rules.miss_costs_the_shortfall
    made, new_bags = made_and_bags(rules, contracts.named, spare, wasted)
    points = np.where(made, if_made, -TRICK_POINTS * charged)
    if (without_bids := bids_itself(rules, before)).any():
        points = np.where(without_bids, TRICK_POINTS * (contract + spare), points)
        new_bags = np.where(without_bids, 0, new_bags)
    bags = before.bags[:, None] + new_bags
    penalties = np.floor(bags / rules.bag_limit)
    for_bags = new_bags * rules.bag_points - penalties * rules.bag_penalty
    score = before.score[:, None] + points + nils + for_bags
    return Standing(score, bags - penalties * rules.bag_limit, before.hands_played + 1)


class Terms(NamedTuple):
    """All that a hand's score depends on, but for the tricks still to be played."""

    rules: RuleColumns
    before: Standing
    contracts: Contracts
    wasted: Array  # [side] tricks that do not count toward the contract
    nil_prices: Array  # [seat]

    def after(self, tricks: Array, failed: Array) -> Standing:
        """The standing after ``tricks``, by ``[side, outcome]``, and the nils that ``failed``."""
        contracts = Contracts(*(column[:, None] for column in self.contracts))
        wasted = self.wasted[:, None]
        nils = by_side(np.where(failed, -1, 1) * self.nil_prices[:, None], len(wasted))
        spare = tricks - wasted - contracts.tricks
        return scored(self.rules, self.before, contracts, spare, wasted, nils)
