"""What a seat knows when it bids, as the network's inputs."""

from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.encoding import Features, Gauge, encoded, softened, suit_shape
from spades_desktop.bots.neural.masks import IS_SPADES, Array, count, lanes
from spades_desktop.bots.neural.scores import prospects, scored
from spades_desktop.bots.neural.simulator import (
    ACTION_SHARE,
    AROUND,
    BID_ACTIONS,
    BLIND_NIL,
    LOOK,
    NIL,
    Simulator,
)

_USUAL_BID = 3
_SHORTEST_SUIT = 11  # no deck has a shorter one
_STANDING_SCALE = 0.25  # a standing runs to larger figures than a gain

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
    worth = outcome_worth(sim)
    gain = worth - worth[LOOK]
    return BidInputs(
        suits=encoded(bid_suit_features(sim), (4, len(sim))),
        table=encoded(bid_table_features(sim, worth), (len(sim),)),
        if_made=gain[:BID_ACTIONS].T,
        if_missed=gain[BID_ACTIONS : 2 * BID_ACTIONS].T,
        legal=sim.legal_bids().T,
    )


def bid_suit_features(sim: Simulator) -> Features:
    own, deck = lanes(sim.held[sim.bids_made] * ~sim.face_down()), lanes(sim.live)
    return {
        **suit_shape(own, deck & ~own, top=5, bottom=4, reach=7),
        "length_in_the_deck": Gauge(count(deck) - _SHORTEST_SUIT, steps=5),
        "is_spades": Gauge(np.broadcast_to(IS_SPADES, own.shape)),
    }


def bid_table_features(sim: Simulator, worth: Array) -> Features:
    """A first bidder is not told whether the bid binds, so it bids what the hand is worth."""
    seat, rules, face_down = sim.bids_made, sim.rules, sim.face_down()
    others = (seat + AROUND[1:, 0]) % 4
    exchange = face_down * rules.exchange + sim.blind.any(axis=0) * rules.exchange
    return {
        "bids_made": Gauge(np.full(len(sim), seat), steps=3),
        "bid_by_other": Gauge(sim.share[others], steps=7),
        "nil_by_other": Gauge(sim.nil[others]),
        "blind_by_other": Gauge(sim.blind[others]),
        "tricks_bid": Gauge(sim.share.sum(axis=0) - _USUAL_BID, steps=9),
        "face_down": Gauge(face_down),
        "blind_exchange": Gauge(exchange, steps=3),
        "names_total": Gauge(sim.names_total()),
        "nil_tricks_wasted": Gauge(rules.nil_tricks_count == 0),
        "has_min_contract": Gauge(rules.min_contract > 0),
        "outcome_gains": softened(worth - worth[LOOK]),
        "usual_worth": softened(worth[LOOK] * _STANDING_SCALE),
    }


def outcome_worth(sim: Simulator) -> Array:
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
