"""Builds the services and the first screen, and handles what works on every screen."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path

import pygame

from spades_desktop.play.failures import FailedTask, FailuresTold
from spades_desktop.play.services import Services
from spades_desktop.play.worker import Worker
from spades_desktop.progress.history import History
from spades_desktop.progress.rating import Ratings
from spades_desktop.storage import Speed, Store
from spades_desktop.storage.log import log_error
from spades_desktop.text.assistance import SEEDED
from spades_desktop.text.catalogue import Message, _
from spades_desktop.text.failures import word_failure
from spades_desktop.text.storage import word_log, word_news, word_trouble
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.navigation import SCREENS
from spades_desktop.ui.platform.keys import is_command
from spades_desktop.ui.platform.sound import Cue, Sounds
from spades_desktop.ui.platform.speech import Speech
from spades_desktop.ui.platform.window import Window
from spades_desktop.ui.render.art import app_icon
from spades_desktop.ui.render.prerenderer import Prerenderer
from spades_desktop.ui.screens.shortcuts import Shortcuts
from spades_desktop.ui.toolkit.dialog import confirm
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.shell import Shell

_ICON_SIZE = 128
_UNSAVED = Message(
    "While the banner at the top shows, the latest changes are not saved and would be lost. "
    "Spades keeps trying for as long as it is open."
)


class App:
    def __init__(
        self,
        store: Store,
        *,
        seed: int | None = None,
        speed: Speed | None = None,
        new_worker: Callable[..., Worker] = Worker,
    ) -> None:
        """``seed`` and ``speed`` come from the command line, and hold for this run only."""
        self.store, self.running = store, True
        self.preferences, self.sounds = Preferences(store, speed), Sounds()
        self.window = Window(store.settings.window, app_icon(_ICON_SIZE))
        self.shell = Shell(self.window, Speech(), self.preferences, self._handle_anywhere)
        self.move_worker = new_worker()  # for bots and hints
        self.review_worker = new_worker(background=True)
        self._prerenderer = Prerenderer()
        self._quit_question: Screen | None = None
        self._failures_told = FailuresTold()
        services = Services(store, self.move_worker, self.review_worker, self._report)
        history = History(store)
        self.context = Context(
            self.shell,
            self.preferences,
            store,
            services,
            history,
            Ratings(services.reviews, history),
            self.sounds,
            self._prerenderer,
            SCREENS,
            self.quit,
            next_number=seed,
        )
        self.preferences.listeners.append(self._follow_sound)
        self._follow_sound()
        self.context.open(pages.HOME)
        has_played = any(store.games.stamps())  # the settings may have been lost
        if not (store.settings.lessons_offered or has_played):
            self.context.open(pages.WELCOME)
        if seed is not None:
            self.shell.toast(SEEDED())

    @property
    def animating(self) -> bool:
        return self.shell.animating or self.context.family is not None  # a phone may move

    def frame(self, events: Iterable[pygame.Event], dt: float) -> None:
        self._tell_of_storage()
        if self.context.family:
            self.context.family.update(dt)
        self.shell.frame(events, dt)
        self.sounds.update(dt)

    def rest(self, seconds: float) -> None:
        (self.context.family.rest if self.context.family else time.sleep)(seconds)

    def quit(self) -> None:
        if not self.store.trouble:
            self._stop()
        elif self.shell.top is not self._quit_question:
            confirm(self.shell, _("Quit without saving?"), _UNSAVED(), _("Quit"), self._stop)
            self._quit_question = self.shell.top

    def close(self) -> None:
        self.store.change_settings(window=self.window.state)
        if self.context.family:
            self.context.family.close()
        self.move_worker.close()
        self.review_worker.close()
        self._prerenderer.close()
        self.sounds.close()
        self.window.close()

    def _stop(self) -> None:
        self.running = False

    def _follow_sound(self) -> None:
        settings = self.preferences.settings
        moved = settings.volume != self.sounds.volume
        self.sounds.muted, self.sounds.volume = settings.muted, settings.volume
        if moved:
            self.sounds.play(Cue.BID)  # to judge it by

    def _tell_of_storage(self) -> None:
        trouble = self.store.trouble
        self.shell.trouble = word_trouble(trouble) if trouble else None
        if news := self.store.take_news():
            self.shell.toast(word_news(news), important=True)

    def _report(self, failure: FailedTask) -> None:
        self.shell.top.refresh()
        if self._failures_told.is_news(failure):
            words = word_failure(failure, self.preferences.people(failure.saved))
            where = word_log(log_error(failure.error, self.store.paths))
            self.shell.toast(f"{words} {where}", important=True)

    def _handle_anywhere(self, event: pygame.Event) -> bool:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.context.open_file(Path(event.file))
        else:
            return event.type == pygame.KEYDOWN and self._shortcut(event)
        return True

    def _shortcut(self, event: pygame.Event) -> bool:
        shell, settings = self.shell, self.preferences.settings
        alt_enter = event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT
        if event.key == pygame.K_F11 or alt_enter:
            self.preferences.set_full_screen(not settings.window.full_screen)
        elif event.key == pygame.K_F1 and isinstance(shell.top, Shortcuts):
            shell.pop()
        elif event.key == pygame.K_F1:
            self.context.open(pages.SHORTCUTS)
        elif event.key == pygame.K_F2:
            shell.read_again()
        elif event.key == pygame.K_F3:
            shell.say(_("Narration off"))  # while it can still be said
            self.preferences.change(narration=not settings.narration)
            shell.toast(_("Narration off") if settings.narration else _("Narration on"))
            shell.read_again()
        elif is_command(event, pygame.K_q):
            self.quit()
        else:
            return False
        return True
