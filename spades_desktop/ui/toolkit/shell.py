"""The stack of screens, what they share, and one frame of it all."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import pygame
from pygame import Rect

from spades_desktop.play.reviews import Reviews
from spades_desktop.play.worker import Worker
from spades_desktop.storage import Settings, Speed, Store
from spades_desktop.storage.log import log_error
from spades_desktop.ui import routes
from spades_desktop.ui.platform.clicks import EchoGuard
from spades_desktop.ui.platform.sound import Sounds
from spades_desktop.ui.platform.speech import Speech
from spades_desktop.ui.platform.window import Window
from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.art import DeckStyle
from spades_desktop.ui.render.cache import SURFACES
from spades_desktop.ui.render.cards import Press
from spades_desktop.ui.render.painter import Layer, Painter, composite
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.shortcuts import handle_anywhere
from spades_desktop.ui.toolkit.notices import Notices, Toast
from spades_desktop.ui.toolkit.screen import Dialog, Screen

_NEW_PIXELS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
_ECHO_UNITS = 6
_UNSAVED = (
    "While the banner at the top shows, the latest changes are not saved and would be lost. "
    "Spades keeps trying for as long as it is open."
)


class Shell:
    def __init__(self, store: Store, *, seed: int | None = None, speed: Speed | None = None):
        """``seed`` and ``speed`` come from the command line, and hold for this run only."""
        self.store, self.seed, self._speed = store, seed, speed
        self.window = Window(store.settings.window)
        self.sounds, self.speech = Sounds(), Speech()
        self.thinker = Worker()  # for bots and hints
        self.analyst = Worker(background=True)  # for all that must never delay them
        self.press = Press()
        self.screens: list[Screen] = []
        self.running = True
        self.pointer = (-1, -1)
        self.by_keys = False  # whether the keyboard was used last, and so the focus is shown
        self.time = 0.0
        self.theme = Theme((0, 0))
        self.area = Rect()  # the window, less any banner
        self.notices = Notices()
        self.introduced: Screen | None = None
        self._quit_question: Screen | None = None
        self._layers: list[Layer] = []
        self._dirty = True
        self._interrupt = False
        self._clicks = EchoGuard()
        self._follow_settings()

    @cached_property
    def analyses(self) -> Reviews:
        return Reviews(self.analyst, self.store, self.report)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def speed(self) -> Speed:
        return self._speed or self.settings.speed

    @property
    def deck_style(self) -> DeckStyle:
        return DeckStyle.of(self.settings)

    @property
    def animating(self) -> bool:
        return self._dirty or self.top.animating

    def apply_settings(self, **fields: Any) -> None:
        self.store.change_settings(**fields)
        if "speed" in fields:
            self._speed = None
        self._follow_settings()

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
        while len(self.screens) > 1:
            self.screens.pop().closed()
        self.screens += [then] if then else []
        self._arrive()

    def confirm(self, title: str, message: str, verb: str, action: Callable[[], object]) -> None:
        self.push(Dialog(self, title, message, verb, action, "Cancel"))

    def toast(self, message: str, *, important: bool = False) -> None:
        self.notices.toast = Toast(message, important=important)
        self.say(message)
        self.repaint()

    def report(self, error: Exception, message: str) -> None:
        """For an error that play can go on after."""
        self.top.refresh()
        self.toast(f"{message} {log_error(error, self.store.paths)}", important=True)

    def say(self, line: str) -> None:
        """Lines queue up, and the first after a key press cuts the others short."""
        if line and self.settings.narration:
            self.speech.say(line, interrupt=self._interrupt)
            self._interrupt = False

    def read_again(self) -> None:
        self.introduced = None

    def repaint(self) -> None:
        self._dirty = True

    def spend_click(self) -> None:
        """What is under the pointer has changed: ignore the rest of a double or triple click."""
        if not self.by_keys:
            self._clicks.arm()

    def set_full_screen(self, on: bool) -> None:
        self.apply_settings(window=replace(self.window.state, full_screen=on))

    def quit(self) -> None:
        if not self.store.trouble:
            self._stop()
        elif self.top is not self._quit_question:
            self.confirm("Quit without saving?", _UNSAVED, "Quit", self._stop)
            self._quit_question = self.top

    def close(self) -> None:
        if self.window.state != self.settings.window:
            self.store.change_settings(window=self.window.state)
        self.thinker.close()
        self.analyst.close()
        self.press.close()
        self.window.native.destroy()

    def frame(self, events: Iterable[pygame.Event], dt: float) -> None:
        """Take input, let ``dt`` seconds pass, and show the result."""
        self.time += dt
        self._follow_window()
        for event in events:
            self.top.settle()
            self._handle(self.window.notice(event))
        self.top.settle()
        self._dirty |= self.top.animating
        self.top.update(dt)
        self._update_notices(dt)
        if self._dirty:
            self._follow_window()
            self._paint()
            self._narrate()

    def _stop(self) -> None:
        self.running = False

    def _arrive(self) -> None:
        self.spend_click()
        self.top.refresh()
        self.top.shown()

    def _follow_settings(self) -> None:
        self.sounds.muted = self.settings.muted
        self.window.set_full_screen(self.settings.window.full_screen)
        self._follow_window()
        for screen in self.screens:
            screen.refresh()

    def _follow_window(self) -> None:
        settings, size = self.settings, self.window.surface.size
        theme = Theme(size, settings.felt, settings.high_contrast, settings.text_scale)
        trouble, told = self.store.trouble, self.notices.trouble
        if theme == self.theme and trouble == told:
            return
        if size != self.theme.size:
            SURFACES.reset(size)
        if trouble != told:
            self.say(trouble or "Saved.")
        self.theme, self._layers = theme, []
        self.area = self.notices.show_trouble(trouble, theme)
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
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in _NEW_PIXELS:
            self._layers = []
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = (-1, -1)
        elif event.type == pygame.DROPFILE:
            routes.open_file(self, Path(event.file))
        elif not (self._is_echo(event) or handle_anywhere(self, event)):
            self.top.handle(event)

    def _is_echo(self, event: pygame.Event) -> bool:
        if event.type != pygame.MOUSEBUTTONDOWN or event.button != pygame.BUTTON_LEFT:
            return False
        return self._clicks.is_echo(self.time, event.pos, self.theme.px(_ECHO_UNITS))

    def _update_notices(self, dt: float) -> None:
        if self.speech.unavailable and self.settings.narration:
            self.speech.unavailable = False
            self.apply_settings(narration=False)
            self.toast("Narration is off: no screen reader or system voice was found.")
        if news := self.store.take_news():
            self.toast(news, important=True)
        if self.notices.advance(dt):
            self.repaint()

    def _paint(self) -> None:
        painter = Painter(self.theme)
        painter.blit(shapes.cloth(self.theme.size, *self.theme.cloth), (0, 0))
        solid = max((i for i, screen in enumerate(self.screens) if not screen.overlay), default=0)
        for screen in dict.fromkeys([self.screens[solid], self.top]):
            screen.settle()
            if screen.overlay:
                painter.veil()
            screen.draw(painter)
        self.notices.draw(painter, self.area)
        if composite(self.window.surface, self._layers, painter.layers):
            self.window.native.flip()
        self._layers, self._dirty = painter.layers, False

    def _narrate(self) -> None:
        if self.top is not self.introduced:
            self.introduced = self.top
            self.top.read_aloud()
        self.top.announce_focus()
