"""Times the home screen and the statistics with no kept games and with many.

Run ``python -m benchmarks.history``. Times are CPU time, on SDL's dummy drivers.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from spades_desktop.engine import RULES_250, RULES_500
from tests.support.saved_games import put_game
from tests.support.window import Driver, opened

RUNS = 7
DISTINCT_GAMES = 20


@contextmanager
def timed(seconds: list[float]) -> Iterator[None]:
    start = time.process_time()
    yield
    seconds.append(time.process_time() - start)


def finish_scan(app: Driver) -> None:
    while app.top.animating:
        app.frame()


def fill(folder: Path, games: int) -> None:
    """Whole games between medium bots, and an unfinished one that is older than all of them."""
    put_game(folder, "unfinished", RULES_500, moves=200)
    whole = [
        put_game(folder, f"game-{seed}", (RULES_250, RULES_500)[seed % 2], seed).read_bytes()
        for seed in range(min(games, DISTINCT_GAMES))
    ]
    for number in range(len(whole), games):
        (folder / "games" / f"game-{number}.json").write_bytes(whole[number % len(whole)])


def measure(games: int) -> dict[str, list[float]]:
    found, read, home, figures = [], [], [], []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill(folder, games)
        with opened(folder) as app, timed(read):
            with timed(found):
                while "Continue" not in app.words():
                    app.frame()
            finish_scan(app)
        for _ in range(RUNS):
            start = time.process_time()
            with opened(folder) as app:
                home.append(time.process_time() - start)
                assert "Continue" in app.words()
                with timed(figures):
                    app.routes.show_statistics()
                    finish_scan(app)
                assert not games or f"{games:,} games" in app.words()
    return {
        "home screen, from opening the store": home,
        "statistics, in a new run": figures,
        "no cache: until Continue is offered": found,
        "no cache: until every game is read": read,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    for games in (0, parser.parse_args().games):
        print(f"{games:,} finished games")
        for what, seconds in measure(games).items():
            print(f"  {what}: {1000 * statistics.median(seconds):,.0f} ms")
