"""Resident memory over many games in one run: ``python -m benchmarks.memory --games 100``.

Enter plays whole 250 games at 1920x1080, through every sheet and winner's screen, with the default
bots in their worker. Frames are half a second apart, so few of an animation's are drawn. Hands are
reviewed in the first game only, which is enough to load the reviewing worker.
"""

import argparse
import tempfile
import time
from pathlib import Path

import psutil

from spades_desktop.app.analyses import Analyses
from spades_desktop.engine import RULES_250
from spades_desktop.storage import Speed
from spades_desktop.ui import routes
from spades_desktop.ui.table.sheet import HandSheet
from spades_desktop.ui.table.winner import Winner
from spades_desktop.ui.window import start_video
from tests.support.table import wait
from tests.support.window import InlineThinker, opened


def play_game(app, *, read_review: bool) -> None:
    while not isinstance(app.top, Winner):
        wait(app)
        while read_review and isinstance(app.top, HandSheet):
            time.sleep(0.2)
            app.frame()
            read_review = "four experts" not in app.words()
        app.press("return")
    app.press("return")


def report(games: int) -> None:
    game = psutil.Process()
    family = [each.memory_full_info() for each in (game, *game.children(recursive=True))]
    own, summed = family[0].rss / 1e6, sum(each.rss for each in family) / 1e6
    shared_once = sum(each.pss for each in family) / 1e6
    print(
        f"after {games:3} games: window {own:.0f} MB; with workers {shared_once:.0f} MB"
        f" ({summed:.0f} MB if shared pages count in each)",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    games = parser.parse_args().games
    start_video()
    options = {"size": (1920, 1080), "seed": 1, "inline": False, "speed": Speed.INSTANT}
    with tempfile.TemporaryDirectory() as folder, opened(Path(folder), **options) as app:
        idle = InlineThinker()
        idle.idle = True
        routes.new_game(app.shell, RULES_250)
        for game in range(1, games + 1):
            play_game(app, read_review=game == 1)
            app.shell.analyses = Analyses(idle, app.shell.store)
            if game in (1, 5) or game % 10 == 0:
                report(game)


if __name__ == "__main__":
    main()
