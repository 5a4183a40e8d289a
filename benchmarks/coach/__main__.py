"""Checks the coach's reasons, chances, costs and praise, and the rating, against play.

Each game's results are kept in a file. Run it again to go on after a stop, to add more games, or to
print the figures once more. Empty the folder after changing the analysis or the bots' code.
"""

import argparse
import os
import time
from concurrent.futures import ProcessPoolExecutor, as_completed
from hashlib import sha256
from pathlib import Path

import msgspec
from tqdm import tqdm

from benchmarks.coach import duplicate, endings, positions, report, reviews
from spades_desktop.bots.neural.weights import Specialty
from spades_desktop.storage.atomic import write_atomically

PARTS = {
    "positions": positions.one_game,
    "duplicate": duplicate.one_game,
    "endings": endings.one_game,
    "reviews": reviews.one_game,
}


def usual_folder():
    """The folder for the results, named after the networks so that new ones start afresh."""
    networks = sha256(b"".join(specialty.weights.read_bytes() for specialty in Specialty))
    return Path(__file__).parents[1] / "runs" / f"coach-{networks.hexdigest()[:8]}"


def run(part, number, path):
    began = time.process_time()
    found = PARTS[part](number)
    write_atomically(path, msgspec.json.encode({**found, "cpu": [time.process_time() - began]}))


def gathered(paths):
    found = {}
    for path in paths:
        for name, values in msgspec.json.decode(path.read_bytes()).items():
            found.setdefault(name, []).extend(values)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=432, help="hands analysed")
    parser.add_argument("--duplicate", type=int, default=300, help="games played in duplicate")
    parser.add_argument("--endings", type=int, default=300, help="last hands' scores dealt to")
    parser.add_argument("--reviews", type=int, default=120, help="games with hands reviewed")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--folder", type=Path, default=usual_folder())
    options = parser.parse_args()
    paths = {
        (part, number): options.folder / f"{part}-{number}.json"
        for part in PARTS
        for number in range(getattr(options, part))
    }
    with ProcessPoolExecutor(options.jobs) as pool:
        jobs = [pool.submit(run, *game, path) for game, path in paths.items() if not path.exists()]
        try:
            for job in tqdm(as_completed(jobs), total=len(jobs), unit="game", disable=None):
                job.result()
        finally:
            pool.shutdown(cancel_futures=True)
    found = gathered(paths.values())
    report.print_figures(found)
    hints = options.folder / "hints.txt"
    hints.write_text("\n\n".join(found.get("hints", [])), encoding="utf-8")
    print(f"The games took {sum(found['cpu']) / 60:.1f} minutes of CPU. Hints to read: {hints}")


if __name__ == "__main__":
    main()
