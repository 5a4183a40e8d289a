"""The network's first opinion of a seat's moves, before any is tried."""

import numpy as np

from spades_desktop.bots.heuristic import medium_move
from spades_desktop.bots.heuristic.blind_six import calls_blind_six
from spades_desktop.bots.neural.bid_features import wary_bid_inputs
from spades_desktop.bots.neural.card_features import card_inputs
from spades_desktop.bots.neural.masks import cards_of
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.playout import Policy, finish_passing
from spades_desktop.bots.neural.positions import action_of, from_view, place_of
from spades_desktop.engine import BlindSix, Move, Pass, Phase, Play, View

# Two cards that differ only in their side suit must tie on every processor, however it rounds.
_DECIMALS = 3


def ranked_moves(network: Network, seen: View) -> dict[Move, float]:
    """The moves, best first, with how far each trails: in points for bids, in log odds for cards.

    Of touching cards only one is listed, and of passes only the network's and a club player's.
    """
    if seen.phase is Phase.PLAY:
        scores = _card_scores(network, seen)
    elif seen.phase is Phase.BIDDING:
        scores = _bid_scores(network, seen)
    else:
        scores = {medium_move(seen): -1.0, _networks_pass(network, seen): 0.0}
    best = max(scores.values())
    behind = {move: round(best - score, _DECIMALS) for move, score in scores.items()}
    return dict(sorted(behind.items(), key=lambda entry: entry[1]))


def _bid_scores(network: Network, seen: View) -> dict[Move, float]:
    """The network's score for each bid. Of the low totals that share one, the highest is first."""
    values = network.bid_values(wary_bid_inputs(from_view(seen)))[0]
    calls = [move for move in reversed(seen.legal) if not isinstance(move, Pass | Play | BlindSix)]
    scores: dict[Move, float] = {c: float(values[action_of(seen, seen.seat, c)]) for c in calls}
    if BlindSix() in seen.legal:  # which the network has never met
        scores[BlindSix()] = max(scores.values(), default=0) + (1 if calls_blind_six(seen) else -1)
    return scores


def _card_scores(network: Network, seen: View) -> dict[Move, float]:
    sim, deck = from_view(seen), seen.rules.deck
    inputs = card_inputs(sim, np.arange(1), sim.turn, sim.legal_cards())
    cards = [Play(cards_of(int(card), deck)[0]) for card in inputs.choices.card]
    return dict(zip(cards, network.card_logits(inputs)[0, : len(cards)].tolist(), strict=True))


def _networks_pass(network: Network, seen: View) -> Pass:
    sim, me = from_view(seen), place_of(seen, seen.seat)
    finish_passing(sim, Policy(network), np.array([me]))
    return Pass(cards_of(int(sim.passed[me, 0]), seen.rules.deck))
