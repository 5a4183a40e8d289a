"""The three ways to show a frame on a Wayland desktop: ``python -m benchmarks.wayland``.

Each plays a hand of ``benchmarks.frames`` under headless sway, in a window of the same size on the
screen. There is no GPU, and the compositor's own work is not counted.
"""

import argparse
import os
import subprocess
import sys

from tests.support.wayland import sway

THROUGH_OPENGL = """
from benchmarks import frames
from spades_desktop.ui.platform import sdl, wayland
wayland.SharedFrames = sdl.Frames
frames.main()
"""
WAYS = {
    "shared-memory": (["-m", "benchmarks.frames"], {}),
    "opengl": (["-c", THROUGH_OPENGL], {"SDL_FRAMEBUFFER_ACCELERATION": "1"}),
    "xwayland": (["-m", "benchmarks.frames"], {"SDL_VIDEODRIVER": "x11"}),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("points", help="the window's size, such as 1280x720")
    parser.add_argument("scale", type=float)
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=list(WAYS))
    options = parser.parse_args()
    for way in options.ways:
        program, variables = WAYS[way]
        print(f"-- {way}", flush=True)
        with sway((4200, 2400), options.scale, xwayland=way == "xwayland") as screen:
            if way == "xwayland":
                variables = variables | {"DISPLAY": screen.x11_display()}
            command = [sys.executable, *program, options.points, "--hands", "1"]
            subprocess.run(command, env=os.environ | screen.variables | variables, check=True)


if __name__ == "__main__":
    main()
