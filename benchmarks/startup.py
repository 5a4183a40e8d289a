"""From launch to the first frame, and the cost of waiting: ``python -m benchmarks.startup``.

Needs a display.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.support.desktop import running

RUNS, IDLE_SECONDS = 9, 20

# The real entry point, which says when its first frame has been shown.
LAUNCH = """
import time
from spades_desktop.cli import main, play

def run(*arguments, real=play.run):
    from spades_desktop.ui.platform.sound import Sounds
    Sounds.enable = lambda self: print(time.time(), time.process_time(), flush=True)
    return real(*arguments)

play.run = run
main()
"""


def first_frame(environment: dict[str, str], *arguments: str) -> tuple[float, float]:
    """The seconds until the first frame from source: on the clock, and of CPU."""
    started = time.time()
    command = [sys.executable, "-c", LAUNCH, *arguments]
    with running(command, env=environment, stdout=subprocess.PIPE) as game:
        shown, cpu = map(float, game.stdout.readline().split())
    return shown - started, cpu


def idle_share(environment: dict[str, str]) -> float:
    """The share of one core that the game and its workers use while waiting for the player."""
    command = [sys.executable, "-m", "spades_desktop", "--rules", "250", "--speed", "instant"]
    with running(command, env=environment, stderr=subprocess.DEVNULL) as game:
        time.sleep(12)  # until the bots have bid, and the player's bid has been analysed
        family: list[psutil.Process] = [game, *game.children(recursive=True)]
        before = sum(sum(each.cpu_times()[:2]) for each in family)
        time.sleep(IDLE_SECONDS)
        return (sum(sum(each.cpu_times()[:2]) for each in family) - before) / IDLE_SECONDS


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"SPADES_DATA_DIR": folder, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        Path(folder, "settings.json").write_text('{"lessons_offered": true}', encoding="utf-8")
        for name, arguments in (("home", ()), ("table", ("--rules", "500"))):
            runs = [first_frame(environment, *arguments) for _ in range(RUNS)]
            wall, cpu = map(statistics.median, zip(*runs, strict=True))
            print(f"first frame, {name}: {wall:.2f} s ({cpu:.2f} s of CPU)")
        print(f"waiting for the player: {idle_share(environment):.2%} of a core")


if __name__ == "__main__":
    main()
