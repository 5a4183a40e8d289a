"""Fuzzes the readers under a 1 GB memory cap: ``python -m benchmarks.fuzz``. A fault stops it."""

import argparse

from tests.support.fuzzing import READERS, fuzz


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reader", choices=READERS, help="default: all")
    parser.add_argument("--cases", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for reader in [options.reader] if options.reader else READERS:
        found = fuzz(reader, options.cases or READERS[reader].cases, options.seed)
        print(
            f"{reader}: {found.accepted} accepted ({found.in_part} with values named as bad),"
            f" {found.refused} refused, slowest"
            f" {1000 * found.slowest:.0f} ms of CPU, at most {found.peak_megabytes:.0f} MB",
            flush=True,
        )


if __name__ == "__main__":
    main()
