"""The system's window: opening it, its pixels, full screen and text input."""

import os
import sys
import time

import pygame
from pygame import Rect

from spades_desktop.storage.settings import WindowState
from spades_desktop.text.catalogue import _
from spades_desktop.ui.platform import sdl, wayland
from spades_desktop.ui.platform.keys import is_mac_full_screen

MINIMUM_SIZE = (900, 440)  # points
ACTIVATION_TOKEN = "XDG_ACTIVATION_TOKEN"

_UNSEEN_DRIVERS = ("offscreen", "dummy")
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_TITLE_BAR = 32  # points: Windows' is 31, and macOS's 28
_WAYLAND_BARS = 48  # there a program is not told how much of the screen the panels take
_MAXIMISING_SECONDS = 0.5  # the new size may be reported this long before the reason for it


class NoDisplay(RuntimeError):
    """No window can be opened. The message is one line for the player."""


def start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "spades"  # importing pygame has set it to the file's name
    os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "spades")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method's list of candidates
    if sys.platform == "linux":
        # Without a GPU, showing a frame through OpenGL takes tens of milliseconds.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        if "WAYLAND_DISPLAY" in os.environ and wayland.would_have_a_title_bar():
            # SDL would try X11 first, which a scaled Wayland desktop blurs.
            os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(_("cannot open a window: {cause}", cause=error)) from None
    # With no display SDL picks a driver that shows nothing, and the game would run unseen.
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplay(_("cannot open a window: there is no display"))


def opening_place(wanted: tuple[int, int], usable: Rect) -> Rect:
    """Where the window opens: centred in the ``usable`` area, with its title bar in sight."""
    room = Rect(usable.left, usable.top + _TITLE_BAR, usable.width, usable.height - _TITLE_BAR)
    width, height = map(min, room.size, map(max, wanted, MINIMUM_SIZE))
    return Rect(0, 0, width, height).move_to(center=room.center).clamp(room)


class Window:
    """The game's window. The system measures in points, but this class gives and takes pixels."""

    def __init__(self, state: WindowState, icon: pygame.Surface) -> None:
        self._on_wayland = pygame.display.get_driver() == "wayland"
        usable = sdl.usable_area()
        if self._on_wayland:
            usable.height -= _WAYLAND_BARS
        place = opening_place((state.width, state.height), usable)
        self.native = pygame.Window(
            "Spades",
            place.size,
            place.topleft,
            resizable=True,
            allow_high_dpi=True,
            maximized=state.maximised,
        )
        self.native.minimum_size = Rect((0, 0), MINIMUM_SIZE).clip((0, 0), place.size).size
        self.native.set_icon(icon)
        self._frames = (wayland.SharedFrames if self._on_wayland else sdl.Frames)(self.native)
        self._size = self._earlier_size = place.size
        self._resized_at = -_MAXIMISING_SECONDS
        self._maximised, self._full_screen = state.maximised, False
        self._typing_area: Rect | None = None
        self._follow_typing()
        self.set_full_screen(state.full_screen)

    @property
    def surface(self) -> pygame.Surface:
        return self._frames.get_surface()

    @property
    def density(self) -> float:
        """Pixels a point. It is rounded, so that it holds still while the window is resized."""
        return round(self.surface.width / self.native.size[0] * 20) / 20

    @property
    def refresh_rate(self) -> int:
        """The refresh rate of the screen that the window is on, or 0 if it is not known."""
        return sdl.refresh_rate(self.native)

    @property
    def minimised(self) -> bool:
        """Whether it is minimised. Wayland does not tell a program, so there it is False."""
        return sdl.WindowFlag.MINIMISED in sdl.window_flags(self.native)

    @property
    def state(self) -> WindowState:
        width, height = self._size
        return WindowState(
            width=width, height=height, maximised=self._maximised, full_screen=self._full_screen
        )

    def show(self, areas: list[Rect]) -> None:
        """Put these parts of ``surface`` on the screen."""
        self._frames.show(areas)

    def close(self) -> None:
        self.native.destroy()

    def set_full_screen(self, on: bool) -> None:
        if on and not self._full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self._full_screen and not on:
            self.native.set_windowed()
        self._full_screen = on

    def come_forward(self, activation_token: str) -> None:
        if self._on_wayland:
            # A window there cannot raise itself, but may take the focus as it is shown.
            os.environ[ACTIVATION_TOKEN] = activation_token
            self.native.hide()
            self.native.show()
            return
        if self.minimised:
            self.native.restore()
        self.native.focus()

    def set_typing_area(self, area: Rect | None) -> None:
        """Turns text input on in ``area``, or off so that no input method can swallow keys."""
        if area != self._typing_area:
            self._typing_area = area
            self._follow_typing()

    def track(self, event: pygame.Event) -> pygame.Event:
        """Tracks the window's size and state, and gives the event with its position in pixels."""
        if event.type in _POINTER_EVENTS:
            density = self.surface.width / self.native.size[0]
            position = (round(event.pos[0] * density), round(event.pos[1] * density))
            return pygame.Event(event.type, event.dict | {"pos": position})
        if self._full_screen and is_mac_full_screen(event):
            # In a window, macOS answers these keys itself. SDL stops it doing so in full screen.
            return pygame.Event(event.type, event.dict | {"key": pygame.K_F11, "unicode": ""})
        if event.type == pygame.WINDOWRESIZED and not (self._maximised or self._full_screen):
            if not self._just_resized():
                self._earlier_size = self._size
            self._size, self._resized_at = self.native.size, time.monotonic()
        elif event.type == pygame.WINDOWMAXIMIZED:
            self._maximised = True
            if self._just_resized():
                self._size = self._earlier_size
        elif event.type == pygame.WINDOWRESTORED:
            self._maximised = sdl.WindowFlag.MAXIMISED in sdl.window_flags(self.native)
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._follow_typing()  # on Windows, SDL turns an input method off only while in focus
        return event

    def _just_resized(self) -> bool:
        return time.monotonic() - self._resized_at < _MAXIMISING_SECONDS

    def _follow_typing(self) -> None:
        if self._typing_area is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect(
                [round(side / self.density) for side in self._typing_area]
            )
            pygame.key.start_text_input()
