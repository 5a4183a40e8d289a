"""Random input over all the screens: ``python -m benchmarks.monkey --events 200000``."""

import argparse
import tempfile
from pathlib import Path

from tests.support.monkey import rampage


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        seen = rampage(Path(folder), options.events, options.seed)
    print(f"{seen.total()} events on {len(seen)} kinds of screen, and no fault")
    for screen, count in seen.most_common():
        print(f"{count:8} {screen}")


if __name__ == "__main__":
    main()
