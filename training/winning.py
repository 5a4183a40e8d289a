"""``python -m training.winning``: fits the coach's chance of winning to random house rules."""

import argparse
import pickle
import random
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm, trange

from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.weights import Specialty
from spades_desktop.coach.winning import WEIGHTS_FILE, inputs, log_odds
from spades_desktop.storage.atomic import write_atomically
from training.rule_mix import draw_edited_rules
from training.torch_network import TorchNetwork, Weights
from training.whole_games import Scores, scores_in_games

_FOLDER = Path(__file__).parent / "runs" / "winning"
_GAMES_A_BATCH = 10_000
_SCORES_KEPT = 1.5  # divided by the hands played, as a long game's scores are much alike
_UNITS, _SCORES_A_STEP = 64, 2048
_LEARNING_RATE, _WEIGHT_DECAY = 5e-3, 0.1


class _ExactNetwork(TorchNetwork):
    precision = torch.float32


def played_batch(seed: int) -> list[Scores]:
    """Some of the scores in a batch of games. It is stored, so that a run can be resumed."""
    path = _FOLDER / f"{seed}.pickle"
    if not path.exists():
        rules_rng, rng = random.Random(seed), np.random.default_rng(seed)
        drawn = [draw_edited_rules(rules_rng) for _ in range(_GAMES_A_BATCH)]
        batch = []
        for specialty in Specialty:
            rule_sets = [each for each in drawn if Specialty.of(each) is specialty]
            scores = scores_in_games(rule_sets, rng)
            hands = scores.standing.hands_played
            batch.append(scores.take(np.flatnonzero(rng.random(len(hands)) < _SCORES_KEPT / hands)))
        write_atomically(path, pickle.dumps(batch))
    return pickle.loads(path.read_bytes())  # type: ignore[no-any-return]


def examples(batches: list[Scores]) -> tuple[Array, Array]:
    """The inputs ``[side, score, input]`` and the winners, of games with as many sides."""
    values = [inputs(rules, now, prospects(rules, now)) for rules, now, _won in batches]
    return np.concatenate(values, axis=1), np.hstack([each.won.argmax(axis=0) for each in batches])


def first_weights(values: Array, rng: np.random.Generator) -> Weights:
    """Random layers, and the scale of each input among ``values``."""
    weights = {"mean": values.mean(axis=0, dtype=float), "spread": values.std(axis=0, dtype=float)}
    shapes = {"first": (_UNITS, values.shape[1]), "second": (_UNITS, _UNITS), "out": (2, _UNITS)}
    for name, (outputs, width) in shapes.items():
        weights[name] = rng.normal(0, 0.5 / width**0.5, (outputs, width))
        weights[f"{name}.bias"] = np.zeros(outputs)
    return weights


def fitted(by_sides: list[tuple[Array, Array]], epochs: int, rng: np.random.Generator) -> Weights:
    """The weights under which the real winners were likeliest."""
    first_sides = np.concatenate([values[0] for values, _ in by_sides])
    network = _ExactNetwork(first_weights(first_sides, rng), learning=True)
    layers = [each for name, each in network.weights.items() if name not in ("mean", "spread")]
    optimiser = torch.optim.AdamW(layers, weight_decay=_WEIGHT_DECAY)
    steps = epochs * len(first_sides) // _SCORES_A_STEP
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _LEARNING_RATE, total_steps=steps)
    for _ in trange(steps, desc="Fitting"):
        optimiser.zero_grad()
        for values, winners in by_sides:
            share = len(winners) / len(first_sides)
            rows = rng.integers(len(winners), size=round(share * _SCORES_A_STEP))
            odds = log_odds(network, torch.from_numpy(values[:, rows]))
            loss = torch.nn.functional.cross_entropy(odds.T, torch.from_numpy(winners[rows]))
            (share * loss).backward()
        optimiser.step()
        schedule.step()
    return network.snapshot()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.winning", description=__doc__)
    parser.add_argument("--batches", type=int, default=120, help=f"of {_GAMES_A_BATCH} games")
    parser.add_argument("--epochs", type=int, default=20)
    parser.add_argument("--workers", type=int, default=1, help="cores to use")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.workers) as pool:
        played = tqdm(pool.map(played_batch, range(options.batches)), "Playing", options.batches)
        scores = [each for batch in played for each in batch]
    by_sides = [examples([each for each in scores if len(each.won) == n]) for n in (2, 4)]
    np.savez(WEIGHTS_FILE, **fitted(by_sides, options.epochs, np.random.default_rng(0)))


if __name__ == "__main__":
    main()
