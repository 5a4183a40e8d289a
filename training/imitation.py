"""The first stage: copy ``medium``.

The copy is where self-play starts from, and then stays on as a partner and opponent that plays like
a club player at the simulator's speed.
"""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from spades_desktop.bots.levels import Level, decide
from spades_desktop.bots.neural.bid_features import BidInputs, bid_inputs
from spades_desktop.bots.neural.card_features import CardInputs, card_inputs
from spades_desktop.bots.neural.masks import Array, mask_of, strongest
from spades_desktop.bots.neural.playout import has_a_choice
from spades_desktop.bots.neural.positions import action_of, at_the_deal, holdings
from spades_desktop.bots.neural.simulator import CARDS_IN_A_DEAL, LOOK
from spades_desktop.bots.neural.weights import Specialty
from spades_desktop.engine import Game, Record, State, view
from training.batches import dealt_out, joined
from training.optimiser import Optimiser
from training.rule_mix import draw_rules
from training.torch_network import TorchNetwork, Weights

_HANDS_A_BATCH = 1000
_LONGEST_GAME = 20
_BID_TEMPERATURE = 8.0
_PASSES, _RATE = 2, 4e-3
_CARD_STEPS, _BID_STEPS = 16, 12  # in a batch
_ANY_CARD = 0.07


class CardExamples(NamedTuple):
    inputs: CardInputs
    slot: Array


class BidExamples(NamedTuple):
    inputs: BidInputs
    action: Array


def examples(seed: int, specialty: Specialty) -> tuple[CardExamples, BidExamples]:
    """The decisions of a batch of hands between ``medium`` bots."""
    hands = _medium_hands(seed, specialty)
    openings, ends = zip(*(next(hands) for _ in range(_HANDS_A_BATCH)), strict=True)
    sim = at_the_deal(openings, holdings(openings))
    bids: list[BidExamples] = []
    cards: list[CardExamples] = []

    def note_cards(rows: Array, seat: Array, allowed: Array, card: Array) -> None:
        inputs = card_inputs(sim, rows, seat, allowed)
        cards.append(CardExamples(inputs, inputs.choices.slots_of(card)))

    for place in range(4):
        calls = [(end, end.bidding_order[place]) for end in ends]
        action = np.array([action_of(end, s, call) for end, s in calls if (call := end.bids[s])])
        looks = sim.face_down() & ~sim.legal_bids()[action, np.arange(len(sim))]
        if len(rows := np.flatnonzero(looks)):
            bids.append(BidExamples(bid_inputs(sim.take(rows)), np.full(len(rows), LOOK)))
        sim.looked[place] = looks
        bids.append(BidExamples(bid_inputs(sim), action))
        sim.bid(action)
    for place in range(4):
        masks = [mask_of(end.passes[end.bidding_order[place]], end.rules.deck) for end in ends]
        passes = np.array(masks, np.uint64)
        while len(rows := np.flatnonzero(passes)):
            card = strongest(passes[rows])
            note_cards(rows, np.full(len(rows), place), sim.held[place, rows], card)
            sim.pass_cards(place, rows, card)
            passes[rows] ^= card
    sim.pick_up_passes()
    for play in range(CARDS_IN_A_DEAL - 4):
        masks = [mask_of([end.tricks[play // 4].cards[play % 4]], end.rules.deck) for end in ends]
        card, legal = np.array(masks, np.uint64), sim.legal_cards()
        rows = np.flatnonzero(has_a_choice(sim, legal))
        note_cards(rows, sim.turn[rows], legal[rows], card[rows])
        sim.play(card)
    return joined(cards), joined(bids)


def imitate(batches: list[tuple[CardExamples, BidExamples]], start: Weights) -> Weights:
    rng = np.random.default_rng(0)
    network = TorchNetwork(start, learning=True)
    playing, bidding = Optimiser(network, "play"), Optimiser(network, "bid")
    for step, (cards, bids) in enumerate(batches * _PASSES):
        rate = _RATE * (1 - step / (len(batches) * _PASSES))
        for some in dealt_out(cards, len(cards.slot), _CARD_STEPS, rng):
            logits = network.card_logits(some.inputs)
            playing.step(_softened_loss(logits, some.slot), rate)
        for few in dealt_out(bids, len(bids.action), _BID_STEPS, rng):
            values = network.bid_values(few.inputs) / _BID_TEMPERATURE
            bidding.step(cross_entropy(values, torch.from_numpy(few.action)), rate)
    return network.snapshot()


def _softened_loss(logits: torch.Tensor, chosen: Array) -> torch.Tensor:
    """Leaves a little chance for every card, so that self-play has something to try."""
    present = logits.detach() > -1e3
    any_card = -(logits.log_softmax(dim=1) * present).sum(dim=1) / present.sum(dim=1)
    return torch.lerp(cross_entropy(logits, torch.from_numpy(chosen)), any_card.mean(), _ANY_CARD)


def _medium_hands(seed: int, specialty: Specialty) -> Iterator[tuple[State, State]]:
    """Each hand as dealt and as finished, from game after game."""
    rng = random.Random(seed)
    while True:
        game, number = Game(Record(draw_rules(rng, specialty))), rng.getrandbits(64)
        while game.winner is None and len(game.states) < _LONGEST_GAME:
            game, _ = game.deal_next(number)
            opening = game.state
            while (seat := game.state.turn) is not None:
                game, _ = game.apply(seat, decide(Level.MEDIUM, view(game.state, seat), number))
            if not opening.bids_itself:
                yield opening, game.state
