"""Resident memory over many games in one run: ``python -m benchmarks.memory --games 10``.

Enter plays whole 250 games at 1920x1080, through every sheet and winner's screen, while the workers
move for the bots and analyse the player's moves. Frames are half a second apart, so few of an
animation's are drawn. Before each report, a hand is opened on the analysis board. Linux only.
"""

import argparse
import re
import tempfile
import time
from pathlib import Path

import psutil

from spades_desktop.bots.levels import Level
from spades_desktop.ui import pages

REPORTED_GAMES = (1, 10, 25, 50, 75, 100)


def megabytes(process: psutil.Process, field: str) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+) kB", status)[1]) * 1024 / 1e6


def report(games: int) -> None:
    """Prints the memory in use, and the sum of each process's peak, which bounds the true peak."""
    family, parts = [psutil.Process(), *psutil.Process().children(recursive=True)], []
    for name, field in (("now", "VmRSS"), ("peak", "VmHWM")):
        window, *others = (megabytes(process, field) for process in family)
        parts.append(f"{name} {window + sum(others):.0f} (window {window:.0f})")
    print(f"{games:3} games, MB in {len(family)} processes: {', '.join(parts)}", flush=True)


def study_the_last_hand(app) -> None:
    from spades_desktop.storage import USUAL_SEAT

    saved, game = app.top.saved, app.top.game
    last = len(game.states) - 1
    app.context.open(pages.BOARD, saved, last, USUAL_SEAT)
    while not app.context.services.reviews.of(saved, game, last, USUAL_SEAT).poll().review:
        app.frame()
        time.sleep(0.1)
    app.press("escape")


def main() -> None:
    # A worker imports this module, and must not grow by what only the window needs.
    from spades_desktop.engine import RULES_250
    from spades_desktop.storage import Speed
    from spades_desktop.ui.platform.window import start_video
    from spades_desktop.ui.screens.winner import Winner
    from tests.support.table import wait
    from tests.support.window import opened

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--bots", type=Level, help="in place of the default ones")
    options = parser.parse_args()
    settings = {"size": (1920, 1080), "seed": 1, "inline": False, "speed": Speed.INSTANT}
    if options.bots:
        settings |= {"partner": options.bots, "opponents": options.bots}
    start_video()
    with tempfile.TemporaryDirectory() as folder, opened(Path(folder), **settings) as app:
        app.context.new_game(RULES_250)
        for game in range(1, options.games + 1):
            while not isinstance(app.top, Winner):
                wait(app)
                app.press("return")
            if game in (*REPORTED_GAMES, options.games):
                study_the_last_hand(app)
                report(game)
            app.press("return")


if __name__ == "__main__":
    main()
