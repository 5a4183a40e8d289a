"""The work of each frame in which anything moves: ``python -m benchmarks.frames 1920x1080``.

Plays at normal speed and in real time, in a real window, with the bots in their own process. It
starts cold, so the drawing of every card's art is counted. Frames in which nothing moves are not.
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

import pygame

from spades_desktop.bots.levels import Level
from spades_desktop.engine import Record, Rules
from spades_desktop.storage import Speed
from spades_desktop.ui.platform.loop import FRAME
from spades_desktop.ui.platform.window import start_video
from spades_desktop.ui.table.screen import TableScreen
from tests.support.long_games import long_game
from tests.support.table import seated

ENTER = pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="")


def measure(app, hands: int) -> dict[str, list[float]]:
    """Milliseconds of CPU, and of wall time, for each frame."""
    cpu, wall, in_moments = [], [], []
    table = app.top
    last_hand = table.match.view.hand_number + hands - 1
    while isinstance(app.top, TableScreen) or table.match.view.hand_number < last_hand:
        events = pygame.event.get() + ([] if app.shell.animating else [ENTER])
        busy, staged = table.scene.busy, table.timeline.beat.moment
        started, cpu_started = time.perf_counter(), time.thread_time()
        app.program.frame(events, FRAME)
        if app.top is table and (busy or table.scene.busy or staged or table.timeline.beat.moment):
            cpu.append(1000 * (time.thread_time() - cpu_started))
            wall.append(1000 * (time.perf_counter() - started))
            in_moments += cpu[-1:] if staged or table.timeline.beat.moment else []
        time.sleep(max(0.0, started + FRAME - time.perf_counter()))
    return {"CPU": cpu, "wall": wall, "in a moment, CPU": in_moments}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", type=lambda size: tuple(map(int, size.split("x"))))
    parser.add_argument("--bots", type=Level, default=Level.MEDIUM)
    parser.add_argument("--hands", type=int, default=2)
    parser.add_argument("--after", type=int, default=0, help="hands already played, in fours")
    parser.add_argument("--seed", type=int, default=3, help="the first hand of 3 has a nil")
    options = parser.parse_args()
    start_video()
    record = long_game(options.after).deal_next(1)[0].record if options.after else Record(Rules())
    settings = {
        "partner": options.bots,
        "opponents": options.bots,
        "speed": Speed.NORMAL,
        "seed": options.seed,
    }
    with (
        tempfile.TemporaryDirectory() as folder,
        seated(Path(folder), record=record, size=options.size, inline=False, **settings) as app,
    ):
        app.frame()
        print(f"{app.shell.theme.size}, {pygame.display.get_driver()}, {options.bots} bots")
        for name, times in measure(app, options.hands).items():
            cuts = statistics.quantiles(times, n=100)
            spread = f"median {cuts[49]:.2f}, p99 {cuts[98]:.2f}, worst {max(times):.1f}"
            print(f"{name} ms a frame: {spread} ({len(times)} frames)")


if __name__ == "__main__":
    main()
