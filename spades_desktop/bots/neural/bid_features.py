"""What a seat knows when it bids, as the network's inputs."""

from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.features import AROUND, count, softened, suit_shape, thermometers
from spades_desktop.bots.neural.masks import Array, lanes
from spades_desktop.bots.neural.scores import prospects, scored
from spades_desktop.bots.neural.simulator import (
    ACTION_SHARE,
    BID_ACTIONS,
    BLIND_NIL,
    LOOK,
    NIL,
    Simulator,
)

_USUAL_BID = 3

# Outcomes to put a price on: each action when it succeeds, each when it fails, and then a usual bid
# with bags for either side, and with the opponents set.
_ACTION = np.concatenate([np.arange(BID_ACTIONS)] * 2 + [[LOOK] * 4])[:, None]
_FAILS = (np.arange(len(_ACTION))[:, None] >= BID_ACTIONS) & (_ACTION != LOOK)
_BIDS_NIL = (_ACTION == NIL) | (_ACTION == BLIND_NIL)
_SHARE = np.where(_ACTION == LOOK, _USUAL_BID, ACTION_SHARE[_ACTION])
_OUR_SPARE = -1 * (_FAILS & ~_BIDS_NIL)
_OUR_SPARE[-4:, 0] = 1, 3, 0, 0
_THEIR_SPARE = np.zeros_like(_OUR_SPARE)
_THEIR_SPARE[-4:, 0] = 0, 0, 2, -1


class BidInputs(NamedTuple):
    suits: Array  # [suit, hand, feature]
    table: Array  # [hand, feature]
    if_made: Array  # [hand, action] worth, against a usual bid that is made
    if_missed: Array  # [hand, action]
    legal: Array  # [hand, action]


def bid_inputs(sim: Simulator) -> BidInputs:
    seat, rules, face_down = sim.bids_made, sim.rules, sim.face_down()
    own, deck = lanes(sim.held[seat] * ~face_down), lanes(sim.live)
    suits = thermometers(
        [
            *suit_shape(own, deck & ~own, top=5, bottom=4, reach=7),
            (count(deck) - 11, 5),
            (np.broadcast_to(AROUND == 0, own.shape), 1),
        ],
        axes=2,
    )
    others = (seat + AROUND[1:, 0]) & 3
    # A first bidder is not told whether the bid binds, so it bids what the hand is worth.
    gauges = thermometers(
        [
            (np.full(len(sim), seat), 3),
            (sim.share[others], 7),
            (sim.nil[others], 1),
            (sim.blind[others], 1),
            (sim.share.sum(axis=0) - 3, 9),
            (face_down, 1),
            (face_down * rules.exchange + sim.blind.any(axis=0) * rules.exchange, 3),
            (sim.names_total(), 1),
            (rules.nil_tricks_count == 0, 1),
            (rules.min_contract > 0, 1),
        ],
        axes=1,
    )
    worth = _outcome_worth(sim)
    usual = worth[LOOK]
    worth = worth - usual
    points = softened(np.vstack([worth, usual * 0.25]))
    table = np.concatenate([gauges, points.T], axis=1, dtype=np.float32)
    made, missed = worth[:BID_ACTIONS].T, worth[BID_ACTIONS : 2 * BID_ACTIONS].T
    return BidInputs(suits, table, made, missed, sim.legal_bids().T)


def _outcome_worth(sim: Simulator) -> Array:
    """``[outcome, hand]``, taking it that the others make their bids, and bid as is usual."""
    seat, rules = sim.bids_made, sim.rules
    partner, us, them = seat - 2, seat % 2, 1 - seat % 2
    share, prices = np.where(seat > AROUND, sim.share, _USUAL_BID), sim.nil_prices()
    our_contract = np.maximum(share[partner] + _SHARE, rules.min_contract)
    our_contract *= ~(_BIDS_NIL & sim.nil[partner])
    their_contract = np.maximum(share[them] + share[them + 2], rules.min_contract)
    their_contract *= ~(sim.nil[them] & sim.nil[them + 2])
    own_nil = np.where(_ACTION == NIL, rules.nil, rules.blind_nil * _BIDS_NIL)
    our_nils = prices[partner] + np.where(_FAILS, -own_nil, own_nil)

    def by_team(ours: Array, theirs: Array) -> Array:
        return np.stack(np.broadcast_arrays(ours, theirs)[:: -1 if us else 1])

    after = scored(
        rules,
        sim.standing,
        contract=by_team(our_contract, their_contract),
        spare=by_team(_OUR_SPARE, _THEIR_SPARE),
        wasted=np.zeros(1),
        nils=by_team(our_nils, prices[them] + prices[them + 2]),
    )
    return prospects(rules, after).worth.astype(np.float32) * (-1 if us else 1)
