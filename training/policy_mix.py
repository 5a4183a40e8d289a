"""Who moves in self-play: the learner, and in some seats a guest who plays more like a person."""

from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.bid_features import bid_inputs
from spades_desktop.bots.neural.card_features import card_inputs
from spades_desktop.bots.neural.critic import CriticInputs, critic_inputs, predicted_worth
from spades_desktop.bots.neural.masks import LANE, Array, lanes
from spades_desktop.bots.neural.network import RULED_OUT, Network
from spades_desktop.bots.neural.playout import Policy
from spades_desktop.bots.neural.simulator import AROUND, BLIND_NIL, NIL, Simulator
from training.batches import subset
from training.experience import NOBODY, Holders, Plays

_BELIEF_SHARE = 0.1  # of the decisions
_BID_TEMPERATURE, _WILD_BID_TEMPERATURE, _WILD_BIDS = 4.0, 30.0, 0.04
# Blind Nil has to be practised before it can be worth bidding.
_FORCED_BLIND_NILS, _FORCED_BLIND_NILS_WITH_AN_EXCHANGE = 0.003, 0.08

_MISBIDS, _TRICKS_MISBID = 0.1, (-2, -1, -1, 1, 1, 2, 3, 4)
_GUEST_TEMPERATURE, _CARELESS_TEMPERATURE, _CARELESS_GUESTS = 0.6, 1.5, 0.15


class Decisions(NamedTuple):
    """Cards chosen at one moment, in many hands."""

    rows: Array
    seat: Array
    taken: Array  # [seat]
    position: CriticInputs
    worth: Array  # [side]
    plays: Plays | None  # a guest's are not learnt from


class PolicyMix(Policy):
    """While ``exploring``, all seats try other moves now and then, and their cards are noted."""

    def __init__(
        self,
        learner: Network,
        guest: Network,
        guests: Array,
        rng: np.random.Generator,
        exploring: bool = True,
    ) -> None:
        super().__init__(learner)
        self.guest, self.guests, self.rng, self.exploring = guest, guests, rng, exploring
        careless = rng.random(guests.shape) < _CARELESS_GUESTS
        self._temperature = np.where(careless, _CARELESS_TEMPERATURE, _GUEST_TEMPERATURE)
        self.decisions: list[Decisions] = []
        self.holders: list[Holders] = []

    def bids(self, sim: Simulator, rows: Array) -> Array:
        inputs, is_guest = bid_inputs(sim.take(rows)), self.guests[sim.bids_made, rows]
        values = np.empty(inputs.legal.shape)
        for network, own in ((self.network, ~is_guest), (self.guest, is_guest)):
            if own.any():
                values[own] = network.array(network.bid_values(subset(inputs, own)))
        if not self.exploring:
            return values.argmax(axis=1)
        wild = self.rng.random((len(rows), 1)) < _WILD_BIDS
        temperature = np.where(wild, _WILD_BID_TEMPERATURE, _BID_TEMPERATURE)
        values += temperature * self.rng.gumbel(size=values.shape)
        forced = np.where(
            sim.rules.exchange[rows], _FORCED_BLIND_NILS_WITH_AN_EXCHANGE, _FORCED_BLIND_NILS
        )
        values[self.rng.random(len(rows)) < forced, BLIND_NIL] -= RULED_OUT
        actions = np.where(inputs.legal, values, -np.inf).argmax(axis=1)
        return np.where(is_guest, self._misbid(actions, inputs.legal), actions)

    def _misbid(self, actions: Array, legal: Array) -> Array:
        """Some of the numbers, too high or too low."""
        wrong = np.clip(actions + self.rng.choice(_TRICKS_MISBID, len(actions)), 0, NIL - 1)
        errs = (actions < NIL) & (self.rng.random(len(actions)) < _MISBIDS)
        return np.where(errs & legal[np.arange(len(actions)), wrong], wrong, actions)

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
            temperature = self.guest.exact(self._temperature[seat, rows, None])
            logits = self.guest.card_logits(inputs) / temperature
        log_chances = self.network.array(logits.log_softmax(dim=1))
        cumulative = np.exp(log_chances).cumsum(axis=1)
        slot = (cumulative < self.rng.random((len(rows), 1)) * cumulative[:, -1:]).sum(axis=1)

        position = critic_inputs(sim, rows, seat, inputs.table, self.guests)
        worth = predicted_worth(self.network, position, seat)
        log_chance = log_chances[np.arange(len(rows)), slot]
        plays = Plays(inputs, slot, log_chance, np.zeros_like(log_chance)) if learns else None
        self.decisions.append(Decisions(rows, seat, sim.taken[:, rows], position, worth, plays))
        if learns and not sim.passing:
            some = self.rng.random(len(rows)) < _BELIEF_SHARE
            holder = _holders(sim.held[(seat[some] + AROUND[1:]) % 4, rows[some]])
            self.holders.append(Holders(inputs.suits[:, some], inputs.table[some], holder))
        return inputs.choices.cards_in(slot)


def _holders(held: Array) -> Array:
    holds = (lanes(held)[..., None] >> np.arange(LANE, dtype=np.uint16) & 1).astype(np.int8)
    holder = holds[0] + 2 * holds[1] + 3 * holds[2] + NOBODY
    return np.take_along_axis(holder, np.argsort(holder == NOBODY, kind="stable"), axis=-1)
