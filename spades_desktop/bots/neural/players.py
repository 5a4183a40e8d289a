"""``hard`` and ``expert``."""

import numpy as np

from spades_desktop.bots.forecast import Forecast
from spades_desktop.bots.neural.beliefs import likely_deals
from spades_desktop.bots.neural.positions import place_of
from spades_desktop.bots.neural.ranking import ranked_moves
from spades_desktop.bots.neural.rollouts import played_out
from spades_desktop.bots.neural.search import searched_move
from spades_desktop.bots.neural.weights import shipped_network
from spades_desktop.engine import Bid, Move, Nil, View

_FORECAST_DEALS = 100


def hard_move(seen: View, seed: int) -> Move:
    """The network's first choice, which leaves nothing to ``seed``."""
    return _forced_move(seen) or next(iter(ranked_moves(shipped_network(seen.rules), seen)))


def expert_move(seen: View, seed: int) -> Move:
    return _forced_move(seen) or searched_move(shipped_network(seen.rules), seen, generator(seed))


def forecast(seen: View, seed: int) -> Forecast:
    """For a seat about to bid: its hand played out with its best number, and with Nil."""
    network = shipped_network(seen.rules)
    ranking = ranked_moves(network, seen)
    number = next((move for move in ranking if isinstance(move, Bid)), Bid(0))
    held = likely_deals(network, seen, _FORECAST_DEALS, generator(seed))
    sim = played_out(network, seen, [number, Nil()], held)
    with_number, with_nil = sim.taken[place_of(seen, seen.seat)].reshape(2, -1)
    return Forecast(float(with_number.mean()), float((with_nil == 0).mean()))


def generator(seed: int) -> np.random.Generator:
    return np.random.default_rng(seed % 2**128)


def _forced_move(seen: View) -> Move | None:
    legal = seen.legal
    return legal[0] if len(legal) == 1 else None
