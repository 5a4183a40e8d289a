"""Tries moves out on the same sampled deals, with the network in every seat."""

from collections.abc import Sequence

import numpy as np

from spades_desktop.bots.neural.critic import worth_at_the_lead
from spades_desktop.bots.neural.masks import Array, mask_of
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.playout import Policy, play_on, reach_first_lead
from spades_desktop.bots.neural.positions import action_of, from_view, place_of, side_number
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.simulator import SHARES, Simulator
from spades_desktop.engine import HAND_SIZE, Bid, Move, Pass, Phase, Play, View

# The network was trained to count a game as won once the lead is large. This is what finishing it
# adds, so that points never tempt a side to put the win off.
_FINISHED_GAME = 80.0


def after_moves(network: Network, seen: View, moves: Sequence[Move], held: Array) -> Simulator:
    """Each of the seat's ``moves`` made on each of the deals ``held``, ready for the next card."""
    deals, deck, me = held.shape[1], seen.rules.deck, place_of(seen, seen.seat)
    sim = from_view(seen).take(np.zeros(len(moves) * deals, np.intp))
    sim.held = np.tile(held, len(moves))
    if seen.phase is Phase.PLAY:
        cards = [mask_of([move.card], deck) for move in moves if isinstance(move, Play)]
        sim.play(np.repeat(np.array(cards, np.uint64), deals))
        return sim
    if seen.phase is Phase.EXCHANGE:
        passes = [mask_of(move.cards, deck) for move in moves if isinstance(move, Pass)]
        sim.pass_cards(me, np.arange(len(sim)), np.repeat(np.array(passes, np.uint64), deals))
    else:
        calls = [move for move in moves if not isinstance(move, Pass | Play)]
        sim.judge_first_bid_as_binding()
        sim.bid(np.repeat([action_of(seen, seen.seat, call) for call in calls], deals))
        shares = [seen.share(seen.seat, call) if isinstance(call, Bid) else 0 for call in calls]
        if min(shares) < SHARES[0]:  # a team total so low has no action of its own
            sim.share[me] = np.repeat(shares, deals)
            sim.reckon_stakes()
    reach_first_lead(sim, Policy(network))
    return sim


def worth_after(network: Network, seen: View, sim: Simulator, tricks: int) -> Array:
    """Plays so many more tricks of each hand, and gives its worth to the seat's side.

    The score sheet values a hand that is over, and the critic any other.
    """
    play_on(sim, Policy(network), 4 * min(len(seen.tricks) + tricks, HAND_SIZE))
    if sim.tricks_left:
        worth = worth_at_the_lead(network, sim, guests=np.zeros((4, len(sim)), bool))
    else:
        after = prospects(sim.rules, sim.outcome())
        worth = after.worth + _FINISHED_GAME * after.game_over * (after.win_chance - 1 / sim.sides)
    return np.asarray(worth[side_number(seen)])


def worth_of_moves(
    network: Network, seen: View, moves: Sequence[Move], held: Array, tricks: int
) -> Array:
    """``worth_after`` for each ``[move, deal]``. A deal that repeats is played only once."""
    distinct, deal_of = np.unique(held, axis=1, return_inverse=True)
    worth = worth_after(network, seen, after_moves(network, seen, moves, distinct), tricks)
    return np.asarray(worth.reshape(len(moves), -1)[:, deal_of.ravel()])
