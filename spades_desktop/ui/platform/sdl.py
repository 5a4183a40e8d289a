"""The few calls that pygame does not pass on, made to the SDL that it has loaded."""

import ctypes
import os
import sys
from ctypes import byref, c_int, c_uint8, c_uint32, c_void_p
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
_GET_EVENT = 2  # asks ``SDL_PeepEvents`` to take events out of the queue


class WindowFlag(IntFlag):
    MINIMISED = 0x40
    MAXIMISED = 0x80


class _DisplayMode(ctypes.Structure):
    _fields_ = (("format_and_size", c_int * 3), ("refresh_rate", c_int), ("driver", c_void_p))


class _DropEvent(ctypes.Structure):
    """``SDL_DropEvent``, padded to the size of any event."""

    _fields_ = (
        ("type", c_uint32),
        ("timestamp", c_uint32),
        ("content", c_void_p),
        ("unused", c_uint8 * 48),
    )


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
    """The surface to draw on, and a way to show parts of it: pygame can only show the whole.

    On macOS the window's own surface has alpha, which makes blending onto it much slower. There
    we draw on an opaque one, and copy what has changed.
    """

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._opaque = pygame.Surface((0, 0))

    def get_surface(self) -> pygame.Surface:
        own = self._window.get_surface()
        *colours, alpha = own.get_masks()
        if not alpha:
            return own
        if self._opaque.size != own.size:
            self._opaque = pygame.Surface(own.size, 0, 32, (*colours, 0))
        return self._opaque

    def show(self, areas: list[pygame.Rect]) -> None:
        own, drawn = self._window.get_surface(), self.get_surface()
        if drawn is not own:
            own.blits([(drawn, area, area) for area in areas], doreturn=False)
        numbers = [number for area in areas for number in area.clip(own.get_rect())]
        rects = (c_int * len(numbers))(*numbers)
        _SDL.SDL_UpdateWindowSurfaceRects(_pointer(self._window), rects, len(areas))


def take_dropped_files() -> list[str]:
    """Empties the queue of the files and text dropped on the window, and gives the files' paths."""
    files, event = [], _DropEvent()
    while _SDL.SDL_PeepEvents(byref(event), 1, _GET_EVENT, pygame.DROPFILE, pygame.DROPTEXT) > 0:
        if event.type == pygame.DROPFILE:
            files.append(os.fsdecode(ctypes.string_at(event.content)))
        _SDL.SDL_free(c_void_p(event.content))
    return files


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
