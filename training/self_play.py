"""Plays a round of hands, and works out what there is to learn from them."""

import numpy as np

from spades_desktop.bots.neural.bid_features import bid_inputs
from spades_desktop.bots.neural.critic import worth_at_the_lead
from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.playout import next_bid, play_on, reach_first_lead
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.scores import by_side
from spades_desktop.bots.neural.simulator import AROUND, BLIND_NIL, LOOK, NIL, Simulator
from spades_desktop.bots.neural.stakes import counted_sides
from training.batches import joined, subset
from training.experience import Bids, Experience, Plays, Positions
from training.policy_mix import PolicyMix

_LAMBDA = 0.88
_CRITIC_SHARE = 0.5  # positions within a hand are much alike
_ANY_BID = 0.25  # how often the third number tried is any legal bid
_SCALE_OF_STAKES, _LEAST_SCALE, _MOST_SCALE = 0.15, 15, 150


def play_round(sim: Simulator, mix: PolicyMix, judged_bids: float) -> Experience:
    """Play the hands of ``sim`` to their end. ``judged_bids`` is the share to learn from."""
    bids = []
    for _ in range(4):
        has_a_choice = sim.legal_bids().sum(axis=0) > 1
        rows = np.flatnonzero(has_a_choice & (mix.rng.random(len(sim)) < judged_bids))
        if len(rows):
            bids += _judge_bids(sim.take(rows), mix, mix.guests[:, rows])
        sim.bid(next_bid(sim, mix))
    at_stake = np.ptp(sim.trick_worth, axis=2).sum(axis=1) + np.abs(sim.nil_worth).sum(axis=1)
    reach_first_lead(sim, mix)
    play_on(sim, mix)
    scale = np.clip(at_stake * _SCALE_OF_STAKES, _LEAST_SCALE, _MOST_SCALE)
    return Experience(*_targets(sim, mix, scale), joined(bids), joined(mix.holders))


def _targets(sim: Simulator, mix: PolicyMix, scale: Array) -> tuple[Plays, Positions]:
    """Work back from the result. Without ``scale``, by side, last hands would drown the rest."""
    plays, positions = [], []
    returns = prospects(sim.rules, sim.outcome()).worth.astype(np.float32)
    for rows, seat, taken, position, worth, played in reversed(mix.decisions):
        sides, each = (seat + AROUND[: counted_sides(sim.sides)]) % sim.sides, np.arange(len(rows))
        surprise = returns[:, rows] - worth
        if played:
            advantage = surprise[sides[0], each] / scale[sides[0], rows]
            plays.append(played._replace(advantage=advantage))
        targets = Positions(
            position,
            worth=returns[sides, rows].T,
            scale=scale[sides, rows].T,
            more_tricks=by_side(sim.taken[:, rows] - taken, sim.sides)[sides, each].T.astype(int),
            nils_fail=(sim.taken[(seat + AROUND) % 4, rows] > 0).T,
        )
        positions.append(subset(targets, mix.rng.random(len(rows)) < _CRITIC_SHARE))
        returns[:, rows] = worth + _LAMBDA * surprise
    return joined(plays), joined(positions)


def _judge_bids(sim: Simulator, mix: PolicyMix, guests: Array) -> list[Bids]:
    """Try several bids on the same deal, and let the critic value each at the first lead."""
    seat, network, rng = sim.bids_made, mix.network, mix.rng
    guests = guests.copy()
    guests[seat] = False
    closed = np.flatnonzero(sim.face_down())
    unlooked = sim.take(closed)
    sim.looked[seat] = True
    face_up = bid_inputs(sim)
    values = network.array(network.bid_values(face_up))
    numbers = np.argsort(-values[:, :NIL], axis=1)[:, :3]
    any_bid = (rng.random(values.shape) * face_up.legal).argmax(axis=1)
    best = values.argmax(axis=1)
    wild = np.where(rng.random(len(sim)) < _ANY_BID, any_bid, numbers[:, 2])
    actions = np.column_stack([numbers[:, :2], wild, np.full(len(sim), NIL)])
    legal = np.take_along_axis(face_up.legal, actions, axis=1)
    actions = np.where(legal, actions, best[:, None])

    sim.judge_first_bid_as_binding()
    rows = np.repeat(np.arange(len(sim)), actions.shape[1])
    worth = _worth_of(sim.take(rows), actions.ravel(), mix, guests[:, rows])
    worth = worth.reshape(actions.shape)
    judged = [Bids(face_up, actions, worth)]
    if len(closed):
        face_down = bid_inputs(unlooked)
        blind = _worth_of(unlooked, np.full(len(closed), BLIND_NIL), mix, guests[:, closed])
        looking = worth[closed, (actions[closed] == best[closed, None]).argmax(axis=1)]
        pair = np.tile([LOOK, BLIND_NIL, LOOK, LOOK], (len(closed), 1))
        judged.append(Bids(face_down, pair, np.column_stack([looking, blind, looking, looking])))
    return judged


def _worth_of(sim: Simulator, actions: Array, mix: PolicyMix, guests: Array) -> Array:
    side = sim.bids_made % sim.sides
    sim.bid(actions)
    reach_first_lead(sim, PolicyMix(mix.network, mix.guest, guests, mix.rng, exploring=False))
    worth: Array = worth_at_the_lead(mix.network, sim, guests)[side]
    return worth
