"""The network's own ranking of a seat's moves, without search."""

import numpy as np

from spades_desktop.bots.heuristic import medium_move
from spades_desktop.bots.neural.bid_features import (
    BidInputs,
    bid_inputs,
    bid_table_features,
    outcome_worth,
)
from spades_desktop.bots.neural.bid_guard import senseless_bids
from spades_desktop.bots.neural.blunder_guard import looks_foolish, usual_card
from spades_desktop.bots.neural.card_features import card_inputs
from spades_desktop.bots.neural.encoding import encoded
from spades_desktop.bots.neural.masks import cards_of
from spades_desktop.bots.neural.network import RULED_OUT, Network
from spades_desktop.bots.neural.playout import Policy, finish_passing
from spades_desktop.bots.neural.positions import action_of, from_view, place_of
from spades_desktop.bots.neural.simulator import USUAL_BID, Simulator
from spades_desktop.engine import Bid, Move, Pass, Phase, Play, View

# Where two cards are worth about the same, play the one that a club player would.
_CLOSE_CALL = 0.4
# How sure the network must be to play a card that looks foolish. It reads endings least well.
_FOOLISH_PENALTY, _FOOLISH_PENALTY_IN_THE_ENDING = 3.0, 20.0
_ENDING_FROM = 8  # tricks played


def ranked_moves(network: Network, seen: View) -> dict[Move, float]:
    """Best first, each with how far it trails: in points for bids, in log odds for cards.

    Of touching cards only one is listed, and of passes only the network's and a club player's.
    """
    if seen.phase is Phase.PLAY:
        scores = _card_scores(network, seen)
    elif seen.phase is Phase.BIDDING:
        scores = _bid_scores(network, seen)
    else:
        scores = {medium_move(seen): -1.0, _networks_pass(network, seen): 0.0}
    best = max(scores.values())
    return {move: best - scores[move] for move in sorted(scores, key=lambda move: -scores[move])}


def _bid_scores(network: Network, seen: View) -> dict[Move, float]:
    sim = from_view(seen)
    inputs = bid_inputs(sim) if seen.hand is not None else _without_trusting_rivals(sim)
    values = network.bid_values(inputs)[0]
    calls = [move for move in seen.legal if not isinstance(move, Pass | Play)]
    senseless = senseless_bids(seen)
    # Totals far below the partner's number share an action: the highest that makes sense keeps it.
    calls.sort(key=lambda call: call not in senseless)
    by_action = {action_of(seen, seen.seat, call): call for call in calls}
    scores: dict[Move, float] = {call: float(values[action]) for action, call in by_action.items()}
    numbers = [call for call in scores if isinstance(call, Bid)]
    sensible = [bid for bid in numbers if bid not in senseless]
    if sensible and all(seen.share(seen.seat, bid) < 0 for bid in sensible):
        # Such a total is all that the win needs. The network has met few, and fears their bags.
        scores[sensible[-1]] = max(scores[bid] for bid in numbers)
    return {call: score + (RULED_OUT if call in senseless else 0) for call, score in scores.items()}


def _without_trusting_rivals(sim: Simulator) -> BidInputs:
    """High bids suggest that the unseen hand is weak, so a rival could bait a Blind Nil with one.

    The rivals' numbers still count toward the score, but say no more of the cards than usual.
    """
    doubted = sim.take(np.arange(1))
    rivals = np.arange(4) % sim.sides != sim.bids_made % sim.sides
    doubted.share[rivals] = np.minimum(sim.share[rivals], USUAL_BID)
    table = encoded(bid_table_features(doubted, outcome_worth(sim)), shape=(1,))
    return bid_inputs(sim)._replace(table=table)


def _card_scores(network: Network, seen: View) -> dict[Move, float]:
    sim, deck = from_view(seen), seen.rules.deck
    inputs = card_inputs(sim, np.arange(1), sim.turn, sim.legal_cards())
    cards = [cards_of(int(card), deck)[0] for card in inputs.choices.card]
    if len(cards) == 1:
        return {Play(cards[0]): 0.0}
    scores = dict(zip(cards, network.card_logits(inputs)[0].tolist(), strict=False))
    ending = len(seen.tricks) >= _ENDING_FROM
    for card in looks_foolish(seen, cards):
        scores[card] -= _FOOLISH_PENALTY_IN_THE_ENDING if ending else _FOOLISH_PENALTY
    second, first = sorted(scores.values())[-2:]
    if first - second < _CLOSE_CALL:
        scores[usual_card(seen, cards)] += _CLOSE_CALL
    return {Play(card): score for card, score in scores.items()}


def _networks_pass(network: Network, seen: View) -> Pass:
    sim, me = from_view(seen), place_of(seen, seen.seat)
    finish_passing(sim, Policy(network), np.array([me]))
    return Pass(cards_of(int(sim.passed[me, 0]), seen.rules.deck))
