"""An installed copy of the game, run as on a computer that has never seen Python."""

import json
import os
import subprocess
import sys
from pathlib import Path

from spades_desktop.engine import Seat
from spades_desktop.formats.reading import Unreadable
from tests.support.desktop import NO_BUS, eventually, running
from tests.support.games import load_game

DIST = Path(__file__).parents[2] / "dist"
ODD_NAME = "Mes jeux, ünï Игры 遊戯"
EXPERTS = {"partner": "expert", "opponents": "expert"}


class Installed:
    def __init__(self, program, home, desktop=None):
        self.program, self.home, self.desktop = program, home, desktop
        self.temporary = home / "tmp"
        self.temporary.mkdir(parents=True)
        self.environment = {
            "PATH": str(home / "bin"),
            "SDL_AUDIODRIVER": "dummy",
            **dict.fromkeys(("HOME", "USERPROFILE"), str(home)),
            **dict.fromkeys(("TMPDIR", "TEMP", "XDG_RUNTIME_DIR"), str(self.temporary)),
            **NO_BUS,
        }
        if sys.platform == "linux":
            self.data = home / ".local" / "share" / "spades"
        else:  # Windows finds the user's folders without looking at the environment
            self.data = home / "data"
            self.environment["SPADES_DATA_DIR"] = str(self.data)
        if sys.platform == "win32":
            self.environment["SYSTEMROOT"] = os.environ["SYSTEMROOT"]
        if desktop:
            self.environment["DISPLAY"] = desktop.display

    def configure(self, **settings):
        self.data.mkdir(parents=True, exist_ok=True)
        usual = {"speed": "instant", "lessons_offered": True}
        (self.data / "settings.json").write_text(json.dumps(usual | settings))

    def command(self, *arguments, **options):
        return subprocess.run(
            [self.program, *map(str, arguments)],
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=120,
            env=self.environment,
            cwd=self.home,
            **options,
        )

    def opened(self, *arguments, under=()):
        options = {"env": self.environment, "cwd": self.home, "stderr": subprocess.PIPE}
        return running([*under, self.program, *arguments], **options)

    def game(self):
        """The one saved game, if there is one yet."""
        files = list(self.data.glob("games/*.json"))
        assert len(files) <= 1, "a second game was started"
        try:
            return load_game(files[0]) if files else None
        except Unreadable:
            if sys.platform == "win32":  # a file cannot be opened while it is being replaced
                return None
            raise

    def logs(self):
        return [*self.home.glob(".local/state/spades/log/*.log"), *self.data.glob("logs/*.log")]

    def play_until(self, reached, *, despite_errors=False):
        """Press Enter whenever the saved game waits for the player."""

        def look():
            assert despite_errors or not self.logs(), self.logs()[0].read_text()
            game = self.game()
            if game and reached(game):
                return game
            if game and (game.state.turn in (Seat.S, None) or Seat.S in game.state.face_down):
                self.desktop.press("Return")
            return None

        return eventually(look, "the game to move on", seconds=180, pause=0.15)

    def quit(self, process):
        self.desktop.press("ctrl+q")
        _, errors = process.communicate(timeout=30)
        assert (process.returncode, errors.decode()) == (0, "")
