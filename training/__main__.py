"""``python -m training``: train one network, or carry on from its last checkpoint."""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
import torch
from tqdm import tqdm

from spades_desktop.bots.neural.weights import Specialty, save_weights
from training.games import Games
from training.imitation import examples, imitate
from training.learner import Learner
from training.policy_mix import Guests
from training.self_play import Effort, play_round
from training.starting_weights import adopted_weights, random_weights
from training.torch_network import TorchNetwork, Weights

_HANDS_A_ROUND = 4096
_PLAYER_RATE, _CRITIC_RATE = 8e-4, 2e-3
_COOLING_SHARE, _LAST_RATE = 0.7, 0.03  # the rates fall over this much of a run, to this share
_CRITIC_ONLY_SHARE = 0.02  # of the rounds, at the start
_AVERAGE_MEMORY = 0.92
_ROUNDS_A_CHECKPOINT, _ROUNDS_A_RETIREMENT = 5, 100
_ROUNDS_A_RETIRED_GUEST = 4  # in the others, the guest is the copy of medium

Checkpoint = dict[str, Any]


def main() -> None:
    options = _options()
    specialty = options.network
    path = options.checkpoint or Path(f"training/runs/{options.network}.pt")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        _save(_first_checkpoint(specialty, options.start_from, options.watch), path)
    checkpoint = torch.load(path, weights_only=False)
    _self_play(checkpoint, options, path)
    save_weights(checkpoint["average"], options.out or specialty.weights, specialty.has_partners)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("network", type=Specialty, choices=Specialty)
    parser.add_argument("--rounds", type=int, default=1300, help=f"of {_HANDS_A_ROUND} hands")
    parser.add_argument("--watch", type=int, default=40, help="thousands of medium's hands to copy")
    parser.add_argument("--start-from", type=Path, help="weights to go on from")
    parser.add_argument("--pace", type=float, default=1.0, help="scales the learning rates")
    parser.add_argument("--judged-bids", type=float, default=0.2, help="the share to learn from")
    parser.add_argument("--horizon", type=int, default=1, help="tricks to follow another card for")
    parser.add_argument("--checkpoint", type=Path)
    parser.add_argument("--out", type=Path, help="where the weights go")
    return parser.parse_args()


def _first_checkpoint(specialty: Specialty, start_from: Path | None, watch: int) -> Checkpoint:
    partners = specialty.has_partners
    start = adopted_weights(start_from, partners) if start_from else random_weights(partners)
    batches = [examples(seed, specialty) for seed in tqdm(range(watch), "Watching medium")]
    copy = imitate(batches, start)
    first = start if start_from else copy
    return {"round": 0, "weights": first, "average": first, "copy": copy, "retired": [first]}


def _self_play(checkpoint: Checkpoint, options: argparse.Namespace, path: Path) -> None:
    first, rounds, pace = checkpoint["round"], options.rounds, options.pace
    effort = Effort(options.judged_bids, options.horizon)
    games, rng = Games(_HANDS_A_ROUND, first, options.network), np.random.default_rng([first, 1])
    learner = Learner(TorchNetwork(checkpoint["weights"], learning=True), seed=first)
    for part, state in checkpoint.get("optimisers", {}).items():
        learner.optimisers[part].restore(state)
    progress = tqdm(range(first, rounds), "Self-play", rounds, initial=first, mininterval=10)
    for number in progress:
        sim = games.deal()
        with torch.inference_mode():
            guests = Guests.seated(TorchNetwork(_guest(checkpoint)), games.guests, rng)
            experience = play_round(sim, TorchNetwork(checkpoint["weights"]), guests, effort, rng)
        games.carry_on(sim)

        left = 1 - number / rounds
        cooled = pace * min(1.0, _LAST_RATE + left / _COOLING_SHARE)
        learner.train_critic(experience, _CRITIC_RATE * cooled)
        if number >= _CRITIC_ONLY_SHARE * rounds:
            learner.train_player(experience, _PLAYER_RATE * cooled)

        _record_round(checkpoint, learner)
        if checkpoint["round"] % _ROUNDS_A_CHECKPOINT == 0:
            _save(checkpoint, path)
        progress.set_postfix(learner.figures, refresh=False)
    _save(checkpoint, path)


def _guest(checkpoint: Checkpoint) -> Weights:
    visit, place = divmod(checkpoint["round"], _ROUNDS_A_RETIRED_GUEST)
    retired = checkpoint["retired"]
    return checkpoint["copy"] if place else retired[visit % len(retired)]


def _record_round(checkpoint: Checkpoint, learner: Learner) -> None:
    weights, average = learner.network.snapshot(), checkpoint["average"]
    checkpoint.update(
        round=checkpoint["round"] + 1,
        weights=weights,
        average={name: w + _AVERAGE_MEMORY * (average[name] - w) for name, w in weights.items()},
        optimisers={part: optimiser.state() for part, optimiser in learner.optimisers.items()},
    )
    if checkpoint["round"] % _ROUNDS_A_RETIREMENT == 0:
        checkpoint["retired"].append(weights)


def _save(checkpoint: Checkpoint, path: Path) -> None:
    partial = path.with_suffix(".partial")
    torch.save(checkpoint, partial)
    partial.replace(path)


if __name__ == "__main__":
    main()
