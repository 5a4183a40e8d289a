"""All that a run needs to carry on."""

from __future__ import annotations

import pickle
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from training.torch_network import Weights

_AVERAGE_MEMORY = 0.92
_ROUNDS_A_RETIREMENT = 100
_RETIRED_GUESTS = 0.25  # the share of rounds; in the others, the guest is the copy of medium


@dataclass
class Checkpoint:
    weights: Weights
    average: Weights  # of the latest rounds: these ship
    copy_of_medium: Weights
    retired: list[Weights]
    critic_only_rounds: int  # at the start, while a new critic knows nothing
    rounds_done: int = 0

    def guest(self, rng: np.random.Generator) -> Weights:
        retired = self.retired[rng.integers(len(self.retired))]
        return retired if rng.random() < _RETIRED_GUESTS else self.copy_of_medium

    def record(self, weights: Weights, rounds_done: int) -> None:
        self.weights, self.rounds_done = weights, rounds_done
        self.average = {
            name: weight + _AVERAGE_MEMORY * (self.average[name] - weight)
            for name, weight in weights.items()
        }
        if rounds_done >= len(self.retired) * _ROUNDS_A_RETIREMENT:
            self.retired.append(weights)

    def save(self, path: Path) -> None:
        partial = path.with_suffix(".partial")
        partial.write_bytes(pickle.dumps(self))
        partial.replace(path)

    @staticmethod
    def load(path: Path) -> Checkpoint:
        checkpoint: Checkpoint = pickle.loads(path.read_bytes())
        return checkpoint
