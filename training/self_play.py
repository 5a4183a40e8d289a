"""Plays a round of hands, and works out what there is to learn from them."""

from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.bid_features import BidInputs, bid_inputs
from spades_desktop.bots.neural.card_features import CardInputs, card_inputs
from spades_desktop.bots.neural.critic import (
    CriticInputs,
    critic_inputs,
    predict,
    worth_to_the_leader,
)
from spades_desktop.bots.neural.masks import LANE, Array, lanes
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.playout import (
    Policy,
    next_bid,
    play_on,
    reach_first_lead,
)
from spades_desktop.bots.neural.scores import prospects
from spades_desktop.bots.neural.simulator import AROUND, BLIND_NIL, LOOK, NIL, Simulator
from training.batches import joined, subset

NOBODY = -1

_LAMBDA = 0.88
_BELIEF_SHARE = 0.1
_CRITIC_SHARE = 0.5  # positions within a hand are much alike
_BID_TEMPERATURE, _WILD_BID_TEMPERATURE, _WILD_BIDS = 4.0, 30.0, 0.04
_GUEST_TEMPERATURE = 0.6


class Plays(NamedTuple):
    inputs: CardInputs
    slot: Array
    log_chance: Array
    advantage: Array


class Positions(NamedTuple):
    inputs: CriticInputs
    worth: Array
    scale: Array
    more_tricks: Array
    nils_fail: Array


class Bids(NamedTuple):
    inputs: BidInputs
    actions: Array  # [hand, branch]: the network's best number or a look, then its rivals
    worth: Array  # [hand, branch]


class Holders(NamedTuple):
    suits: Array
    table: Array
    holder: Array  # [suit, decision, unseen card from the top]: 0 to 2, or NOBODY


class Experience(NamedTuple):
    plays: Plays
    positions: Positions
    bids: Bids
    holders: Holders


class _Decisions(NamedTuple):
    rows: Array
    seat: Array
    taken: Array
    position: CriticInputs
    worth: Array
    plays: Plays | None


class PolicyMix(Policy):
    """The learner, with guests in some seats. Both try other moves now and then."""

    def __init__(
        self, learner: Network, guest: Network, guests: Array, rng: np.random.Generator
    ) -> None:
        super().__init__(learner)
        self.guest, self.guests, self.rng = guest, guests, rng
        self.exploring = True
        self.decisions: list[_Decisions] = []
        self.holders: list[Holders] = []

    def bids(self, sim: Simulator, rows: Array) -> Array:
        inputs, is_guest = bid_inputs(sim.take(rows)), self.guests[sim.bids_made, rows]
        values = np.empty(inputs.legal.shape)
        for network, own in ((self.network, ~is_guest), (self.guest, is_guest)):
            if own.any():
                values[own] = network.array(network.bid_values(subset(inputs, own)))
        if self.exploring:
            wild = self.rng.random((len(rows), 1)) < _WILD_BIDS
            temperature = np.where(wild, _WILD_BID_TEMPERATURE, _BID_TEMPERATURE)
            values += temperature * self.rng.gumbel(size=values.shape)
            # Blind Nil has to be practised before it can be worth bidding.
            practice = np.where(sim.rules.exchange[rows] > 0, 0.08, 0.003)
            values[:, BLIND_NIL] += 1e3 * (self.rng.random(len(rows)) < practice)
        return values.argmax(axis=1)

    def cards(self, sim: Simulator, rows: Array, seat: Array, allowed: Array) -> Array:
        if not self.exploring:
            return super().cards(sim, rows, seat, allowed)
        cards, is_guest = np.zeros_like(allowed), self.guests[seat, rows]
        for own, learns in ((~is_guest, True), (is_guest, False)):
            if own.any():
                cards[own] = self._try_cards(sim, rows[own], seat[own], allowed[own], learns)
        return cards

    def _try_cards(
        self, sim: Simulator, rows: Array, seat: Array, allowed: Array, learns: bool
    ) -> Array:
        inputs = card_inputs(sim, rows, seat, allowed)
        if learns:
            logits = self.network.card_logits(inputs)
        else:
            logits = self.guest.card_logits(inputs) / _GUEST_TEMPERATURE
        log_chances = self.network.array(logits.log_softmax(dim=1))
        cumulative = np.exp(log_chances).cumsum(axis=1)
        slot = (cumulative < self.rng.random((len(rows), 1)) * cumulative[:, -1:]).sum(axis=1)
        position = critic_inputs(sim, rows, seat, inputs.table, self.guests)
        worth = self.network.array(predict(self.network, position).worth)
        plays = Plays(inputs, slot, log_chances[np.arange(len(rows)), slot], np.zeros_like(worth))
        taken = sim.taken[seat, rows] + sim.taken[seat ^ 2, rows]
        self.decisions.append(
            _Decisions(rows, seat, taken, position, worth, plays if learns else None)
        )
        if learns and not sim.passing:
            some = self.rng.random(len(rows)) < _BELIEF_SHARE
            holder = _holders(sim.held[(seat[some] + AROUND[1:]) & 3, rows[some]])
            self.holders.append(Holders(inputs.suits[:, some], inputs.table[some], holder))
        return inputs.choices.cards_in(slot)


def _holders(held: Array) -> Array:
    holds = (lanes(held)[..., None] >> np.arange(LANE, dtype=np.uint16) & 1).astype(np.int8)
    holder = holds[0] + 2 * holds[1] + 3 * holds[2] + NOBODY
    return np.take_along_axis(holder, np.argsort(holder == NOBODY, kind="stable"), axis=-1)


def play_round(sim: Simulator, mix: PolicyMix) -> Experience:
    """Play the hands of ``sim`` to their end."""
    bids = []
    judged_seat = mix.rng.integers(7, size=len(sim))  # in three hands of seven, nobody
    for seat in range(4):
        rows = np.flatnonzero(judged_seat == seat)
        bids += _judge_bids(sim.take(rows), mix, mix.guests[:, rows])
        sim.bid(next_bid(sim, mix))
    at_stake = np.ptp(sim.trick_worth, axis=0) + np.abs(sim.nil_worth).sum(axis=0)
    reach_first_lead(sim, mix)
    play_on(sim, mix)
    plays, positions = _targets(sim, mix, scale=np.clip(at_stake * 0.15, 15, 150))
    return Experience(plays, positions, joined(bids), joined(mix.holders))


def _targets(sim: Simulator, mix: PolicyMix, scale: Array) -> tuple[Plays, Positions]:
    """Work back from the result. Without ``scale``, last hands would drown the rest."""
    plays, positions = [], []
    returns = prospects(sim.rules, sim.outcome()).worth.astype(np.float32)
    for rows, seat, taken, position, worth, played in reversed(mix.decisions):
        sign = (1 - 2 * (seat & 1)).astype(np.float32)
        target = sign * returns[rows]
        returns[rows] = sign * (worth + _LAMBDA * (target - worth))
        if played:
            plays.append(played._replace(advantage=(target - worth) / scale[rows]))
        more_tricks = sim.taken[seat, rows] + sim.taken[seat ^ 2, rows] - taken
        nils_fail = (sim.taken[(seat + AROUND) & 3, rows] > 0).T
        target_position = Positions(
            position, target, scale[rows], more_tricks.astype(np.int64), nils_fail
        )
        positions.append(subset(target_position, mix.rng.random(len(rows)) < _CRITIC_SHARE))
    return joined(plays), joined(positions)


def _judge_bids(sim: Simulator, mix: PolicyMix, guests: Array) -> list[Bids]:
    """Try several bids on the same deal, and let the critic value each at the first lead."""
    seat, network, rng = sim.bids_made, mix.network, mix.rng
    guests = guests.copy()
    guests[seat] = False
    closed = np.flatnonzero(sim.face_down())
    face_down = bid_inputs(sim.take(closed))
    unlooked = sim.take(closed)
    sim.looked[seat] = True
    face_up = bid_inputs(sim)
    values = network.array(network.bid_values(face_up))
    numbers = np.argsort(-values[:, :NIL], axis=1)[:, :3]
    any_bid = (rng.random(values.shape) * face_up.legal).argmax(axis=1)
    best = values.argmax(axis=1)
    wild = np.where(rng.random(len(sim)) < 0.25, any_bid, numbers[:, 2])
    actions = np.column_stack([numbers[:, :2], wild, np.full(len(sim), NIL)])
    actions = np.where(np.take_along_axis(face_up.legal, actions, axis=1), actions, best[:, None])

    sim.judge_first_bid_as_binding()
    rows = np.repeat(np.arange(len(sim)), actions.shape[1])
    worth = _worth_of(sim.take(rows), actions.ravel(), mix, guests[:, rows])
    worth = worth.reshape(actions.shape)
    judged = [Bids(face_up, actions, worth)]
    if len(closed):
        blind = _worth_of(unlooked, np.full(len(closed), BLIND_NIL), mix, guests[:, closed])
        looking = worth[closed, (actions[closed] == best[closed, None]).argmax(axis=1)]
        pair = np.tile([LOOK, BLIND_NIL, LOOK, LOOK], (len(closed), 1))
        judged.append(Bids(face_down, pair, np.column_stack([looking, blind, looking, looking])))
    return judged


def _worth_of(sim: Simulator, actions: Array, mix: PolicyMix, guests: Array) -> Array:
    sign = -1 if sim.bids_made % 2 else 1
    others = PolicyMix(mix.network, mix.guest, guests, mix.rng)
    others.exploring = False
    sim.bid(actions)
    reach_first_lead(sim, others)
    return sign * worth_to_the_leader(mix.network, sim, guests)
