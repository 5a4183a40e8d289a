"""Tests, builds and plays the Windows version under Wine, on Arm Debian. See docs/building.md."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))  # for the tests' desktop and player

from tests.support.browser import BrowserPhone, chromium, play_until  # noqa: E402
from tests.support.desktop import Desktop, desktop, eventually, running  # noqa: E402
from tests.support.installed import DIST, EXPERTS, Installed  # noqa: E402

STEPS = ("build", "play", "family", "screens", "tests")
TASK_BAR_POINTS = 48
SECONDS_TO_SETTLE = 3  # for the cards to stop moving, before a screenshot


@dataclass(frozen=True)
class Screen:
    width: int
    height: int
    percent: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}-at-{self.percent}"


LAPTOP = Screen(1920, 1080, 150)
SCREENS = (
    *(Screen(1366, 768, percent) for percent in (100, 125)),
    *(Screen(1920, 1080, percent) for percent in (100, 125, 150, 175, 200)),
    Screen(3840, 2160, 300),
)


class Wine:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.program, self.python = folder / "wine", folder / "python" / "python.exe"
        self.screenshots = folder / "screenshots"
        if not self.program.exists():
            script = ROOT / "build" / "windows" / "set_up_wine.sh"
            subprocess.run(["bash", script, folder], check=True)
        self.screenshots.mkdir(exist_ok=True)

    def run(self, display: Desktop, *command: object) -> bool:
        """Runs a command under Wine, with the pipes that its Python needs. Says if it passed."""
        environment = os.environ | {"DISPLAY": display.display, "PYTHONPATH": f"Z:{ROOT}"}
        pipes = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.STDOUT,
        }
        with running([self.program, *command], env=environment, cwd=ROOT, **pipes) as process:
            for line in process.stdout:
                print(line.decode(errors="replace").rstrip(), flush=True)
            return process.wait() == 0

    @contextmanager
    def showing(self, screen: Screen) -> Iterator[Desktop]:
        """A desktop with room kept for a task bar, on which Wine draws Windows' title bars."""
        task_bar = TASK_BAR_POINTS * screen.percent // 100
        with desktop(size=(screen.width, screen.height)) as display, display.managed(task_bar):
            self._set(display, r"Control Panel\Desktop", "LogPixels", 96 * screen.percent // 100)
            self._set(display, r"Software\Wine\X11 Driver", "Decorated", "N")
            self.run(display, "--wait")  # Wine reads these as it starts
            try:
                yield display
            finally:
                self.stop(display)

    def installed(self, display: Desktop, name: str) -> Installed:
        """Installs ``spades.exe`` for a new user."""
        home = self.folder / "homes" / name
        shutil.rmtree(home, ignore_errors=True)
        app = Installed(DIST / "spades.exe", home, display)
        app.environment["SPADES_DATA_DIR"] = f"Z:{app.data}"
        return app

    @contextmanager
    def opened(self, app: Installed, *arguments: object) -> Iterator[subprocess.Popen]:
        """Runs the game, and at the end kills every Windows process without warning."""
        with app.opened(*arguments, under=[self.program]) as process:
            try:
                yield process
            finally:
                self.stop(app.desktop)

    def stop(self, display: Desktop) -> None:
        self.run(display, "--stop")
        self.run(display, "--wait")

    def screenshot(self, display: Desktop, name: str) -> None:
        time.sleep(SECONDS_TO_SETTLE)
        path = self.screenshots / f"{name}.png"
        subprocess.run(["import", "-display", display.display, "-window", "root", path], check=True)

    def _set(self, display: Desktop, key: str, name: str, value: int | str) -> None:
        kind = "REG_DWORD" if isinstance(value, int) else "REG_SZ"
        self.run(display, "reg", "add", rf"HKCU\{key}", "/v", name, "/t", kind, "/d", value, "/f")


def tests(wine: Wine, arguments: list[str]) -> bool:
    with wine.showing(LAPTOP) as display:
        return wine.run(display, wine.python, "-m", "pytest", "-p", "no:cacheprovider", *arguments)


def build(wine: Wine) -> bool:
    with wine.showing(LAPTOP) as display:
        return wine.run(display, wine.python, "build/release.py")


def screens(wine: Wine) -> bool:
    """Tests the real window on each screen, takes a picture of a game, and says if all passed."""
    test = ("tests/ui/platform/test_on_windows.py", "-k", "whole_and_sharp")
    passed = []
    for screen in SCREENS:
        print(f"-- {screen}", flush=True)
        with wine.showing(screen) as display:
            passed.append(wine.run(display, wine.python, "-m", "pytest", "-q", *test))
            app = wine.installed(display, str(screen))
            app.configure(blind_nil="never")
            with wine.opened(app, "--rules", "500", "--seed", 1):
                app.play_until(lambda game: len(game.state.tricks) >= 1)
                wine.screenshot(display, str(screen))
    return all(passed)


def play(wine: Wine) -> bool:
    """A one-hand game with three experts, killed in play, resumed and finished."""
    with wine.showing(LAPTOP) as display:
        app = wine.installed(display, "play")
        app.configure(**EXPERTS)
        (app.home / "short.json").write_text(json.dumps({"hand_limit": 1}))
        with wine.opened(app, "--rules", "short.json", "--seed", 1):
            before = app.play_until(lambda game: len(game.state.tricks) >= 3)
            wine.screenshot(display, "play-1-before-the-kill")
        with wine.opened(app) as process:
            eventually(lambda: display.windows("^spades.exe$"), "the window")
            wine.screenshot(display, "play-2-opened-again")
            display.press("Return")  # Continue
            wine.screenshot(display, "play-3-resumed")
            after = app.play_until(lambda game: game.winner is not None)
            display.press("Return")
            wine.screenshot(display, "play-4-finished")
            display.press("ctrl+q")
            status = process.wait(60)
    moves_before, moves_after = (game.record.hands[0].moves for game in (before, after))
    return status == 0 and moves_after[: len(moves_before)] == moves_before


def family(wine: Wine) -> bool:
    """A phone in Chromium joins the table on loopback, and plays a one-hand game."""
    with wine.showing(LAPTOP) as display, chromium() as browser:
        app = wine.installed(display, "family")
        app.configure()
        (app.home / "short.json").write_text(json.dumps({"hand_limit": 1}))
        command = [wine.program, DIST / "spades-console.exe", "family", "--rules", "short.json"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        options = {"env": app.environment, "cwd": app.home, "stdin": subprocess.DEVNULL, **pipes}
        with running([*command, "--listen", "127.0.0.1", "--port", 0], **options) as process:
            try:
                phone = BrowserPhone(browser, process.stdout.readline().strip())
                phone.sit("Zoë")
                wine.screenshot(display, "family-1-lobby")
                display.press("Return")  # Start
                play_until([phone], "ending")
                wine.screenshot(display, "family-2-finished")
                phone.close()
            finally:
                wine.stop(display)
    return app.game().winner is not None and not app.logs()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=STEPS, default=STEPS, help="steps to run")
    parser.add_argument("--folder", type=Path, default=ROOT / "build" / "wine", help="for Wine")
    parser.add_argument("--pytest", nargs=argparse.REMAINDER, default=[], help="its arguments")
    options = parser.parse_args()
    wine = Wine(options.folder.resolve())
    steps = {
        "tests": lambda: tests(wine, options.pytest),
        "build": lambda: build(wine),
        "screens": lambda: screens(wine),
        "play": lambda: play(wine),
        "family": lambda: family(wine),
    }
    failed = []
    for name in options.only:
        print(f"\n== {name}", flush=True)
        try:
            passed = steps[name]()
        except (AssertionError, subprocess.TimeoutExpired):  # something that was waited for
            traceback.print_exc()
            passed = False
        if not passed:
            failed.append(name)
    print(f"\nScreenshots are in {wine.screenshots}")
    sys.exit(f"FAILED: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
