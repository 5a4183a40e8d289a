"""The process that plays while the main one learns."""

from functools import cache

import numpy as np
import torch

from training.games import Games
from training.self_play import Experience, PolicyMix, play_round
from training.torch_network import TorchNetwork, Weights

HANDS_A_ROUND = 2048


def act(weights: Weights, guest: Weights, seed: int) -> Experience:
    games, rng = _games(seed)
    sim = games.deal()
    with torch.inference_mode():
        mix = PolicyMix(TorchNetwork(weights), TorchNetwork(guest), games.guests, rng)
        experience = play_round(sim, mix)
    games.carry_on(sim)
    return experience


@cache
def _games(seed: int) -> tuple[Games, np.random.Generator]:
    return Games(HANDS_A_ROUND, seed), np.random.default_rng([seed, 1])
