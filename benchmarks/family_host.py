"""The computer's side of ``benchmarks.family``: the real loop, noting its frames and its cards."""

import gc
import json
import sys
import time
from dataclasses import replace
from pathlib import Path

from spades_desktop.engine import RULES_500
from spades_desktop.storage import Speed
from spades_desktop.storage.games import read_game
from spades_desktop.ui.platform.loop import run
from spades_desktop.ui.platform.window import start_video
from spades_desktop.ui.screens.family.host import open_lobby_at
from tests.support.family import LOOPBACK
from tests.support.window import opened

ENDLESS = replace(RULES_500, win_at=100_000)


class Noted:
    """The game, with a note of each move's times. It starts once four are seated."""

    running, _changed = True, False

    def __init__(self, driver, notes):
        self._program, self._notes = driver.program, notes
        self._table, self._lying = driver.program.context.family.table, set()

    @property
    def animating(self):
        return self._program.animating

    def rest(self, seconds):
        self._program.rest(seconds)

    def frame(self, events, dt):
        table, shell = self._table, self._program.shell
        if not (table.game or table.seats.free):
            table.start()
        changes, started = table.changes, time.thread_time()
        moving, self._changed = shell.animating or self._changed, False
        self._program.frame(events, dt)
        if shown := getattr(shell.top, "shown_now", None):
            self._changed = table.changes != changes
            if moving or self._changed:
                self._note("frame", 1000 * (time.thread_time() - started))
            lying = {played.card.code for played in shown.trick}
            for card in lying - self._lying:
                self._note("card", card, 1000 * time.time())
            self._lying = lying

    def _note(self, *note):
        print(json.dumps(note), file=self._notes, flush=True)


def main(folder, speed, size):
    start_video()
    options = {"size": tuple(map(int, size.split("x"))), "speed": Speed(speed), "inline": False}
    with opened(folder, **options) as driver, (folder / "notes").open("a") as notes:
        app = driver.program.context
        if path := next(folder.glob("games/*.json"), None):
            app.play(read_game(path)[0])
        else:
            open_lobby_at(app, ENDLESS, LOOPBACK, 0)
        print(app.family.table.link, flush=True)
        gc.freeze()
        run(Noted(driver, notes), driver.program.window, lambda: None)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
