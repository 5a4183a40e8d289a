"""What a seat knows when it bids, as the network's inputs."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.encoding import Features, Gauge, encoded, softened, suit_shape
from spades_desktop.bots.neural.masks import IS_SPADES, Array, count, lanes
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.scores import by_side, contracts_of, scored
from spades_desktop.bots.neural.simulator import (
    ACTION_SHARE,
    AROUND,
    BID_ACTIONS,
    BLIND_NIL,
    LOOK,
    NIL,
    USUAL_BID,
    Simulator,
)

_SHORTEST_SUIT = 11  # no deck has a shorter one
_STANDING_SCALE = 0.25  # a standing runs to larger figures than a gain

# Outcomes to put a price on: each action when it succeeds, each when it fails, and then a usual bid
# with bags for the bidder, with bags for the leading rival, and with that rival set.
_ACTION = np.concatenate([np.arange(BID_ACTIONS)] * 2 + [[LOOK] * 4])[:, None]
_FAILS = (np.arange(len(_ACTION))[:, None] >= BID_ACTIONS) & (_ACTION != LOOK)
_BIDS_NIL = (_ACTION == NIL) | (_ACTION == BLIND_NIL)
_SHARE = np.where(_ACTION == LOOK, USUAL_BID, ACTION_SHARE[_ACTION])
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
    return _inputs(sim, believed=sim.share)


def wary_bid_inputs(sim: Simulator) -> BidInputs:
    """The inputs for a bid, with no trust in a rival's high bid while the cards are face down.

    High bids suggest that an unseen hand is weak, so a rival could bait a Blind Nil with one.
    Here the rivals' numbers still count toward the score, but say no more of such a hand than
    usual. Training does without this, or the network would learn to read them from the score.
    """
    doubted = (AROUND % sim.sides != sim.bids_made % sim.sides) & sim.face_down()
    return _inputs(sim, believed=np.where(doubted, np.minimum(sim.share, USUAL_BID), sim.share))


def _inputs(sim: Simulator, believed: Array) -> BidInputs:
    worth = outcome_worth(sim)
    gain = worth - worth[LOOK]
    return BidInputs(
        suits=encoded(bid_suit_features(sim), (4, len(sim))),
        table=encoded(bid_table_features(replace(sim, share=believed), worth), (len(sim),)),
        if_made=gain[:BID_ACTIONS].T,
        if_missed=gain[BID_ACTIONS : 2 * BID_ACTIONS].T,
        legal=sim.legal_bids().T,
    )


def bid_inputs_holding(sim: Simulator, hands: Array) -> BidInputs:
    """The inputs for the one auction of ``sim``, with each of ``hands`` in the bidder's seat."""
    same, auction = np.zeros(len(hands), np.intp), bid_inputs(sim)
    bidders = sim.take(same)
    bidders.held[sim.bids_made] = hands
    return BidInputs(
        suits=encoded(bid_suit_features(bidders), (4, len(hands))),
        table=auction.table[same],
        if_made=auction.if_made[same],
        if_missed=auction.if_missed[same],
        legal=bidders.legal_bids().T,
    )


def bid_suit_features(sim: Simulator) -> Features:
    own, deck = lanes(sim.held[sim.bids_made] * ~sim.face_down()), lanes(sim.live)
    return {
        **suit_shape(own, deck & ~own, top=5, bottom=4, reach=7),
        "length_in_the_deck": Gauge(count(deck) - _SHORTEST_SUIT, steps=5),
        "is_spades": Gauge(np.broadcast_to(IS_SPADES, own.shape)),
    }


def bid_table_features(sim: Simulator, worth: Array) -> Features:
    """The features of the auction and the score.

    A first bidder is not told whether the bid binds, so it bids what the hand is worth.
    """
    seat, rules, face_down = sim.bids_made, sim.rules, sim.face_down()
    others = (seat + AROUND[1:, 0]) % 4
    sides = (seat + AROUND[: sim.sides, 0]) % sim.sides
    exchange = face_down * rules.exchange + sim.blind.any(axis=0) * rules.exchange
    return {
        "bids_made": Gauge(np.full(len(sim), seat), steps=3),
        "bid_by_other": Gauge(sim.share[others], steps=7),
        "nil_by_other": Gauge(sim.nil[others]),
        "blind_by_other": Gauge(sim.blind[others]),
        "tricks_bid": Gauge(sim.share.sum(axis=0) - USUAL_BID, steps=9),
        "face_down": Gauge(face_down),
        "blind_exchange": Gauge(exchange, steps=3),
        "names_total": Gauge(sim.names_total()),
        "nil_tricks_wasted": Gauge(rules.nil_tricks_count == 0),
        "has_min_contract": Gauge(rules.min_contract > 0),
        "suicide": Gauge(rules.suicide > 0),
        "bids_count_trumps": Gauge(rules.bids_count_trumps > 0),
        "nil_exchange": Gauge(rules.nil_exchange, steps=3),
        "bags_cost_at_once": Gauge(rules.bag_points < 0),
        "miss_is_cheap": Gauge(rules.miss_costs_the_bid == 0),
        "miss_costs_the_shortfall": Gauge(rules.miss_costs_the_shortfall > 0),
        "outcome_gains": softened(worth - worth[LOOK]),
        "usual_worth": softened(worth[LOOK] * _STANDING_SCALE),
        "win_chances": prospects(rules, sim.standing).win_chance[sides],
    }


def outcome_worth(sim: Simulator) -> Array:
    """The worth of each ``[outcome, hand]``, if the others bid as usual and make their bids."""
    seat, rules, side = sim.bids_made, sim.rules, sim.bids_made % sim.sides

    def in_each_outcome(by_seat: Array, own: Array) -> Array:
        values = np.repeat(by_seat[:, None], len(_ACTION), axis=1)
        values[seat] = own
        return values

    own_price = np.where(_ACTION == NIL, rules.nil, rules.blind_nil * _BIDS_NIL)
    nil_points = in_each_outcome(sim.nil_prices(), np.where(_FAILS, -own_price, own_price))
    share = in_each_outcome(np.where(seat > AROUND, sim.share, USUAL_BID), _SHARE)
    nil = in_each_outcome(sim.nil, _BIDS_NIL)
    if seat < 2:  # under Suicide, a number forces partner's nil
        share[seat + 2] *= _BIDS_NIL | (rules.suicide == 0)

    each_side = AROUND[: sim.sides]
    leading_rival = np.where(each_side == side, -np.inf, sim.standing.score).argmax(axis=0)
    spare = (each_side == leading_rival)[:, None] * _THEIR_SPARE
    spare[side] = _OUR_SPARE
    after = scored(
        rules,
        sim.standing,
        contracts=contracts_of(rules, share, nil, sim.blind_six[:, None], sim.sides),
        spare=spare,
        wasted=np.zeros(1),
        nils=by_side(nil_points, sim.sides),
    )
    worth: Array = prospects(rules, after).worth[side].astype(np.float32)
    return worth
