"""``hard`` and ``expert``, which differ only in how much they think."""

import numpy as np

from spades_desktop.bots.forecast import Forecast
from spades_desktop.bots.neural.beliefs import Reading, likely_deals
from spades_desktop.bots.neural.effort import Thinker
from spades_desktop.bots.neural.playout import Policy, play_on
from spades_desktop.bots.neural.positions import place_of
from spades_desktop.bots.neural.ranking import ranked_moves
from spades_desktop.bots.neural.rollouts import after_moves
from spades_desktop.bots.neural.search import searched_move
from spades_desktop.bots.neural.weights import shipped_network
from spades_desktop.engine import Bid, Move, Nil, View

_FORECAST_DEALS = 100


def valued_move(thinker: Thinker, seen: View, seed: int) -> tuple[Move, dict[Move, float]]:
    """The move to make, and the value in points of each that there was to choose from."""
    if len(legal := seen.legal) == 1:
        return legal[0], {legal[0]: 0.0}
    return searched_move(shipped_network(seen.rules), seen, thinker, _generator(seed))


def forecast(seen: View, seed: int) -> Forecast:
    """Forecasts a hand that is about to be bid, by playing it with its best number and with Nil."""
    network = shipped_network(seen.rules)
    ranking = ranked_moves(network, seen)
    number = next((move for move in ranking if isinstance(move, Bid)), Bid(0))
    held = likely_deals(network, seen, _FORECAST_DEALS, _generator(seed), Reading.BIDS)
    sim = after_moves(network, seen, [number, Nil()], held)
    play_on(sim, Policy(network))
    with_number, with_nil = sim.taken[place_of(seen, seen.seat)].reshape(2, -1)
    return Forecast(float(with_number.mean()), float((with_nil == 0).mean()))


def _generator(seed: int) -> np.random.Generator:
    return np.random.default_rng(seed % 2**128)
