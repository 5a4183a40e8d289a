import ctypes
import os
import sys
from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from spades_desktop.ui.platform import sdl
from spades_desktop.ui.platform import window as platform_window
from spades_desktop.ui.platform.event_queue import get_events
from spades_desktop.ui.platform.window import MINIMUM_SIZE, opening_place
from tests.support.window import opened

WINDOWS_TITLE_BAR = 31


@pytest.mark.parametrize("wanted", [(1, 1), (1280, 800), (9000, 9000)])
@pytest.mark.parametrize(
    "usable",
    [Rect(0, 0, 960, 492), Rect(62, 0, 1031, 614), Rect(0, 48, 1280, 672), Rect(-800, 0, 800, 400)],
)
def test_it_opens_whole_wherever_the_task_bar_is(wanted, usable):
    place = opening_place(wanted, usable)
    assert usable.contains(place) and place.top - WINDOWS_TITLE_BAR >= usable.top
    assert place.width >= min(MINIMUM_SIZE[0], usable.width)


def test_a_size_that_comes_just_before_maximising_is_not_remembered(tmp_path, monkeypatch):
    """macOS reports each step of the zoom, and only then that the window is maximised."""
    clock = SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr(platform_window, "time", clock)
    with opened(tmp_path) as app:
        window = app.shell.window
        for now, size in ((10.0, (950, 620)), (20.0, (980, 700)), (20.1, (1024, 740))):  # noqa: B007
            window.native.size = size
            window.track(pygame.Event(pygame.WINDOWRESIZED))
        window.track(pygame.Event(pygame.WINDOWMAXIMIZED))
        assert (window.state.width, window.state.height, window.state.maximised) == (950, 620, True)


def test_a_mac_leaves_full_screen_by_its_usual_keys(tmp_path):
    mac = pygame.KMOD_LCTRL | pygame.KMOD_LMETA
    with opened(tmp_path) as app:
        app.press("f", mod=mac)  # in a window they are the system's
        assert not app.settings.window.full_screen
        app.press("f11")
        app.press("f", mod=pygame.KMOD_LMETA)
        assert app.settings.window.full_screen
        app.press("f", mod=mac)
        assert not app.settings.window.full_screen


def test_a_window_with_alpha_is_drawn_on_an_opaque_surface_and_stays_opaque(tmp_path):
    with opened(tmp_path) as app:
        own = pygame.Surface((40, 30), pygame.SRCALPHA)
        frames = sdl.Frames(SimpleNamespace(get_surface=lambda: own, id=app.shell.window.native.id))
        assert frames.get_surface().get_masks()[3] == 0
        frames.get_surface().fill((1, 2, 3))
        frames.show([Rect(10, 10, 5, 5)])
        assert (own.get_at((12, 12)), own.get_at((0, 0))) == ((1, 2, 3, 255), (0, 0, 0, 0))


def drop(kind, content):
    """As SDL does, with bytes that need not be UTF-8."""
    sdl._SDL.SDL_strdup.restype = ctypes.c_void_p
    event = sdl._DropEvent(type=kind, content=sdl._SDL.SDL_strdup(content))
    assert sdl._SDL.SDL_PushEvent(ctypes.byref(event)) == 1


def test_dropped_text_is_ignored_and_a_file_of_any_name_is_opened(tmp_path):
    file = tmp_path / ("caf\udce9.json" if sys.platform == "linux" else "café.json")
    file.write_text("not a game")
    with opened(tmp_path / "data") as app:
        drop(pygame.DROPTEXT, b"caf\xe9")
        drop(pygame.DROPFILE, os.fsencode(file))
        pygame.event.post(pygame.Event(pygame.KEYUP))
        events = get_events(lambda: None)
        assert [event.type for event in events] == [pygame.KEYUP, pygame.DROPFILE]
        assert events[1].file == str(file)
        app.frame(events[1])
        assert "could not be read as a game" in app.words()
