"""Resident memory over many games in one run: ``python -m benchmarks.memory --games 100``.

Enter plays whole 250 games at 1920x1080, through every sheet and winner's screen, with the default
bots in their worker. Frames are half a second apart, so few of an animation's are drawn. Only the
last hand of a game that is reported on is reviewed.
"""

import argparse
import ctypes
import gc
import tempfile
import time
from pathlib import Path

import psutil


def megabytes() -> tuple[float, float, float]:
    """The window's process; all processes; and all, with a shared page counted only once."""
    game = psutil.Process()
    family = [each.memory_full_info() for each in (game, *game.children(recursive=True))]
    summed, shared_once = sum(each.rss for each in family), sum(each.pss for each in family)
    return family[0].rss / 1e6, summed / 1e6, shared_once / 1e6


class _HeapFigures(ctypes.Structure):
    _fields_ = (("fields", ctypes.c_size_t * 10),)


def heap_in_use() -> float:
    """What the window's process has allocated and not freed, by glibc's own count."""
    gc.collect()
    mallinfo = ctypes.CDLL(None).mallinfo2
    mallinfo.restype = _HeapFigures
    figures = mallinfo().fields
    mapped, in_arenas = figures[4], figures[7]
    return (mapped + in_arenas) / 1e6


def reviews_by(worker, app):
    from spades_desktop.play.analyses import Analyses
    from spades_desktop.play.reviews import Reviews

    return Reviews(Analyses(worker), worker, app.store, app.routes.report)


def report(app, games: int) -> None:
    from spades_desktop.play.worker import IDLE_SECONDS
    from spades_desktop.storage import PERSON_SEAT

    program, game = app.program, app.top.game
    at_rest = peak = megabytes()
    job = reviews_by(program.review_worker, app).of(
        app.top.saved, game, len(game.states) - 1, PERSON_SEAT
    )
    while not job.poll().review:
        peak = max(peak, megabytes(), key=lambda figures: figures[1])
        time.sleep(0.2)
    time.sleep(IDLE_SECONDS + 1)
    figures = "window {:.0f}, all {:.0f}, shared pages once {:.0f}".format
    print(
        f"{games:3} games, MB: heap {heap_in_use():.1f}, {figures(*at_rest)};"
        f" in a review: {figures(*peak)}",
        flush=True,
    )


def main() -> None:
    # A worker imports this module, and must not grow by what only the window needs.
    from spades_desktop.engine import RULES_250
    from spades_desktop.storage import Speed
    from spades_desktop.ui.platform.window import start_video
    from spades_desktop.ui.screens.winner import Winner
    from tests.support.table import wait
    from tests.support.window import opened
    from tests.support.workers import InlineWorker

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    games = parser.parse_args().games
    start_video()
    options = {"size": (1920, 1080), "seed": 1, "inline": False, "speed": Speed.INSTANT}
    with tempfile.TemporaryDirectory() as folder, opened(Path(folder), **options) as app:
        never = InlineWorker()
        never.idle = True
        app.routes.reviews = reviews_by(never, app)
        app.routes.new_game(RULES_250)
        for game in range(1, games + 1):
            while not isinstance(app.top, Winner):
                wait(app)
                app.press("return")
            if game in (1, 10, 25, 50, 75, 100, games):
                report(app, game)
            app.press("return")


if __name__ == "__main__":
    main()
