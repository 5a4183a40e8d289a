"""Plays simulated hands, with the network in every seat seeing only that seat's cards."""

from math import ceil

import numpy as np

from spades_desktop.bots.neural.bid_features import wary_bid_inputs
from spades_desktop.bots.neural.card_features import card_inputs
from spades_desktop.bots.neural.masks import Array, count, lanes, run_tops, strongest, weakest
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.simulator import CARDS_IN_A_DEAL, LOOK, Simulator

_EVERY_SEAT = np.arange(4)
_CARDS_AT_ONCE = 2400  # the most that the network weighs in one call, to bound its memory


class Policy:
    """Gives every seat the network's first choice. Training overrides it to explore."""

    def __init__(self, network: Network) -> None:
        self.network = network

    def bids(self, sim: Simulator, rows: Array) -> Array:
        """The bidder's action in each of the hands ``rows``."""
        values = self.network.bid_values(wary_bid_inputs(sim.take(rows)))
        return np.asarray(self.network.array(values).argmax(axis=1))

    def cards(self, sim: Simulator, rows: Array, seat: Array, allowed: Array) -> Array:
        """A card to play or pass in each of the hands ``rows``."""
        parts = in_parts(allowed)
        chosen = [self._first_choices(sim, rows[part], seat[part], allowed[part]) for part in parts]
        return np.concatenate(chosen)

    def _first_choices(self, sim: Simulator, rows: Array, seat: Array, allowed: Array) -> Array:
        inputs = card_inputs(sim, rows, seat, allowed)
        logits = self.network.array(self.network.card_logits(inputs))
        return inputs.choices.cards_in(logits.argmax(axis=1))


def in_parts(allowed: Array) -> list[Array]:
    """Splits the decisions' indexes into batches that are small enough for the network."""
    parts = ceil(count(allowed).sum() / _CARDS_AT_ONCE)
    return np.array_split(np.arange(len(allowed)), parts) if parts else []


def next_bid(sim: Simulator, policy: Policy) -> Array:
    """The bidder's bid in every hand, after a look at the cards where it wants one."""
    action = np.full(len(sim), LOOK)
    if len(rows := np.flatnonzero(sim.face_down())):
        action[rows] = policy.bids(sim, rows)
    if len(rows := np.flatnonzero(action == LOOK)):
        sim.looked[sim.bids_made, rows] = True
        action[rows] = policy.bids(sim, rows)
    return action


def finish_passing(sim: Simulator, policy: Policy, seats: Array = _EVERY_SEAT) -> None:
    """Has each of ``seats`` choose the cards that it must pass, one card at a time."""
    while (owed := sim.cards_to_pass()[seats]).any():
        which, rows = np.nonzero(owed)
        seat = seats[which]
        sim.pass_cards(seat, rows, policy.cards(sim, rows, seat, sim.held[seat, rows]))


def reach_first_lead(sim: Simulator, policy: Policy) -> None:
    """Finish the bidding and the exchange."""
    while sim.bids_made < 4:
        sim.bid(next_bid(sim, policy))
    finish_passing(sim, policy)
    sim.pick_up_passes()


def has_a_choice(sim: Simulator, legal: Array) -> Array:
    """For each hand, whether its legal cards differ, rather than all touching."""
    tops = run_tops(lanes(legal), lanes(sim.live))
    several: Array = count(tops).sum(axis=0, dtype=np.uint8) > 1
    return several


def play_on(sim: Simulator, policy: Policy, until: int = CARDS_IN_A_DEAL) -> None:
    while sim.cards_played < until:
        legal = sim.legal_cards()
        # Where all the cards touch, lead the best of them or follow with the worst.
        card = strongest(legal) if sim.cards_played % 4 == 0 else weakest(legal)
        if len(rows := np.flatnonzero(has_a_choice(sim, legal))):
            card[rows] = policy.cards(sim, rows, sim.turn[rows], legal[rows])
        sim.play(card)
