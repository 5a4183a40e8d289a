"""``python -m training``: train the network, or carry on from the last checkpoint."""

import argparse
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import torch
from tqdm import tqdm

from spades_desktop.bots.neural.weights import WEIGHTS, save_weights
from training.actor import HANDS_A_ROUND, act
from training.games import Games
from training.imitation import examples, imitate
from training.learner import Learner
from training.self_play import PolicyMix, play_round
from training.torch_network import TorchNetwork

ROUNDS = 1300
_PLAYER_RATE, _CRITIC_RATE, _ENTROPY_BONUS = 6e-4, 2e-3, 0.012
_IMITATION_BATCHES = 40
_CRITIC_ONLY_ROUNDS = 25
_ROUNDS_A_CHECKPOINT = 25
_ROUNDS_A_RETIREMENT = 200

Checkpoint = dict[str, Any]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"of {HANDS_A_ROUND} hands")
    parser.add_argument("--checkpoint", type=Path, default=Path("training/runs/checkpoint.pt"))
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="where the weights go")
    args = parser.parse_args()
    args.checkpoint.parent.mkdir(parents=True, exist_ok=True)
    spawn = multiprocessing.get_context("spawn")
    if not args.checkpoint.exists():
        with ProcessPoolExecutor(mp_context=spawn) as pool:
            _save(_first_checkpoint(pool), args.checkpoint)
    checkpoint = torch.load(args.checkpoint, weights_only=False)
    with ProcessPoolExecutor(1, mp_context=spawn) as actor:
        _self_play(checkpoint, args.rounds, actor, args.checkpoint)
    save_weights(checkpoint["average"], args.out)


def _first_checkpoint(pool: ProcessPoolExecutor) -> Checkpoint:
    batches = pool.map(examples, range(_IMITATION_BATCHES))
    network = imitate(list(tqdm(batches, "Watching medium", _IMITATION_BATCHES)), passes=2)
    copy = network.snapshot()
    games = Games(64, seed=0)
    with torch.no_grad():  # running the other parts makes their layers
        mix = PolicyMix(network, network, games.guests, np.random.default_rng(0))
        network.holder_logits(*play_round(games.deal(), mix).holders[:2])
    weights = network.snapshot()
    return {"round": 0, "weights": weights, "average": weights, "copy": copy, "retired": [copy]}


def _self_play(checkpoint: Checkpoint, rounds: int, actor: ProcessPoolExecutor, path: Path) -> None:
    """The actor plays the next round while this process learns from the last one."""
    first = checkpoint["round"]
    learner = Learner(TorchNetwork(checkpoint["weights"], learning=True), seed=first)
    for part, state in checkpoint.get("optimisers", {}).items():
        learner.optimisers[part].restore(state)
    coming = actor.submit(act, checkpoint["weights"], checkpoint["copy"], first)
    progress = tqdm(range(first, rounds), "Self-play", rounds, initial=first, mininterval=10)
    for number in progress:
        experience = coming.result()
        retired = checkpoint["retired"]
        guest = checkpoint["copy"] if number % 4 else retired[number // 4 % len(retired)]
        coming = actor.submit(act, checkpoint["weights"], guest, first)

        left = 1 - number / rounds
        cooling = min(1.0, 0.03 + left / 0.7)
        learner.train_critic(experience, rate=_CRITIC_RATE * cooling)
        if number >= _CRITIC_ONLY_ROUNDS:
            entropy_bonus = _ENTROPY_BONUS * (0.3 + 0.7 * left)
            learner.train_player(experience, _PLAYER_RATE * cooling, entropy_bonus)

        weights, average = learner.network.snapshot(), checkpoint["average"]
        checkpoint.update(
            round=number + 1,
            weights=weights,
            average={name: 0.97 * average[name] + 0.03 * w for name, w in weights.items()},
            optimisers={part: optimiser.state() for part, optimiser in learner.optimisers.items()},
        )
        if (number + 1) % _ROUNDS_A_RETIREMENT == 0:
            retired.append(weights)
        if (number + 1) % _ROUNDS_A_CHECKPOINT == 0:
            _save(checkpoint, path)
        progress.set_postfix(learner.figures, refresh=False)
    _save(checkpoint, path)


def _save(checkpoint: Checkpoint, path: Path) -> None:
    partial = path.with_suffix(".partial")
    torch.save(checkpoint, partial)
    partial.replace(path)


if __name__ == "__main__":
    main()
