"""The system's window: opening it, its pixels, and full screen."""

import os
import sys

import pygame

from spades_desktop.storage.settings import WindowState

MINIMUM_SIZE = (900, 600)
_UNSEEN_DRIVERS = ("offscreen", "dummy")

_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_SYSTEM_BARS = 100  # the height of a title bar and a task bar, which a desktop's size includes


class NoDisplay(RuntimeError):
    """The message is one line for the player."""


def start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "spades"  # importing pygame has set it to the file's name
    os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "spades")
    if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
        # Without a GPU, showing a frame through OpenGL takes tens of milliseconds.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"cannot open a window: {error}") from None
    # With no display SDL picks a driver that shows nothing, and the game would run unseen.
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplay("cannot open a window: there is no display")


class Window:
    def __init__(self, state: WindowState, icon: pygame.Surface) -> None:
        desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
        room = (desktop_width, desktop_height - _SYSTEM_BARS)
        wanted = (state.width, state.height)
        width, height = map(max, MINIMUM_SIZE, map(min, wanted, room))
        self.native = pygame.Window(
            "Spades",
            (width, height),
            resizable=True,
            allow_high_dpi=True,
            maximized=state.maximised,
        )
        self.native.minimum_size = MINIMUM_SIZE
        self.native.set_icon(icon)
        self._size, self._maximised, self._full_screen = (width, height), state.maximised, False
        self.set_full_screen(state.full_screen)

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def state(self) -> WindowState:
        width, height = self._size
        return WindowState(
            width=width, height=height, maximised=self._maximised, full_screen=self._full_screen
        )

    def set_full_screen(self, on: bool) -> None:
        if on and not self._full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self._full_screen and not on:
            self.native.set_windowed()
        self._full_screen = on

    def notice(self, event: pygame.Event) -> pygame.Event:
        """Keep track of the window, and give the event with its position in pixels."""
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._maximised = event.type == pygame.WINDOWMAXIMIZED
        elif event.type == pygame.WINDOWRESIZED and not (self._maximised or self._full_screen):
            self._size = self.native.size
        elif event.type in _POINTER_EVENTS:
            density = self.surface.width / self.native.size[0]
            position = (round(event.pos[0] * density), round(event.pos[1] * density))
            return pygame.Event(event.type, event.dict | {"pos": position})
        return event
