"""Shows frames under Wayland through shared memory.

SDL 2 can show them there only through OpenGL, which without a GPU takes several frames' time.
"""

import ctypes
import mmap
import os
from ctypes import CFUNCTYPE, byref, c_char_p, c_uint32, c_void_p
from typing import Any

import pygame
from pygame import Rect

from spades_desktop.ui.platform import sdl
from spades_desktop.ui.platform.areas import merged

# A request's number is its place in its interface, in the core protocol's wayland.xml.
_DISPLAY_GET_REGISTRY = 1
_REGISTRY_BIND = 0
_SHM_CREATE_POOL = 0
_POOL_CREATE_BUFFER, _POOL_DESTROY = 0, 1
_BUFFER_DESTROY = 0
_SURFACE_ATTACH, _SURFACE_COMMIT, _SURFACE_DAMAGE_BUFFER = 1, 6, 9

_XRGB8888 = 1
_RGB_MASKS = (0xFF0000, 0x00FF00, 0x0000FF, 0)
_MOST_BUFFERS = 2  # one on the screen, and one to fill

_OnGlobal = CFUNCTYPE(None, c_void_p, c_void_p, c_uint32, c_char_p, c_uint32)
_OnGlobalRemoved = CFUNCTYPE(None, c_void_p, c_void_p, c_uint32)
_OnRelease = CFUNCTYPE(None, c_void_p, c_void_p)


def would_have_a_title_bar() -> bool:
    """Whether the desktop draws title bars, or else SDL can, for which it needs libdecor."""
    desktop = os.environ.get("XDG_CURRENT_DESKTOP", "").lower()
    if any(name in desktop for name in ("kde", "sway", "hyprland", "cosmic", "wlroots")):
        return True
    try:
        ctypes.CDLL("libdecor-0.so.0")
    except OSError:
        return False
    return True


class _Connection:
    """SDL's connection to the compositor, with an event queue of our own."""

    def __init__(self, display: c_void_p) -> None:
        self._library = library = ctypes.CDLL("libwayland-client.so.0")
        library.wl_display_create_queue.restype = c_void_p
        library.wl_proxy_marshal_constructor_versioned.restype = c_void_p
        self._display, self._queue = display, c_void_p(library.wl_display_create_queue(display))
        self._listeners: dict[int | None, object] = {}  # the library keeps only their addresses
        self.shm = self._bind_shm()

    def send(self, target: c_void_p, request: int, *arguments: Any) -> None:
        self._library.wl_proxy_marshal(target, request, *arguments)

    def create(self, parent: c_void_p, request: int, kind: str, *arguments: Any) -> c_void_p:
        """Sends a request that makes an object. Among the ``arguments``, ``None`` stands for it."""
        interface = ctypes.c_char.in_dll(self._library, f"{kind}_interface")
        make, version = self._library.wl_proxy_marshal_constructor_versioned, 1
        made = c_void_p(make(parent, request, byref(interface), version, *arguments))
        self._library.wl_proxy_set_queue(made, self._queue)
        return made

    def destroy(self, target: c_void_p, request: int) -> None:
        self.send(target, request)
        self._library.wl_proxy_destroy(target)
        self._listeners.pop(target.value, None)

    def listen(self, target: c_void_p, *handlers: Any) -> None:
        table = (c_void_p * len(handlers))(*(ctypes.cast(each, c_void_p) for each in handlers))
        self._listeners[target.value] = (table, handlers)
        self._library.wl_proxy_add_listener(target, table, None)

    def take_events(self) -> None:
        self._library.wl_display_dispatch_queue_pending(self._display, self._queue)

    def wait_for_events(self) -> bool:
        """Blocks, and returns False if the compositor has gone. SDL then asks to quit."""
        return bool(self._library.wl_display_dispatch_queue(self._display, self._queue) >= 0)

    def flush(self) -> None:
        self._library.wl_display_flush(self._display)

    def _bind_shm(self) -> c_void_p:
        numbers: dict[bytes, int] = {}

        def on_global(_data: int, _registry: int, number: int, kind: bytes, _version: int) -> None:
            numbers[kind] = number

        registry = self.create(self._display, _DISPLAY_GET_REGISTRY, "wl_registry", None)
        self.listen(registry, _OnGlobal(on_global), _OnGlobalRemoved(lambda *_: None))
        self._library.wl_display_roundtrip_queue(self._display, self._queue)
        name, version = b"wl_shm", 1
        return self.create(registry, _REGISTRY_BIND, "wl_shm", numbers[name], name, version, None)


def _as_plain_pixels(memory: Any, size: tuple[int, int]) -> pygame.Surface:
    """A surface over ``memory``. A blit between two such surfaces copies the bytes unchanged."""
    return pygame.image.frombuffer(memory, size, "RGBX")


class _Buffer:
    """One frame's worth of memory, which is ``busy`` while the compositor may read it."""

    def __init__(self, connection: _Connection, size: tuple[int, int]) -> None:
        self._connection, self.busy = connection, False
        width, height = size
        pitch = 4 * width
        length = pitch * height
        file = os.memfd_create("spades-frame")
        os.ftruncate(file, length)
        self._pixels = _as_plain_pixels(mmap.mmap(file, length), size)
        self._stale = [self._pixels.get_rect()]  # where it is behind the picture
        shm = connection.shm
        pool = connection.create(shm, _SHM_CREATE_POOL, "wl_shm_pool", None, file, length)
        layout = (0, width, height, pitch, _XRGB8888)
        self.handle = connection.create(pool, _POOL_CREATE_BUFFER, "wl_buffer", None, *layout)
        connection.destroy(pool, _POOL_DESTROY)
        os.close(file)
        connection.listen(self.handle, _OnRelease(self._release))

    def outdate(self, areas: list[Rect]) -> None:
        self._stale = merged(self._stale + areas)

    def catch_up(self, surface: pygame.Surface) -> None:
        picture = _as_plain_pixels(surface.get_buffer(), surface.size)
        self._pixels.blits([(picture, area, area) for area in self._stale], doreturn=False)
        self._stale = []

    def destroy(self) -> None:
        self._connection.destroy(self.handle, _BUFFER_DESTROY)

    def _release(self, _data: int, _buffer: int) -> None:
        self.busy = False


class SharedFrames:
    """Frames shown through shared memory, in place of ``sdl.Frames``. SDL does all the rest."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        display, self._target = sdl.wayland_handles(window)
        self._connection = _Connection(display)
        self._surface = pygame.Surface((0, 0))
        self._buffers: list[_Buffer] = []

    def get_surface(self) -> pygame.Surface:
        size = sdl.size_in_pixels(self._window)
        if size != self._surface.size:
            self._surface = pygame.Surface(size, 0, 32, _RGB_MASKS)
            while self._buffers:
                self._buffers.pop().destroy()
        return self._surface

    def show(self, areas: list[Rect]) -> None:
        for each in self._buffers:
            each.outdate(areas)
        if buffer := self._free_buffer():
            buffer.catch_up(self._surface)
            buffer.busy = True
            self._connection.send(self._target, _SURFACE_ATTACH, buffer.handle, 0, 0)
            for area in areas:
                self._connection.send(self._target, _SURFACE_DAMAGE_BUFFER, *area)
            self._connection.send(self._target, _SURFACE_COMMIT)
            self._connection.flush()

    def _free_buffer(self) -> _Buffer | None:
        self._connection.take_events()
        while all(buffer.busy for buffer in self._buffers):
            if len(self._buffers) < _MOST_BUFFERS:
                self._buffers.append(_Buffer(self._connection, self._surface.size))
            elif not self._connection.wait_for_events():
                return None
        return next(buffer for buffer in self._buffers if not buffer.busy)
