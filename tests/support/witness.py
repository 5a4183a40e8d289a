"""Runs the whole program in a process of its own, and tells what each frame showed.

It is the real entry point, loop, saver and workers, on SDL's dummy drivers. Two things differ: the
animations run fast, and the process is forked with its imports done, which makes it cheap to kill.
"""

import multiprocessing
import os
import signal
import sys
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module

import psutil
import pygame

from spades_desktop.cli import main
from spades_desktop.engine import Play
from spades_desktop.storage.atomic import write_atomically
from spades_desktop.ui import pages
from spades_desktop.ui.app import App
from spades_desktop.ui.screens.drill_pages import MarkPage, RoundScreen
from spades_desktop.ui.screens.home import Home
from spades_desktop.ui.table.drill import DrillTable
from spades_desktop.ui.table.screen import TableScreen
from spades_desktop.ui.toolkit.widgets import Label
from tests.support.desktop import alive

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "spades_desktop.ui.main"])


@dataclass(frozen=True)
class Sighting:
    game: str | None  # the id of the game on the table
    progress: tuple[int, int]
    waiting: bool  # for the player
    banner: str | None
    home: str  # the home screen's words, while it is on top
    worker: int | None
    mark: tuple[str, int] | None  # the drill whose mark is shown, and its answers so far


def progress(view):
    """How far a game has come as the player sees it: the hand, and the steps within it."""
    calls = sum(not isinstance(move, Play) for _, move in view.moves)
    cards = 4 * len(view.tricks) + len(view.trick.cards)
    return view.hand_number, (view.hand is not None) + calls + cards


class Witness:
    def __init__(self, process, pipe):
        self.process, self._pipe = process, pipe
        self.latest = None
        self.furthest = {}  # the progress shown, by game
        self.marks = set()

    def watch_until(self, reached, seconds=30, *, playing=False):
        """The first sighting of which ``reached`` is true."""
        deadline = time.monotonic() + seconds
        while not (self.latest and reached(self.latest)):
            if playing and self.latest and self.latest.waiting:
                self._pipe.send("Enter")
            assert self._pipe.poll(deadline - time.monotonic()), f"stuck at {self.latest}"
            self._note(self._pipe.recv())
        return self.latest

    def play_until(self, reached):
        return self.watch_until(reached, playing=True)

    def play(self, steps):
        """Until the table has shown this many more moves."""
        for _ in range(steps):
            before = dict(self.furthest)
            self.play_until(lambda _, before=before: self.furthest != before)
        return self.latest

    def kill(self):
        """Kills the game's process alone. Returns those of its own that outlive it by 10 s."""
        self.process.kill()
        self.process.join()
        with suppress(EOFError, OSError):
            while self._pipe.poll():
                self._note(self._pipe.recv())
        deadline = time.monotonic() + 10
        while (left := self._session()) and time.monotonic() < deadline:
            time.sleep(0.05)
        for process in left:
            process.kill()
        return left

    def quit(self):
        self.process.terminate()  # which SDL takes as closing the window
        self.process.join(30)
        assert self.process.exitcode == 0

    def _note(self, sighting):
        self.latest = sighting
        if sighting.mark:
            self.marks.add(sighting.mark)
        if game := sighting.game:
            self.furthest[game] = max(sighting.progress, self.furthest.get(game, (0, 0)))

    def _session(self):
        members = []
        for pid in psutil.pids():
            with suppress(OSError, psutil.NoSuchProcess):
                if os.getsid(pid) == self.process.pid:
                    members.append(psutil.Process(pid))
        return alive(members)


@contextmanager
def witnessed(folder, *arguments, slow_disk=False, route=None):
    """``route`` is a page to open at the start, or else "play", and what it is given."""
    ours, theirs = _FORKS.Pipe()
    process = _FORKS.Process(target=_run, args=(folder, arguments, slow_disk, route, theirs))
    process.start()
    theirs.close()
    witness = Witness(process, ours)
    try:
        yield witness
    finally:
        if process.is_alive():
            witness.kill()
        ours.close()


def _run(folder, arguments, slow_disk, route, pipe):
    os.setsid()  # marks all that it starts
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    os.environ.update(SPADES_DATA_DIR=str(folder), SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    sys.modules["__main__"] = import_module("spades_desktop.__main__")  # a worker imports it anew
    if slow_disk:
        threading.setprofile(_dawdle)
    real_frame, told = App.frame, None

    def frame(app, events, dt):
        nonlocal told, route
        if route:
            name, *given = route
            app.context.play(*given) if name == "play" else app.context.open(
                getattr(pages, name), *given
            )
            route = None
        while pipe.poll():
            pipe.recv()
            events = [pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="")]
            told = None
        real_frame(app, events, dt=1)
        if (seen := _sighting(app)) != told:
            pipe.send(told := seen)

    App.frame = frame
    sys.exit(main([*map(str, arguments), "--speed", "instant"]))


def _dawdle(frame, event, _):
    """Pauses between the steps of a save, so that a kill can land between any two."""
    if write_atomically.__code__ in (frame.f_code, frame.f_back and frame.f_back.f_code):
        time.sleep(0.001)


def _is_waiting(screen):
    if isinstance(screen, TableScreen):
        return screen.decision is not None
    return not (isinstance(screen, RoundScreen) and screen.animating)


def _sighting(app):
    shell = app.shell
    top = shell.top
    table = next((each for each in shell.screens if isinstance(each, TableScreen)), None)
    table = None if isinstance(table, DrillTable) else table
    posed = top._posed if isinstance(top, MarkPage) else None
    labels = top.root.walk() if isinstance(top, Home) else ()
    return Sighting(
        game=table and table.match.saved.id,
        progress=progress(table.timeline.picture.view) if table else (0, 0),
        waiting=_is_waiting(top),
        banner=shell.notices.trouble,
        home="\n".join(label.content for label in labels if isinstance(label, Label)),
        worker=app.move_worker.pid,
        mark=posed and (posed.drill.id, posed.learning.answers),
    )
