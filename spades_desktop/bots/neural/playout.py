"""Moves simulated hands on, with a player in every seat that sees only its own cards."""

import numpy as np

from spades_desktop.bots.neural.bid_features import bid_inputs
from spades_desktop.bots.neural.features import CardInputs, card_inputs, count
from spades_desktop.bots.neural.masks import WEAKEST, Array, lanes, run_tops, strongest
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.simulator import CARDS_IN_A_DEAL, LOOK, Simulator


class Player:
    """Makes the network's first choice."""

    def __init__(self, network: Network) -> None:
        self.network = network

    def bids(self, sim: Simulator, rows: Array) -> Array:
        """The bidder's action in each of the hands ``rows``."""
        values = self.network.bid_values(bid_inputs(sim.take(rows)))
        return np.asarray(self.network.array(values).argmax(axis=1))

    def cards(self, sim: Simulator, rows: Array, seat: Array, allowed: Array) -> Array:
        """A card to play or pass in each of the hands ``rows``."""
        inputs = card_inputs(sim, rows, seat, allowed)
        logits = self.network.array(self.network.card_logits(inputs))
        return chosen_cards(inputs, logits.argmax(axis=1))


def chosen_cards(inputs: CardInputs, slots: Array) -> Array:
    choices = inputs.choices
    cards: Array = choices.card[choices.slot == slots[choices.decision]]
    return cards


def next_bid(sim: Simulator, player: Player) -> Array:
    """The bidder's bid in every hand, after a look at the cards where it wants one."""
    action = np.full(len(sim), LOOK)
    if len(rows := np.flatnonzero(sim.face_down())):
        action[rows] = player.bids(sim, rows)
    if len(rows := np.flatnonzero(action == LOOK)):
        sim.looked[sim.bids_made, rows] = True
        action[rows] = player.bids(sim, rows)
    return action


def finish_passing(sim: Simulator, player: Player, seat: int) -> None:
    while len(rows := np.flatnonzero(sim.cards_to_pass()[seat])):
        cards = player.cards(sim, rows, np.full(len(rows), seat), sim.held[seat, rows])
        sim.pass_cards(seat, rows, cards)


def reach_first_lead(sim: Simulator, player: Player) -> None:
    """Finish the bidding and the exchange."""
    while sim.bids_made < 4:
        sim.bid(next_bid(sim, player))
    for seat in range(4):
        finish_passing(sim, player, seat)
    sim.pick_up_passes()


def has_a_choice(sim: Simulator, legal: Array) -> Array:
    """Where the legal cards are not all touching."""
    tops = run_tops(lanes(legal), lanes(sim.live))
    several: Array = count(tops).sum(axis=0, dtype=np.uint8) > 1
    return several


def play_on(sim: Simulator, player: Player, until: int = CARDS_IN_A_DEAL) -> None:
    while sim.cards_played < until:
        legal = sim.legal_cards()
        # Where all the cards touch, lead the best of them or follow with the worst.
        card = strongest(legal) if sim.cards_played % 4 == 0 else _weakest(legal)
        if len(rows := np.flatnonzero(has_a_choice(sim, legal))):
            card[rows] = player.cards(sim, rows, sim.turn[rows], legal[rows])
        sim.play(card)


def _weakest(cards_of_one_suit: Array) -> Array:
    return WEAKEST.take(cards_of_one_suit.view(np.uint16)).view(np.uint64)
