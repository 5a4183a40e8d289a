"""The real window on a scaled Wayland desktop."""

import pytest

from spades_desktop.ui.platform.second_copy import ask_to_come_forward
from tests.support.bare_window import STRIPES, bare_window
from tests.support.desktop import eventually, needs
from tests.support.wayland import sway

pytestmark = needs("sway", "grim")


def middle_column(screen):
    picture = screen.screenshot()
    return [picture.get_at((picture.width // 2, y))[:3] for y in range(picture.height)]


def sharp_rows(screen):
    return sum(colour in STRIPES for colour in middle_column(screen))


@pytest.mark.parametrize("scale", [1.5, 2])
def test_the_window_is_sharp_and_whole_with_a_title_bar_through_a_resize(tmp_path, scale):
    with sway((2400, 1500), scale) as screen, bare_window(tmp_path, screen.variables) as window:
        eventually(lambda: window.latest["density"] == scale, "the screen's scale", seconds=10)
        eventually(
            lambda: sharp_rows(screen) == window.latest["pixels"][1], "every row", seconds=10
        )
        [shown] = screen.windows()
        assert (shown["shell"], shown["app_id"]) == ("xdg_shell", "spades")
        assert shown["rect"]["y"] >= shown["deco_rect"]["height"] > 0
        screen.tell("fullscreen")
        eventually(lambda: sharp_rows(screen) == 1500, "the new size", seconds=10)


def test_a_second_copy_brings_the_window_from_another_workspace(tmp_path):
    with sway((1600, 1000), 1) as screen, bare_window(tmp_path, screen.variables) as window:
        eventually(lambda: sharp_rows(screen), "the window", seconds=10)
        screen.tell("workspace 2")
        eventually(lambda: not sharp_rows(screen), "the window to go", seconds=10)
        assert ask_to_come_forward(tmp_path)
        eventually(lambda: sharp_rows(screen) == window.latest["pixels"][1], "it", seconds=10)
