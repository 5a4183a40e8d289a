"""Tries moves out on the same sampled deals, with the network in every seat."""

from collections.abc import Sequence

import numpy as np

from spades_desktop.bots.neural.critic import worth_at_the_lead
from spades_desktop.bots.neural.masks import Array, mask_of
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.playout import Policy, play_on, reach_first_lead
from spades_desktop.bots.neural.positions import action_of, from_view, place_of, side_number
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.simulator import CARDS_IN_A_DEAL, Simulator
from spades_desktop.engine import Move, Pass, Phase, Play, View


def after_moves(network: Network, seen: View, moves: Sequence[Move], held: Array) -> Simulator:
    """Each of the seat's ``moves`` made on each deal, move by move, and play about to go on."""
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
    reach_first_lead(sim, Policy(network))
    return sim


def played_out(network: Network, seen: View, moves: Sequence[Move], held: Array) -> Simulator:
    sim = after_moves(network, seen, moves, held)
    play_on(sim, Policy(network))
    return sim


def worth_of_moves(
    network: Network, seen: View, moves: Sequence[Move], held: Array, until: int
) -> Array:
    """``[move, deal]``, to the seat's side. The critic takes over after ``until`` cards in all."""
    distinct, deal_of = np.unique(held, axis=1, return_inverse=True)
    sim = after_moves(network, seen, moves, distinct)
    play_on(sim, Policy(network), until)
    if until < CARDS_IN_A_DEAL:
        worth = worth_at_the_lead(network, sim, guests=np.zeros((4, len(sim)), bool))
    else:
        worth = prospects(sim.rules, sim.outcome()).worth
    return np.asarray(worth[side_number(seen)].reshape(len(moves), -1)[:, deal_of.ravel()])
