"""Self-play on several cores. Each worker plays its own games, and all step the same weights."""

from multiprocessing.sharedctypes import Synchronized
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from tqdm import tqdm

from spades_desktop.bots.neural.weights import Specialty
from training.checkpoint import Checkpoint
from training.games import Games
from training.learner import Learner
from training.policy_mix import Guests
from training.self_play import play_round
from training.torch_network import TorchNetwork

HANDS_A_ROUND = 4096
_PLAYER_RATE, _CRITIC_RATE = 8e-4, 2e-3
_COOLING_SHARE, _LAST_RATE = 0.7, 0.03  # the rates fall over this much of a run, to this share


class Run(NamedTuple):
    specialty: Specialty
    checkpoint: Path
    rounds: int
    pace: float  # scales the learning rates
    judged_bids: float


def train(run: Run, workers: int) -> None:
    """Bring the run's checkpoint up to its number of rounds."""
    checkpoint = Checkpoint.load(run.checkpoint)
    network = TorchNetwork(checkpoint.weights, learning=True)
    done = torch.multiprocessing.get_context("spawn").Value("i", checkpoint.rounds_done)
    torch.multiprocessing.spawn(_work, (run, network, done), workers)  # which shares the tensors


def _work(worker: int, run: Run, network: TorchNetwork, done: "Synchronized[int]") -> None:
    checkpoint = Checkpoint.load(run.checkpoint)
    first, keeps_the_checkpoint = checkpoint.rounds_done, worker == 0
    rng = np.random.default_rng([first, worker])
    games_seed, learner_seed = rng.integers(2**63, size=2).tolist()
    games, learner = Games(HANDS_A_ROUND, games_seed, run.specialty), Learner(network, learner_seed)
    progress = tqdm(None, "Self-play", run.rounds, initial=first, disable=not keeps_the_checkpoint)
    while (number := done.value) < run.rounds:
        sim = games.deal()
        with torch.inference_mode():
            guest = TorchNetwork(checkpoint.guest(rng))
            guests, player = Guests.seated(guest, games.guests, rng), network.snapshot()
            experience = play_round(sim, TorchNetwork(player), guests, run.judged_bids, rng)
        games.carry_on(sim)

        cooled = run.pace * min(1.0, _LAST_RATE + (1 - number / run.rounds) / _COOLING_SHARE)
        learner.train_critic(experience, _CRITIC_RATE * cooled)
        if number >= checkpoint.critic_only_rounds:
            learner.train_player(experience, _PLAYER_RATE * cooled)

        with done.get_lock():
            done.value += 1
        checkpoint.record(network.snapshot(), done.value)
        if keeps_the_checkpoint:
            checkpoint.save(run.checkpoint)
            progress.set_postfix(learner.figures, refresh=False)
            progress.update(done.value - progress.n)
