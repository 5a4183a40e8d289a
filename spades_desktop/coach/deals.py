"""The deals on which an analysis tries its moves."""

import numpy as np

from spades_desktop.bots.neural.beliefs import Reading, likely_deals
from spades_desktop.bots.neural.masks import Array, card_bits
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.playout import Policy, next_bid
from spades_desktop.bots.neural.positions import at_the_deal, from_view
from spades_desktop.engine import HAND_SIZE, SEATS, View

_DRAWS_A_BLIND_DEAL = 8
_ENDING = 9  # tricks played


def deals_for(network: Network, seen: View, count: int, rng: np.random.Generator) -> Array:
    """The cards held, ``[seat, deal]``, the seat's own too if they are face down."""
    if seen.hand is None:
        return _face_down(network, seen, count, rng)
    # Never every card: a player must not be faulted for missing what a weak opponent's seemed to
    # say. In the ending, weighing the bids as well would make rare layouts seem impossible.
    reading = Reading.BIDS if len(seen.tricks) < _ENDING else Reading.QUICK
    return likely_deals(network, seen, count, rng, reading)


def _face_down(network: Network, seen: View, count: int, rng: np.random.Generator) -> Array:
    """Deals for a seat that has not looked, on which the network bids as the others did."""
    deck = np.array(list(card_bits(seen.rules.deck).values()), np.uint64)
    shuffled = rng.permuted(np.tile(deck, (count * _DRAWS_A_BLIND_DEAL, 1)), axis=1)
    held = shuffled.reshape(-1, len(SEATS), HAND_SIZE).sum(axis=2).T.copy()
    actual, sim = from_view(seen), at_the_deal([seen], held[:, :1]).take(np.zeros(len(held.T), int))
    sim.held = held
    while sim.bids_made < actual.bids_made:
        sim.bid(next_bid(sim, Policy(network)))
    misfit = (abs(sim.share - actual.share) + (sim.nil ^ actual.nil)) * ~(
        actual.blind | actual.blind_six
    )
    closest: Array = held[:, misfit.sum(axis=0).argsort(kind="stable")[:count]]
    return closest
