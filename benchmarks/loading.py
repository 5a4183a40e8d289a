"""The time to read and check a record, by its length: ``python -m benchmarks.loading``."""

import statistics
import tempfile
import time
from pathlib import Path

from spades_desktop.storage.games import read_game
from tests.support.long_games import long_game_file

USUAL = 8  # hands
RUNS = 21


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = {hands: long_game_file(Path(folder), hands) for hands in (USUAL, 40, 10 * USUAL)}
        times = {hands: [] for hands in files}
        for _ in range(RUNS):
            for hands, path in files.items():
                started = time.process_time()
                read_game(path)
                times[hands].append(1000 * (time.process_time() - started))
    usual = statistics.median(times[USUAL])
    for hands, runs in times.items():
        median = statistics.median(runs)
        print(f"{hands} hands: {median:.1f} ms of CPU, {median / usual:.2f} times the usual")


if __name__ == "__main__":
    main()
