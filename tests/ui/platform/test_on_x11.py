"""The real window under a window manager, with the events that X11 and SDL really give."""

import subprocess
import time

import pytest

from spades_desktop.ui.platform.second_copy import ask_to_come_forward
from tests.support.bare_window import bare_window
from tests.support.desktop import desktop, eventually, needs, running

pytestmark = needs("Xvfb", "xdotool", "openbox", "setxkbmap", "xclip")

# X11's codes for the keys, by what a US keyboard has there.
KEY_CODES = {
    key: first + index
    for first, row in ((10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl;"), (52, "zxcvbnm"))
    for index, key in enumerate(row)
}
LETTERS_AND_DIGITS = "abcdefghijklmnopqrstuvwxyz1234567890"


@pytest.fixture
def screen():
    with desktop(size=(1600, 1000)) as screen, screen.managed(task_bar=48):
        yield screen


@pytest.fixture
def opened(screen, tmp_path):
    def opened(**state):
        return bare_window(tmp_path, {"DISPLAY": screen.display}, **state)

    return opened


@pytest.mark.parametrize(
    ("layout", "places", "meant"),
    [
        *((layout, LETTERS_AND_DIGITS, LETTERS_AND_DIGITS) for layout in ("us", "ru", "gr", "il")),
        ("fr", "qwaz;m1234567890", "azqwm,1234567890"),
        ("us(dvorak)", "qxln", "'qnb"),
    ],
)
def test_keys_mean_the_same_on_every_layout(screen, opened, layout, places, meant):
    screen.press("shift")  # the keyboard that xdotool plays exists only once it has been used
    subprocess.run(["setxkbmap", "-display", screen.display, layout], check=True)
    with opened() as window:
        eventually(lambda: window.latest["focused"], "the focus")
        screen.xdotool("key", "--delay", 10, *(KEY_CODES[place] for place in places))
        eventually(lambda: len(window.every("keys")) >= len(meant), "the keys", seconds=10)
    assert "".join(window.every("keys")) == "".join(window.every("characters")) == meant
    assert window.every("text") == []  # no input method gets a look at them


def test_a_clipboard_that_is_not_utf_8_gives_what_can_be_read(screen, opened, tmp_path):
    (tmp_path / "copied").write_bytes(b"Ada \xff\xfeLovelace")
    owner = ["xclip", "-display", screen.display, "-quiet", "-selection", "clipboard"]
    with running([*owner, tmp_path / "copied"], stderr=subprocess.DEVNULL), opened() as window:
        eventually(lambda: window.latest["focused"], "the focus")
        screen.press("Insert")
        assert eventually(lambda: window.every("pasted"), "a paste", seconds=10) == ["Ada Lovelace"]


def test_a_size_from_a_larger_screen_is_cut_to_this_one(screen, opened):
    with opened(width=3000, height=2000) as window:
        eventually(lambda: window.latest["focused"], "the focus")
        width, height = window.latest["pixels"]
    assert width <= 1600 and 800 < height < 1000 - 48


def test_a_second_copy_brings_a_minimised_window_back(screen, opened, tmp_path):
    with opened(maximised=True, width=1000, height=700) as window:
        eventually(lambda: window.latest["focused"], "the focus")
        screen.xdotool("windowminimize", "--sync", screen.windows()[0])
        eventually(lambda: not window.latest["focused"], "the window to go")
        assert ask_to_come_forward(tmp_path)
        eventually(lambda: window.latest["focused"] and screen.windows(), "the window", seconds=10)
        time.sleep(0.2)
        assert window.latest["pixels"][0] == 1600
        state = window.latest["state"]
    assert (state["width"], state["height"], state["maximised"]) == (1000, 700, True)
