"""``python -m training``: train one network, or carry on from its last checkpoint."""

import argparse
from pathlib import Path

from tqdm import tqdm

from spades_desktop.bots.neural.weights import Specialty, save_weights
from training.checkpoint import Checkpoint
from training.imitation import examples, imitate
from training.starting_weights import adopted_weights, random_weights
from training.workers import HANDS_A_ROUND, Run, train

_CRITIC_ONLY_ROUNDS = 25


def main() -> None:
    options = _options()
    specialty = options.network
    path = options.checkpoint or Path(f"training/runs/{specialty}.checkpoint")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        _first_checkpoint(specialty, options.start_from, options.watch).save(path)
    train(Run(specialty, path, options.rounds, options.pace, options.judged_bids), options.workers)
    weights = Checkpoint.load(path).average
    save_weights(weights, options.out or specialty.weights, specialty.has_partners)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("network", type=Specialty, choices=Specialty)
    parser.add_argument("--rounds", type=int, default=1300, help=f"of {HANDS_A_ROUND} hands")
    parser.add_argument("--workers", type=int, default=1, help="cores to use")
    parser.add_argument("--watch", type=int, default=40, help="thousands of medium's hands to copy")
    parser.add_argument("--start-from", type=Path, help="weights to go on from")
    parser.add_argument("--pace", type=float, default=1.0, help="scales the learning rates")
    parser.add_argument("--judged-bids", type=float, default=0.5, help="the share to learn from")
    parser.add_argument("--checkpoint", type=Path)
    parser.add_argument("--out", type=Path, help="where the weights go")
    return parser.parse_args()


def _first_checkpoint(specialty: Specialty, start_from: Path | None, watch: int) -> Checkpoint:
    partners = specialty.has_partners
    start = adopted_weights(start_from, partners) if start_from else random_weights(partners)
    batches = [examples(seed, specialty) for seed in tqdm(range(watch), "Watching medium")]
    copy = imitate(batches, start)
    first, critic_only_rounds = (start, 0) if start_from else (copy, _CRITIC_ONLY_ROUNDS)
    return Checkpoint(first, first, copy, [first], critic_only_rounds)


if __name__ == "__main__":
    main()
