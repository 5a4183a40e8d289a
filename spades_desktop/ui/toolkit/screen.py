"""A screen describes its widgets in ``build``; all else has a default."""

from typing import Protocol

import pygame
from pygame import Rect

from spades_desktop.ui.render.art.table_top import cloth
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.toolkit.focus import Focus
from spades_desktop.ui.toolkit.widgets import Scroll, Widget

_MARGIN = 20


class Host(Protocol):
    """All that a screen may ask of the window that shows it. ``Shell`` is the one there is."""

    theme: Theme
    area: Rect  # the window, less any banner
    pointer: tuple[int, int]
    by_keys: bool  # whether the keyboard was used last, and so the focus is shown
    time: float

    @property
    def top(self) -> "Screen": ...

    def push(self, screen: "Screen") -> None: ...

    def pop(self) -> None: ...

    def go_home(self) -> None: ...

    def repaint(self) -> None: ...

    def toast(self, message: str, *, important: bool = False) -> None: ...

    def say(self, line: str) -> None: ...

    def has_read(self, screen: "Screen") -> bool: ...

    def read_again(self) -> None: ...

    def ignore_double_click(self) -> None: ...


class Screen:
    width: float = 760  # in design units; it grows with the text size, up to the window's
    overlay = False  # whether the screen beneath shows through a veil
    is_a_table = False
    backdrop = staticmethod(cloth)

    def __init__(self, host: Host) -> None:
        self.host = host
        self.focus = Focus(host.theme, self.refresh)
        self.root = Widget()
        self._stale = True
        self._wanted_focus: str | None = None
        self._last_spoken: str | None = None

    def build(self) -> Widget:
        """The widgets for the present state. Called again after any control acts."""
        raise NotImplementedError

    def update(self, dt: float) -> None:
        """Called on the top screen at every turn of the loop: poll background work here."""

    @property
    def animating(self) -> bool:
        """Whether it needs every frame painted."""
        return False

    def shortcut(self, event: pygame.Event) -> bool:
        """Sees a key before the focus does, except while typing, and says whether it used it."""
        return False

    def back(self) -> None:
        """Called when Esc is pressed."""
        self.host.pop()

    def shown(self) -> None:
        """Called whenever the screen comes to the top."""

    def closed(self) -> None:
        """Called when the screen leaves the stack."""

    def refresh(self, focus: str | None = None) -> None:
        """Rebuild before the next frame, and move the focus to the control with that id."""
        self._stale = True
        self._wanted_focus = focus or self._wanted_focus
        self.host.repaint()

    def scroll_to_top(self) -> None:
        for scroll in self.focus.scrolls:
            scroll.scroll_to(0)

    def settle(self) -> None:
        """Rebuild now, if anything has changed."""
        if not self._stale:
            return
        self._stale = False
        self.root = self.lay_out(self.host.area)
        self.focus.adopt(self.host.theme, self.root)
        if self._wanted_focus and (control := self.focus.controls.get(self._wanted_focus)):
            self.focus.move_to(control)
        self._wanted_focus = None

    def lay_out(self, area: Rect) -> Widget:
        theme = self.host.theme
        room = area.inflate(-2 * theme.px(_MARGIN), -2 * theme.down_px(_MARGIN))
        root = Scroll(self.build())  # the last resort, where even the fixed parts do not fit
        width = min(room.width, theme.text_px(self.width))
        rect = Rect(0, 0, width, min(room.height, root.height(theme, width)))
        root.place(theme, rect.move_to(center=room.center))
        return root

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            typing = self.focus.current is not None and self.focus.current.typing
            if not typing and self.shortcut(event):
                return self.refresh()
            if event.key == pygame.K_ESCAPE:
                return self.back()
        self.focus.handle(event)
        return None

    def draw(self, painter: Painter) -> None:
        self.mark_focus()
        self.root.draw(painter)

    def mark_focus(self) -> None:
        on_top = self.host.top is self
        self.focus.mark(self.host.pointer if on_top else (-1, -1), on_top and self.host.by_keys)

    def read_aloud(self) -> None:
        """Say all of its text, and then the focused control."""
        for line in self.root.reading():
            self.host.say(line)
        self.repeat_focus()

    def read_out(self, widget: Widget) -> None:
        """Say the text of one widget, such as a panel that has just been filled in."""
        self.host.say(" ".join(widget.reading()))

    def repeat_focus(self) -> None:
        """Has the focused control spoken again, though it has not changed."""
        self._last_spoken = None

    def announce_focus(self) -> None:
        spoken = self.focus.current.spoken if self.focus.current else None
        if spoken and spoken != self._last_spoken:
            self.host.say(spoken)
        self._last_spoken = spoken
