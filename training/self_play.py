"""Plays a round of hands, and works out what there is to learn from them."""

from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.critic import (
    CriticInputs,
    critic_inputs,
    predicted_worth,
    worth_at_the_lead,
)
from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.playout import next_bid, play_on, reach_first_lead
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.scores import by_side
from spades_desktop.bots.neural.simulator import AROUND, Simulator
from spades_desktop.bots.neural.stakes import counted_sides
from training.batches import joined
from training.experience import Bids, Comparisons, Experience, Positions
from training.other_bids import judge_bids
from training.other_cards import OtherLine, Recorder
from training.policy_mix import Guests, PolicyMix, VariedBidding

_LEADS_VALUED = 11  # after these it is as quick to play the hand out
# By trick: for how many another card is followed, its own included. More is slower and noisier,
# but leans less on the critic, which misses the small cards that decide an ending.
_HORIZONS = 1, 1, 1, 1, 2, 2, 2, 2, 5, 4, 3, 2, 1
_LAMBDA = 0.65  # the share of the critic's target that comes from beyond the next lead
_SCALE_OF_STAKES, _LEAST_SCALE, _MOST_SCALE = 0.15, 15, 150


class _Lead(NamedTuple):
    seat: Array
    taken: Array  # [seat]
    inputs: CriticInputs
    worth: Array  # [side]


def play_round(
    sim: Simulator, learner: Network, guests: Guests, judged_bids: float, rng: np.random.Generator
) -> Experience:
    """Play the hands of ``sim`` to their end. ``judged_bids`` is the share to learn from."""
    bids = _bid(sim, VariedBidding(learner, guests, rng), judged_bids, rng)
    # Without a scale, by side, last hands would drown the rest.
    at_stake = np.ptp(sim.trick_worth, axis=2).sum(axis=1) + np.abs(sim.nil_worth).sum(axis=1)
    scale = np.clip(at_stake * _SCALE_OF_STAKES, _LEAST_SCALE, _MOST_SCALE)

    recorder, leads = Recorder(learner, guests, rng), []
    reach_first_lead(sim, recorder)
    for trick in range(_LEADS_VALUED):
        inputs = critic_inputs(sim, guests.seats)
        worth = predicted_worth(learner, inputs, sim.turn)
        leads.append(_Lead(sim.turn, sim.taken.copy(), inputs, worth))
        play_on(sim, recorder, until=4 * (trick + 1))
    result = _result(sim, recorder)

    comparisons = []
    for line in recorder.other_lines:
        gain = _gain(line, recorder.take(line.rows), leads, result)
        at = line.seat % sim.sides, np.arange(len(line.rows))
        comparisons.append(Comparisons(line.inputs, (gain / scale[:, line.rows])[at]))
    positions = _positions(sim, leads, result, scale)
    return Experience(joined(comparisons), positions, bids, joined(recorder.holders))


def _bid(sim: Simulator, mix: PolicyMix, judged_share: float, rng: np.random.Generator) -> Bids:
    bids = []
    for _ in range(4):
        has_a_choice = sim.legal_bids().sum(axis=0) > 1
        if len(rows := np.flatnonzero(has_a_choice & (rng.random(len(sim)) < judged_share))):
            bids += judge_bids(sim.take(rows), mix.take(rows), rng)
        sim.bid(next_bid(sim, mix))
    return joined(bids)


def _result(sim: Simulator, mix: PolicyMix) -> Array:
    play_on(sim, mix)
    return prospects(sim.rules, sim.outcome()).worth.astype(np.float32)


def _gain(line: OtherLine, mix: PolicyMix, leads: list[_Lead], result: Array) -> Array:
    """``[side, hand]``: the line's worth over that of the line played, at the same moment."""
    trick = line.trick + _HORIZONS[line.trick]
    if trick >= len(leads):
        return np.asarray(_result(line.sim, mix) - result[:, line.rows])
    play_on(line.sim, mix, until=4 * trick)
    worth = worth_at_the_lead(mix.network, line.sim, mix.guests.seats)
    return np.asarray(worth - leads[trick].worth[:, line.rows])


def _positions(finished: Simulator, leads: list[_Lead], result: Array, scale: Array) -> Positions:
    """The critic's targets, working back from the result."""
    positions, later, each = [], result, np.arange(len(finished))
    for seat, taken, inputs, worth in reversed(leads):
        sides = (seat + AROUND[: counted_sides(finished.sides)]) % finished.sides
        more_tricks = by_side(finished.taken - taken, finished.sides)
        positions.append(
            Positions(
                inputs,
                worth=later[sides, each].T,
                scale=scale[sides, each].T,
                more_tricks=more_tricks[sides, each].T.astype(int),
                nils_fail=(finished.taken[(seat + AROUND) % 4, each] > 0).T,
            )
        )
        later = worth + _LAMBDA * (later - worth)
    return joined(positions)
