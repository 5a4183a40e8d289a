"""The game's real window and loop with nothing in them, as a process that tells what it receives.

It draws stripes one pixel wide, which any scaling would blur, and prints a line of JSON a frame.
"""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from tests.support.desktop import NO_BUS, eventually, running

STRIPES = ((255, 0, 0), (0, 0, 255))


class Reports:
    def __init__(self, process):
        self.process, self.frames = process, []
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()
        eventually(lambda: self.frames or process.poll() is not None, "the first frame")

    @property
    def latest(self):
        return self.frames[-1]

    def every(self, kind):
        return [each for frame in self.frames for each in frame[kind]]

    def _read(self):
        for line in self.process.stdout:
            if line.endswith(b"\n"):  # the last may be cut short
                self.frames.append(json.loads(line))


@contextmanager
def bare_window(folder, variables, **state):
    """``state`` is what the settings remember of the window. A second copy asks in ``folder``."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND", "DISPLAY"))}
    environment = kept | NO_BUS | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"} | variables
    command = [sys.executable, "-m", __name__, folder, json.dumps(state)]
    root = Path(__file__).parents[2]
    with running(command, env=environment, cwd=root, stdout=subprocess.PIPE) as process:
        reports = Reports(process)
        try:
            yield reports
        finally:
            for each in [*process.children(), process]:  # on Windows, Python may be a launcher
                each.kill()
            reports.reader.join()


def _show(folder, state):
    import pygame

    from spades_desktop.storage.settings import WindowState
    from spades_desktop.ui.platform import loop, second_copy
    from spades_desktop.ui.platform.clipboard import pasted_text
    from spades_desktop.ui.platform.window import Window, start_video

    class Program:
        running, animating, painted = True, False, None
        rest = staticmethod(time.sleep)

        def frame(self, events, dt):
            events = [window.track(event) for event in events]
            keys = [event for event in events if event.type == pygame.KEYDOWN]
            surface = window.surface
            if self.painted != surface.size or any(e.type == pygame.WINDOWEXPOSED for e in events):
                for y in range(surface.height):
                    surface.fill(STRIPES[y % 2], (0, y, surface.width, 1))
                    if y % 100 == 99 or y == surface.height - 1:  # in parts, as a game is shown
                        window.show([pygame.Rect(0, y - y % 100, surface.width, 100)])
                self.painted = surface.size
            report = {
                "driver": pygame.display.get_driver(),
                "handle": window.native.handle if sys.platform == "win32" else None,
                "pixels": surface.size,
                "density": window.density,
                "state": asdict(window.state),
                "focused": window.native.focused,
                "keys": [pygame.key.name(key.key) for key in keys],
                "characters": [key.unicode for key in keys],
                "text": [event.text for event in events if event.type == pygame.TEXTINPUT],
                "pasted": [pasted_text() for key in keys if key.key == pygame.K_INSERT],
                "pointer": [event.pos for event in events if event.type == pygame.MOUSEMOTION],
                "wheel": [event.precise_y for event in events if event.type == pygame.MOUSEWHEEL],
            }
            print(json.dumps(report), flush=True)

    start_video()
    window = Window(WindowState(**state), pygame.Surface((8, 8)))
    loop.run(Program(), window, lambda: second_copy.answer(folder, window))


if __name__ == "__main__":
    _show(Path(sys.argv[1]), json.loads(sys.argv[2]))
