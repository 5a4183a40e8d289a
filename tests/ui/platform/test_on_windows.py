"""The real window on Windows, at whatever scale the screen has."""

import ctypes
import sys
import time
from ctypes import byref, c_void_p, wintypes

import pytest
from pygame import Rect

from spades_desktop.ui.platform.second_copy import ask_to_come_forward
from tests.support.bare_window import bare_window
from tests.support.desktop import eventually

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="is for Windows")

WM_SYSCOMMAND, WM_MOUSEWHEEL, WM_POPUPSYSTEMMENU = 0x112, 0x20A, 0x313
SC_MINIMIZE, SC_MAXIMIZE = 0xF020, 0xF030
SPI_GETWORKAREA, SM_CYCAPTION, WHEEL_NOTCH = 0x30, 4, 120
IN_MENU, PER_MONITOR_AWARE = 0x4, c_void_p(-3)


class ThreadInfo(ctypes.Structure):
    _fields_ = (
        ("size", wintypes.DWORD),
        ("flags", wintypes.DWORD),
        ("windows", wintypes.HWND * 6),
        ("caret", wintypes.RECT),
    )


@pytest.fixture
def user32():
    """It answers in real pixels."""
    library = ctypes.WinDLL("user32")
    library.SetThreadDpiAwarenessContext.restype = c_void_p
    before = library.SetThreadDpiAwarenessContext(PER_MONITOR_AWARE)
    yield library
    library.SetThreadDpiAwarenessContext(c_void_p(before))


def handle(window):
    return c_void_p(window.latest["handle"])


def inside(user32, window):
    """Where the game's picture is on the screen."""
    corner, bounds = wintypes.POINT(), wintypes.RECT()
    user32.ClientToScreen(handle(window), byref(corner))
    user32.GetClientRect(handle(window), byref(bounds))
    return Rect(corner.x, corner.y, bounds.right, bounds.bottom)


@pytest.mark.parametrize("remembered", [{}, {"width": 5000, "height": 3000}])
def test_the_window_is_whole_and_sharp_with_the_pointer_right(user32, tmp_path, remembered):
    work = wintypes.RECT()
    user32.SystemParametersInfoW(SPI_GETWORKAREA, 0, byref(work), 0)
    usable = Rect(work.left, work.top, work.right - work.left, work.bottom - work.top)
    with bare_window(tmp_path, {}, **remembered) as window:
        eventually(lambda: len(window.frames) > 20, "the window to settle")
        picture, scale = inside(user32, window), user32.GetDpiForWindow(handle(window)) / 96
        title_bar = user32.GetSystemMetricsForDpi(SM_CYCAPTION, round(96 * scale))
        rounding = 2
        assert usable.inflate(rounding, rounding).contains(picture)
        assert picture.top - title_bar >= usable.top
        assert tuple(window.latest["pixels"]) == picture.size
        assert window.latest["density"] == scale
        x, y = picture.width - 40, picture.height - 30
        user32.SetCursorPos(picture.left + x, picture.top + y)
        eventually(
            lambda: any(abs(a - x) + abs(b - y) <= 2 * scale for a, b in window.every("pointer")),
            "the pointer",
            seconds=10,
        )


def test_a_trackpad_scrolls_the_whole_way(user32, tmp_path):
    with bare_window(tmp_path, {}) as window:
        for _ in range(3 * 8):
            user32.PostMessageW(handle(window), WM_MOUSEWHEEL, WHEEL_NOTCH // 8 << 16, 0)
        eventually(lambda: len(window.every("wheel")) == 3, "the wheel", seconds=10)
    assert sum(window.every("wheel")) == 3


def test_maximising_keeps_the_remembered_size(user32, tmp_path):
    with bare_window(tmp_path, {}, width=960, height=600) as window:
        before = window.latest["state"]
        user32.PostMessageW(handle(window), WM_SYSCOMMAND, SC_MAXIMIZE, 0)
        eventually(lambda: window.latest["state"]["maximised"], "maximising", seconds=10)
        assert window.latest["state"] == before | {"maximised": True}


def test_frames_go_on_while_windows_holds_the_event_loop(user32, tmp_path):
    """The title bar's menu holds it as a drag does, and needs no real mouse."""

    def held():
        info = ThreadInfo(size=ctypes.sizeof(ThreadInfo))
        user32.GetGUIThreadInfo(user32.GetWindowThreadProcessId(handle(window), None), byref(info))
        return info.flags & IN_MENU

    with bare_window(tmp_path, {}) as window:
        eventually(lambda: window.latest["focused"], "the focus")
        user32.PostMessageW(handle(window), WM_POPUPSYSTEMMENU, 0, 100 << 16 | 100)
        eventually(held, "the menu", seconds=10)
        time.sleep(0.2)
        before = len(window.frames)
        eventually(lambda: len(window.frames) > before + 10, "frames", seconds=10)
        assert held()


def test_a_second_copy_brings_a_minimised_window_back(user32, tmp_path):
    with bare_window(tmp_path, {}) as window:
        eventually(lambda: window.latest["focused"], "the focus")
        user32.PostMessageW(handle(window), WM_SYSCOMMAND, SC_MINIMIZE, 0)
        eventually(lambda: user32.IsIconic(handle(window)), "minimising", seconds=10)
        assert ask_to_come_forward(tmp_path)
        eventually(lambda: not user32.IsIconic(handle(window)), "the window", seconds=10)
