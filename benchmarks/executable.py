"""The executable's first frame beside a bare pygame window's: ``python -m benchmarks.executable``.

Both are one-file builds, started in turn under Xvfb. The clock runs from the start of the process
until the middle of the screen is no longer black. The bare one has pygame alone, without NumPy.
"""

import argparse
import mmap
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.desktop import desktop, eventually, running

BARE = """
import pygame
pygame.display.init()
pygame.display.set_mode((1280, 800)).fill("darkgreen")
pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pygame.display.flip()
"""
WORK = Path("build/bare")


def bare_window() -> Path:
    if not (WORK / "bare").exists():
        WORK.mkdir(exist_ok=True)
        (WORK / "bare.py").write_text(BARE)
        options = "--onefile --exclude-module numpy --log-level ERROR --distpath . bare.py"
        subprocess.run(
            [sys.executable, "-m", "PyInstaller", *options.split()], cwd=WORK, check=True
        )
    return WORK / "bare"


def first_frame(program: Path, display: str, screen: mmap.mmap) -> tuple[float, float]:
    """The seconds until the executable's first frame: on the clock, and of CPU."""
    middle = len(screen) - 4 * (1280 * 400 + 640)

    def lit() -> bool:
        return any(screen[middle : middle + 3])

    eventually(lambda: not lit(), "an empty screen")
    with tempfile.TemporaryDirectory() as home:
        environment = {"HOME": home, "TMPDIR": home, "DISPLAY": display}
        environment |= {"SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_AUDIODRIVER": "dummy"}
        started = time.perf_counter()
        with running([program], env=environment, stdout=subprocess.DEVNULL) as process:
            eventually(lit, "the first frame", pause=0.003)
            wall = time.perf_counter() - started
            return wall, sum(sum(each.cpu_times()[:2]) for each in [process, *process.children()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", nargs="?", type=Path, default=Path("dist/spades"))
    parser.add_argument("--runs", type=int, default=11)
    options = parser.parse_args()
    times = {bare_window(): [], options.program: []}
    with (
        tempfile.TemporaryDirectory() as folder,
        desktop("-fbdir", folder, "-nocursor") as x,
        Path(folder, "Xvfb_screen0").open("rb") as file,
    ):
        screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        for _ in range(options.runs):
            for program, runs in times.items():
                runs.append(first_frame(program, x.display, screen))
    medians = [list(map(statistics.median, zip(*runs, strict=True))) for runs in times.values()]
    for program, (wall, cpu) in zip(times, medians, strict=True):
        size = program.stat().st_size / 1e6
        print(f"{program}: {size:.1f} MB, first frame in {wall:.2f} s ({cpu:.2f} s of CPU)")
    (bare_wall, bare_cpu), (wall, cpu) = medians
    print(f"ratio {wall / bare_wall:.2f} ({cpu / bare_cpu:.2f} in CPU)")


if __name__ == "__main__":
    main()
