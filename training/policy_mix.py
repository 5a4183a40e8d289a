"""Who moves in self-play: the learner, and in some seats a guest who plays more like a person."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from spades_desktop.bots.neural.bid_features import bid_inputs
from spades_desktop.bots.neural.card_features import CardInputs, card_inputs
from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.network import RULED_OUT, Network
from spades_desktop.bots.neural.playout import Policy
from spades_desktop.bots.neural.simulator import BLIND_NIL, CARDS_IN_A_DEAL, NIL, Simulator
from training.batches import subset

_BID_TEMPERATURE, _WILD_BID_TEMPERATURE, _WILD_BIDS = 3.0, 30.0, 0.04
# Blind Nil has to be practised before it can be worth bidding.
_FORCED_BLIND_NILS, _FORCED_BLIND_NILS_WITH_AN_EXCHANGE = 0.003, 0.08

_MISBIDS, _TRICKS_MISBID = 0.1, (-2, -1, -1, 1, 1, 2, 3, 4)
_GUEST_TEMPERATURE, _CARELESS_TEMPERATURE, _CARELESS_GUESTS = 0.6, 1.5, 0.15


@dataclass(frozen=True)
class Guests:
    network: Network
    seats: Array  # [seat, hand] whether a guest sits there
    temperature: Array  # [seat, hand]
    luck: Array  # [card, hand] drawn ahead, so that two lines of one hand get the same whims

    @staticmethod
    def seated(network: Network, seats: Array, rng: np.random.Generator) -> Guests:
        careless = rng.random(seats.shape) < _CARELESS_GUESTS
        temperature = np.where(careless, _CARELESS_TEMPERATURE, _GUEST_TEMPERATURE)
        return Guests(network, seats, temperature, rng.random((CARDS_IN_A_DEAL, seats.shape[1])))

    def take(self, rows: Array) -> Guests:
        seats, temperature, luck = (
            self.seats[:, rows],
            self.temperature[:, rows],
            self.luck[:, rows],
        )
        return replace(self, seats=seats, temperature=temperature, luck=luck)


class PolicyMix(Policy):
    def __init__(self, learner: Network, guests: Guests) -> None:
        super().__init__(learner)
        self.guests = guests

    def take(self, rows: Array) -> PolicyMix:
        return PolicyMix(self.network, self.guests.take(rows))

    def bids(self, sim: Simulator, rows: Array) -> Array:
        return np.asarray(self.bid_values(sim, rows).argmax(axis=1))

    def bid_values(self, sim: Simulator, rows: Array) -> Array:
        inputs, is_guest = bid_inputs(sim.take(rows)), self.guests.seats[sim.bids_made, rows]
        values = np.empty(inputs.legal.shape)
        for network, own in ((self.network, ~is_guest), (self.guests.network, is_guest)):
            if own.any():
                values[own] = network.array(network.bid_values(subset(inputs, own)))
        return np.where(inputs.legal, values, -np.inf)

    def cards(self, sim: Simulator, rows: Array, seat: Array, allowed: Array) -> Array:
        cards, is_guest = np.zeros_like(allowed), self.guests.seats[seat, rows]
        for own, choose in ((~is_guest, self.learners_slots), (is_guest, self._guests_slots)):
            if own.any():
                inputs = card_inputs(sim, rows[own], seat[own], allowed[own])
                cards[own] = inputs.choices.cards_in(choose(sim, rows[own], seat[own], inputs))
        return cards

    def learners_slots(self, sim: Simulator, rows: Array, seat: Array, inputs: CardInputs) -> Array:
        return np.asarray(self.network.array(self.network.card_logits(inputs)).argmax(axis=1))

    def _guests_slots(self, sim: Simulator, rows: Array, seat: Array, inputs: CardInputs) -> Array:
        guests = self.guests
        logits = guests.network.array(guests.network.card_logits(inputs))
        gaps = logits.max(axis=1, keepdims=True) - logits
        odds = np.exp(-gaps / guests.temperature[seat, rows, None])
        return drawn(odds, guests.luck[sim.cards_played, rows])


class VariedBidding(PolicyMix):
    """Every seat tries other bids now and then, so that the play meets all kinds of auction."""

    def __init__(self, learner: Network, guests: Guests, rng: np.random.Generator) -> None:
        super().__init__(learner, guests)
        self._rng = rng

    def bids(self, sim: Simulator, rows: Array) -> Array:
        values, rng = self.bid_values(sim, rows), self._rng
        wild = rng.random((len(rows), 1)) < _WILD_BIDS
        temperature = np.where(wild, _WILD_BID_TEMPERATURE, _BID_TEMPERATURE)
        values += temperature * rng.gumbel(size=values.shape)
        forced = np.where(
            sim.rules.exchange[rows], _FORCED_BLIND_NILS_WITH_AN_EXCHANGE, _FORCED_BLIND_NILS
        )
        values[rng.random(len(rows)) < forced, BLIND_NIL] -= RULED_OUT
        actions, is_guest = values.argmax(axis=1), self.guests.seats[sim.bids_made, rows]
        return np.where(is_guest, self._misbid(actions, np.isfinite(values)), actions)

    def _misbid(self, actions: Array, legal: Array) -> Array:
        """The actions, with some of the numbers made too high or too low."""
        wrong = np.clip(actions + self._rng.choice(_TRICKS_MISBID, len(actions)), 0, NIL - 1)
        errs = (actions < NIL) & (self._rng.random(len(actions)) < _MISBIDS)
        return np.where(errs & legal[np.arange(len(actions)), wrong], wrong, actions)


def drawn(odds: Array, luck: Array) -> Array:
    """A column of each row, by its odds. ``luck`` is uniform between 0 and 1."""
    cumulative = odds.cumsum(axis=1)
    return np.asarray((cumulative <= luck[:, None] * cumulative[:, -1:]).sum(axis=1))
