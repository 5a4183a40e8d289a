"""Tries several bids on one deal, and lets the critic value each at the first lead."""

import numpy as np

from spades_desktop.bots.neural.bid_features import bid_inputs
from spades_desktop.bots.neural.critic import worth_at_the_lead
from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.playout import reach_first_lead
from spades_desktop.bots.neural.simulator import BLIND_NIL, LOOK, NIL, Simulator
from training.experience import Bids
from training.policy_mix import PolicyMix

_ANY_BID = 0.25  # how often the third number tried is any legal bid


def judge_bids(sim: Simulator, mix: PolicyMix, rng: np.random.Generator) -> list[Bids]:
    """Tries other bids, and gives how each fared. It uses up ``sim`` and ``mix``: pass copies."""
    seat, network = sim.bids_made, mix.network
    mix.guests.seats[seat] = False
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
    each = np.arange(len(sim))[:, None]
    distinct, branch = np.unique(each * LOOK + actions, return_inverse=True)
    rows, action = np.divmod(distinct, LOOK)
    worth = _worth_of(sim.take(rows), action, mix.take(rows))[branch]
    judged = [Bids(face_up, actions, worth)]
    if len(closed):
        face_down = bid_inputs(unlooked)
        blind = _worth_of(unlooked, np.full(len(closed), BLIND_NIL), mix.take(closed))
        looking = worth[closed, (actions[closed] == best[closed, None]).argmax(axis=1)]
        pair = np.tile([LOOK, BLIND_NIL, LOOK, LOOK], (len(closed), 1))
        judged.append(Bids(face_down, pair, np.column_stack([looking, blind, looking, looking])))
    return judged


def _worth_of(sim: Simulator, actions: Array, mix: PolicyMix) -> Array:
    side = sim.bids_made % sim.sides
    sim.bid(actions)
    reach_first_lead(sim, mix)
    worth: Array = worth_at_the_lead(mix.network, sim, mix.guests.seats)[side]
    return worth
