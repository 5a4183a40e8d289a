"""The deals on which an analysis tries its moves."""

import numpy as np

from spades_desktop.bots.neural.beliefs import likely_deals
from spades_desktop.bots.neural.masks import Array, card_bits
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.playout import Policy, next_bid
from spades_desktop.bots.neural.positions import at_the_deal, from_view
from spades_desktop.engine import HAND_SIZE, SEATS, View

_DRAWS_A_BLIND_DEAL = 8


def deals_for(network: Network, seen: View, count: int, rng: np.random.Generator) -> Array:
    """The cards held, ``[seat, deal]``, also for a seat that has not seen its own."""
    if seen.hand is None:
        return _face_down(network, seen, count, rng)
    # A player must not be faulted for missing what a weak opponent's card seemed to say.
    return likely_deals(network, seen, count, rng, card_by_card=False)


def _face_down(network: Network, seen: View, count: int, rng: np.random.Generator) -> Array:
    """Of many whole deals, those on which the network bids most as the others did."""
    deck = np.array(list(card_bits(seen.rules.deck).values()), np.uint64)
    shuffled = rng.permuted(np.tile(deck, (count * _DRAWS_A_BLIND_DEAL, 1)), axis=1)
    held = shuffled.reshape(-1, len(SEATS), HAND_SIZE).sum(axis=2).T.copy()
    actual, sim = from_view(seen), at_the_deal([seen], held[:, :1]).take(np.zeros(len(held.T), int))
    sim.held = held
    while sim.bids_made < actual.bids_made:
        sim.bid(next_bid(sim, Policy(network)))
    misfit = (abs(sim.share - actual.share) + (sim.nil ^ actual.nil)) * ~actual.blind
    closest: Array = held[:, misfit.sum(axis=0).argsort(kind="stable")[:count]]
    return closest
