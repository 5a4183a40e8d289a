"""The few calls that pygame does not pass on, made to the SDL that it has loaded."""

import ctypes
import sys
from ctypes import byref, c_int, c_uint8, c_void_p
from enum import IntFlag

import pygame
import pygame.base

if sys.platform == "win32":  # by name alone, an executable would load a second copy
    _KERNEL32 = ctypes.WinDLL("kernel32")
    _KERNEL32.GetModuleHandleW.restype = c_void_p
    _SDL = ctypes.CDLL("SDL2", handle=_KERNEL32.GetModuleHandleW("SDL2.dll"))
else:  # a module answers for the libraries that it links to
    _SDL = ctypes.CDLL(pygame.base.__file__)
_SDL.SDL_GetWindowFromID.restype = c_void_p


class WindowFlag(IntFlag):
    MINIMISED = 0x40
    MAXIMISED = 0x80


class _DisplayMode(ctypes.Structure):
    _fields_ = (("format_and_size", c_int * 3), ("refresh_rate", c_int), ("driver", c_void_p))


class _SystemInfo(ctypes.Structure):
    """``SDL_SysWMinfo``, as it is under Wayland."""

    _fields_ = (
        ("version", c_uint8 * 3),
        ("subsystem", c_int),
        ("display", c_void_p),
        ("surface", c_void_p),
        ("unused", c_uint8 * 48),
    )


class Frames:
    """A window's own surface. pygame can only show the whole of it."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window

    def get_surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def show(self, areas: list[pygame.Rect]) -> None:
        whole = self.get_surface().get_rect()
        numbers = [number for area in areas for number in area.clip(whole)]
        rects = (c_int * len(numbers))(*numbers)
        _SDL.SDL_UpdateWindowSurfaceRects(_pointer(self._window), rects, len(areas))


def usable_area() -> pygame.Rect:
    """The main screen less its task bar or dock, in points. pygame's desktop sizes are pixels."""
    area = (c_int * 4)()
    _SDL.SDL_GetDisplayUsableBounds(0, area)
    return pygame.Rect(*area)


def window_flags(window: pygame.Window) -> WindowFlag:
    return WindowFlag(_SDL.SDL_GetWindowFlags(_pointer(window)))


def size_in_pixels(window: pygame.Window) -> tuple[int, int]:
    width, height = c_int(), c_int()
    _SDL.SDL_GetWindowSizeInPixels(_pointer(window), byref(width), byref(height))
    return width.value, height.value


def refresh_rate(window: pygame.Window) -> int:
    mode = _DisplayMode()
    _SDL.SDL_GetDesktopDisplayMode(_SDL.SDL_GetWindowDisplayIndex(_pointer(window)), byref(mode))
    return int(mode.refresh_rate)


def wayland_handles(window: pygame.Window) -> tuple[c_void_p, c_void_p]:
    """The ``wl_display`` and the window's ``wl_surface``."""
    info = _SystemInfo(version=pygame.get_sdl_version())
    _SDL.SDL_GetWindowWMInfo(_pointer(window), byref(info))
    return c_void_p(info.display), c_void_p(info.surface)


def layout_has(key: int) -> bool:
    """Whether any key of the present keyboard layout gives this key code."""
    return bool(_SDL.SDL_GetScancodeFromKey(key))


def _pointer(window: pygame.Window) -> c_void_p:
    return c_void_p(_SDL.SDL_GetWindowFromID(window.id))
