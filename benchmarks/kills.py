"""Kills the program at random instants: ``python -m benchmarks.kills``. It stops at any loss."""

import argparse
import tempfile
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from tests.support.kills import KINDS, kill_repeatedly


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        kills = islice(kill_repeatedly(Path(folder), options.seed, options.kinds), options.kills)
        *_, tally = tqdm(kills, total=options.kills, disable=None)
    print("No move lost and no worker left.")
    for name, count in tally.most_common():
        print(f"{count:6} {name}")


if __name__ == "__main__":
    main()
