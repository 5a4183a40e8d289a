from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from spades_desktop.ui.platform import window as platform_window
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
            window.notice(pygame.Event(pygame.WINDOWRESIZED))
        window.notice(pygame.Event(pygame.WINDOWMAXIMIZED))
        assert (window.state.width, window.state.height, window.state.maximised) == (950, 620, True)
