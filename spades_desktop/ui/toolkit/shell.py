"""The stack of screens in the window, and one frame of it."""

from collections.abc import Callable, Iterable

import pygame
from pygame import Rect

from spades_desktop.text.catalogue import _
from spades_desktop.text.wording import aloud
from spades_desktop.ui.platform.clicks import DoubleClickGuard
from spades_desktop.ui.platform.speech import Speech
from spades_desktop.ui.platform.window import Window
from spades_desktop.ui.render.cache import SURFACES, cached
from spades_desktop.ui.render.painter import Layer, Painter, composite
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.toolkit.notices import Notices, Toast
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Screen

_NEEDS_FULL_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
_CLICK_SLACK = 6  # design units that the pointer may drift within a double click
_NOWHERE = (-1, -1)


class Shell:
    """Gives events to the top screen, paints it when it has changed, and reads it aloud."""

    def __init__(
        self,
        window: Window,
        speech: Speech,
        preferences: Preferences,
        handle_anywhere: Callable[[pygame.Event], bool],
    ) -> None:
        """``handle_anywhere`` sees each event before the top screen, and says if it used it."""
        self.window, self.speech = window, speech
        self._preferences, self._handle_anywhere = preferences, handle_anywhere
        self.screens: list[Screen] = []
        self.pointer = _NOWHERE
        self.by_keys = False  # whether the keyboard was used last
        self.time = 0.0
        self.theme = Theme((0, 0))
        self.area = Rect()
        self.notices = Notices()
        self.trouble: str | None = None  # shown in a banner for as long as it is set
        self._read: Screen | None = None
        self._layers: list[Layer] = []
        self._dirty = True
        self._interrupt = False
        self._clicks = DoubleClickGuard()
        preferences.listeners.append(self._follow_settings)
        self._follow_settings()

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def animating(self) -> bool:
        return (self._dirty or self.top.animating) and not self.window.minimised

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.top.refresh()  # it loses its ring and its hover
        self.screens.append(screen)
        self._arrive()

    def pop(self) -> None:
        """Close the top screen. The bottom one stays."""
        if len(self.screens) > 1:
            self.screens.pop().closed()
            self._arrive()

    def close_from(self, screen: Screen) -> None:
        """Close ``screen`` and all above it."""
        while screen in self.screens:
            self.screens.pop().closed()
        self._arrive()

    def go_home(self, then: Screen | None = None) -> None:
        """Close all but the bottom screen, and open ``then`` over it."""
        self.close_all_but_home()
        self.screens += [then] if then else []
        self._arrive()

    def close_all_but_home(self) -> None:
        """Makes way for a screen that is still to be built. Home is not shown or read aloud."""
        while len(self.screens) > 1:
            self.screens.pop().closed()

    def toast(self, message: str, *, important: bool = False) -> None:
        self.notices.toast = Toast(message, important=important)
        self.say(message)
        self.repaint()

    def say(self, line: str) -> None:
        """Queues a line of narration. The first line after a key press interrupts the rest."""
        if line and self._preferences.settings.narration:
            self.speech.say(aloud(line), interrupt=self._interrupt)
            self._interrupt = False

    def has_read(self, screen: Screen) -> bool:
        """Whether the screen has been read aloud since it came to the top."""
        return self._read is screen

    def read_again(self) -> None:
        self._read = None

    def repaint(self) -> None:
        self._dirty = True

    def ignore_double_click(self) -> None:
        """Ignores the rest of a double click, as what is under the pointer has changed."""
        if not self.by_keys:
            self._clicks.arm()

    def frame(self, events: Iterable[pygame.Event], dt: float) -> None:
        """Take input, let ``dt`` seconds pass, and show the result."""
        self.time += dt
        self._follow_window()
        for event in events:
            self.top.settle()
            self._handle(self.window.track(event))
        if self.window.minimised:  # so that the top screen starts no work and draws nothing
            return
        self.top.settle()
        self._dirty |= self.top.animating
        self.top.update(dt)
        self._update_typing(dt)
        self._update_notices(dt)
        if self._dirty:
            self._follow_window()
            self._paint()
            self._narrate()

    def _arrive(self) -> None:
        self.ignore_double_click()
        self.top.refresh()
        self.top.shown()

    def _follow_settings(self) -> None:
        self.window.set_full_screen(self._preferences.settings.window.full_screen)
        self._follow_window()
        for screen in self.screens:
            screen.refresh()

    def _follow_window(self) -> None:
        settings, size = self._preferences.settings, self.window.surface.size
        theme = Theme(
            size,
            settings.felt,
            settings.high_contrast,
            settings.text_scale,
            density=self.window.density,
        )
        told = self.notices.trouble
        if theme == self.theme and self.trouble == told:
            return
        if size != self.theme.size:
            SURFACES.reset(size)
        if self.trouble != told:
            self.say(self.trouble or _("Saved."))
        self.theme, self._layers = theme, []
        self.area = self.notices.show_trouble(self.trouble, theme)
        for screen in self.screens:
            screen.refresh()

    def _handle(self, event: pygame.Event) -> None:
        self.repaint()
        if event.type in _PRESSES:
            self.by_keys = event.type == pygame.KEYDOWN
            self._interrupt = True
            self.notices.dismiss()
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.by_keys &= event.pos == self.pointer
            self.pointer = event.pos
        if event.type in _NEEDS_FULL_REPAINT:
            self._layers = []
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = _NOWHERE
        elif not (self._is_rest_of_double_click(event) or self._handle_anywhere(event)):
            self.top.handle(event)
        if event.type == pygame.MOUSEBUTTONUP and event.dict.get("touch"):
            self.pointer = _NOWHERE  # a lifted finger hovers over nothing

    def _is_rest_of_double_click(self, event: pygame.Event) -> bool:
        if event.type != pygame.MOUSEBUTTONDOWN or event.button != pygame.BUTTON_LEFT:
            return False
        return self._clicks.ignores(self.time, event.pos, self.theme.px(_CLICK_SLACK))

    def _update_typing(self, dt: float) -> None:
        self.top.settle()
        focus = self.top.focus
        self.window.set_typing_area(focus.typing_area)
        if focus.editor and focus.editor.advance(dt):
            self.repaint()

    def _update_notices(self, dt: float) -> None:
        if self.speech.unavailable and self._preferences.settings.narration:
            self.speech.unavailable = False
            self._preferences.change(narration=False)
            self.toast(_("Narration is off: no screen reader or system voice was found."))
        if self.notices.advance(dt):
            self.repaint()

    def _paint(self) -> None:
        painter = Painter(self.theme)
        solid = max((i for i, screen in enumerate(self.screens) if not screen.overlay), default=0)
        backdrop = cached(type(self.screens[solid]).backdrop)
        painter.blit(backdrop(self.theme.size, self.theme), (0, 0))
        for screen in dict.fromkeys([self.screens[solid], self.top]):
            screen.settle()
            if screen.overlay:
                painter.veil()
            screen.draw(painter)
        self.notices.draw(painter, self.area)
        if areas := composite(self.window.surface, self._layers, painter.layers):
            self.window.show(areas)
        self._layers, self._dirty = painter.layers, False

    def _narrate(self) -> None:
        if not self.has_read(self.top):
            self._read = self.top
            self.top.read_aloud()
        self.top.announce_focus()
