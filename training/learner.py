"""Improves the network from a round of experience."""

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from spades_desktop.bots.neural.critic import predict
from spades_desktop.bots.neural.network import Tensor
from training.batches import dealt_out
from training.experience import NOBODY, Bids, Comparisons, Experience, Holders, Positions
from training.optimiser import Optimiser
from training.torch_network import TorchNetwork

_PARTS = "play", "bid", "critic", "belief"
_GAIN_A_LOG_ODD, _MOST_GAIN = 0.018, 3.0  # as shares of a hand's scale
_EVEN_LOG_ODDS = 6.0  # up to about here, each is worth the same
_CARD_STEPS, _BELIEF_STEPS = 12, 6  # in a round
_BIDS_A_STEP = 600
_BID_RATE, _BELIEF_RATE = 1.5, 2.0  # as multiples of the rate for play
_TRICKS_WEIGHT = 0.15  # of the critic's forecast of tricks, beside that of worth
_CLOSE_CALL, _LEAST_WEIGHT, _BID_ERROR = 30.0, 0.03, 40.0  # the first and last in points
_FIGURE_MEMORY = 0.98


class Learner:
    def __init__(self, network: TorchNetwork, seed: int) -> None:
        self.network = network
        self.optimisers = {part: Optimiser(network, part) for part in _PARTS}
        self.figures: dict[str, float] = {}
        self._rng = np.random.default_rng(seed)

    def train_critic(self, experience: Experience, rate: float) -> None:
        positions = experience.positions
        for some in dealt_out(positions, len(positions.worth), _CARD_STEPS, self._rng):
            self.optimisers["critic"].step(self._critic_loss(some), rate)

    def train_player(self, experience: Experience, rate: float) -> None:
        comparisons, _, bids, holders = experience
        for some in dealt_out(comparisons, len(comparisons.gain), _CARD_STEPS, self._rng):
            self.optimisers["play"].step(self._play_loss(some), rate)
        bid_steps = max(len(bids.worth) // _BIDS_A_STEP, 1)
        for few in dealt_out(bids, len(bids.worth), bid_steps, self._rng):
            self.optimisers["bid"].step(self._bid_loss(few), rate * _BID_RATE)
        for some_holders in dealt_out(holders, len(holders.table), _BELIEF_STEPS, self._rng):
            self.optimisers["belief"].step(self._belief_loss(some_holders), rate * _BELIEF_RATE)

    def _play_loss(self, comparisons: Comparisons) -> Tensor:
        """Regress the other card's gain on its lead in log odds, which grows ever more slowly."""
        logits = self.network.card_logits(comparisons.inputs)
        lead = logits[:, 1] - logits[:, 0]
        guess = _GAIN_A_LOG_ODD * _EVEN_LOG_ODDS * (lead.detach() / _EVEN_LOG_ODDS).sinh()
        error = guess.clamp(-_MOST_GAIN, _MOST_GAIN) - torch.from_numpy(comparisons.gain)
        self._note(cards=error.square().mean(), lead=lead.mean())
        return (error * lead).mean()

    def _critic_loss(self, positions: Positions) -> Tensor:
        worth, scale, more_tricks, nils_fail = map(torch.from_numpy, positions[1:])
        guess = predict(self.network, positions.inputs)
        error = ((guess.worth - worth) / scale).square().mean()
        tricks = cross_entropy(guess.more_tricks.flatten(0, 1), more_tricks.flatten())
        at_risk = torch.from_numpy(positions.inputs.nil_worth[:, :4] != 0).float()
        nils = binary_cross_entropy_with_logits(guess.nils_fail, nils_fail.float(), at_risk)
        self._note(worth=error, tricks=tricks)
        return error + _TRICKS_WEIGHT * tricks + nils

    def _bid_loss(self, bids: Bids) -> Tensor:
        """Regress each bid's lead over the first. Close calls count most, as only they decide."""
        actions, worth = map(torch.from_numpy, bids[1:])
        values = self.network.bid_values(bids.inputs).gather(1, actions)
        guess, found = values[:, 1:] - values[:, :1], worth[:, 1:] - worth[:, :1]
        closeness = _LEAST_WEIGHT + (-guess.detach().abs() / _CLOSE_CALL).exp()
        loss = (closeness * ((guess - found) / _BID_ERROR).square()).mean()
        self._note(bids=loss)
        return loss

    def _belief_loss(self, holders: Holders) -> Tensor:
        logits = self.network.holder_logits(holders.suits, holders.table).reshape(-1, 3)
        holder = torch.from_numpy(holders.holder).flatten().long()
        unseen = (holder != NOBODY).nonzero()[:, 0]
        loss = cross_entropy(logits.index_select(0, unseen), holder[unseen])
        self._note(belief=loss)
        return loss

    def _note(self, **figures: Tensor) -> None:
        for name, figure in figures.items():
            new = figure.item()
            self.figures[name] = new + _FIGURE_MEMORY * (self.figures.get(name, new) - new)
