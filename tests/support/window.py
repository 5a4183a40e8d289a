"""Drives the real shell a frame at a time, without sleeping. Tests use SDL's dummy drivers."""

import itertools
import os
from collections import Counter
from contextlib import contextmanager
from unittest import mock

import pygame

from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.family import addresses
from spades_desktop.play.worker import Worker
from spades_desktop.storage import Paths, Store
from spades_desktop.text.catalogue import _
from spades_desktop.ui.app import App
from spades_desktop.ui.platform.window import start_video
from spades_desktop.ui.render import fonts
from spades_desktop.ui.toolkit.widgets import Control, Label, Scroll, ShortLabel
from tests.support.workers import InlineWorker


class Transcript:
    unavailable = False

    def __init__(self):
        self.lines = []

    def say(self, line, *, interrupt):
        self.lines.append(line)


def keystroke(name, mod=0):
    unicode = name if len(name) == 1 else ""
    return pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod, unicode=unicode)


class Driver:
    def __init__(self, program):
        self.program, self.shell, self.store = program, program.shell, program.store
        self.context, self.preferences = program.context, program.preferences
        self.history = self.context.history
        self._real_window = pygame.display.get_driver() != "dummy"

    @property
    def top(self):
        return self.shell.top

    @property
    def settings(self):
        return self.store.settings

    def scanned(self):
        self.history.read_all()
        return self.history

    def frame(self, *events, dt=1 / 60):
        from_the_system = pygame.event.get() if self._real_window else []
        self.program.frame([*from_the_system, *events], dt)

    def press(self, *keys, mod=0):
        for key in keys:
            self.frame(keystroke(key, mod))

    def type(self, words):
        self.frame(pygame.Event(pygame.TEXTINPUT, text=words))

    def mouse(self, kind, point, dt=1 / 60):
        self.frame(pygame.Event(kind, pos=tuple(point), button=1, buttons=(1, 0, 0)), dt=dt)

    def click_at(self, point, pause=0.6):
        """``pause`` is the time since the last click: a short one makes a double click."""
        self.mouse(pygame.MOUSEMOTION, point, pause)
        self.mouse(pygame.MOUSEBUTTONDOWN, point)
        self.mouse(pygame.MOUSEBUTTONUP, point)

    def control(self, name):
        """The control with that id or English caption, or else the first that starts so."""
        self.top.settle()
        controls = list(self.top.focus.controls.values())
        found = [c for c in controls if name == c.id or _(name) == caption(c)] or [
            c for c in controls if caption(c).startswith(_(name))
        ]
        assert found, f"no {name!r} among {[(c.id, caption(c)) for c in controls]}"
        return found[0]

    def click(self, name):
        self.frame(dt=0.6)
        self.top.focus.move_to(self.control(name))
        self.click_at(self.control(name).rect.center, pause=0)

    def resize(self, size):
        self.shell.window.native.size = size
        pygame.event.clear()
        self.frame(pygame.Event(pygame.WINDOWSIZECHANGED))

    def words(self):
        """All the text of the top screen."""
        self.top.settle()
        return "\n".join(
            w.content for w in self.top.root.walk() if isinstance(w, Label | ShortLabel)
        )

    def pixels(self):
        return self.shell.window.surface.get_buffer().raw

    def screenshot(self, path):
        pygame.image.save(self.shell.window.surface, path)

    def layout_faults(self):
        """Each widget that leaves the window or its parent, overlaps another, or cuts its text."""
        self.top.settle()
        theme, root = self.shell.theme, self.top.root
        faults = [] if self.shell.area.contains(root.rect) else ["the screen leaves the window"]
        ids = Counter(each.id for each in root.walk() if isinstance(each, Control))
        faults += [f"two controls are {each!r}" for each, count in ids.items() if count > 1]
        for parent in root.walk():
            children = [child for child in parent.children if child.rect]
            for child in children:
                bounds = parent.rect
                if isinstance(parent, Scroll):
                    bounds = pygame.Rect(bounds.left, child.rect.top, bounds.width, child.rect.h)
                if not bounds.contains(child.rect):
                    faults.append(f"{_named(child)} leaves {_named(parent)}")
            for one, other in itertools.combinations(children, 2):
                if one.rect.colliderect(other.rect):
                    faults.append(f"{_named(one)} overlaps {_named(other)}")
            if isinstance(parent, Label) and parent.content:
                face = parent.face(theme, parent.rect.width)
                lines = fonts.wrap(parent.content, face, parent.rect.width)
                too_wide = max(fonts.width(line, face) for line in lines) > parent.rect.width
                if too_wide or len(lines) * face.line > parent.rect.height:
                    faults.append(f"{_named(parent)} is cut")
        return faults


def caption(control):
    return getattr(control, "caption", None) or getattr(control, "description", control.spoken)


def _named(widget):
    words = getattr(widget, "id", "") or " ".join(widget.reading())
    return f"{type(widget).__name__} {words[:40]!r} {tuple(widget.rect)}"


@contextmanager
def opened(folder, *, size=(1280, 800), first=None, seed=None, inline=True, **settings):
    """A driver for the app, with its data in ``folder`` and its speech in ``speech.lines``."""
    if not pygame.display.get_init():  # a benchmark starts the real display first
        with mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
            start_video()
    store = Store(Paths.under(folder))
    if settings.keys() & {"partner", "opponents"}:
        levels = settings.pop("partner", Level.HARD), settings.pop("opponents", Level.MEDIUM)
        if not store.paths.settings.exists():  # or else the characters were chosen in the app
            settings.setdefault("characters", Lineup.usual(*levels))
    store.change_settings(**{"lessons_offered": True, **settings})
    program = App(store, seed=seed, new_worker=InlineWorker if inline else Worker)
    program.shell.speech = Transcript()
    if first:
        program.shell.push(first(program.shell))
    driver = Driver(program)
    driver.resize(size)
    try:  # no click, however random, may open a table to the real network
        with mock.patch.object(addresses, "home_addresses", lambda: ["127.0.0.1"]):
            yield driver
    finally:
        program.close()
        store.close()
