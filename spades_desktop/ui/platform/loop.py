"""Runs the window in real time, and sees that an unexpected error is explained."""

import time
import traceback
from contextlib import suppress

import pygame

from spades_desktop.engine import Rules
from spades_desktop.storage import AlreadyRunning, Paths, Speed, Store
from spades_desktop.storage.log import log_error
from spades_desktop.ui import routes
from spades_desktop.ui.platform.message_box import tell
from spades_desktop.ui.platform.repeats import RepeatFilter
from spades_desktop.ui.platform.window import start_video
from spades_desktop.ui.toolkit.shell import Shell

FRAME = 1 / 60
_NAP = 0.05  # between looks at the input, when nothing moves
_ALERT_SECONDS = 0.7  # after any input, more is likely
_LONGEST_STEP = 0.1  # after a stall, motion resumes rather than leaps


class CannotPlay(RuntimeError):
    """The message is one line for the player, who has already seen it in a message box."""


def play(rules: Rules | None, seed: int | None, speed: Speed | None) -> None:
    """Returns when the window is closed. Raises ``NoDisplay`` or ``CannotPlay``."""
    start_video()
    store = None
    try:
        store = Store(Paths.for_user())
        shell = Shell(store, seed=seed, speed=speed)
        shell.push(routes.home(shell))
        if rules:
            routes.new_game(shell, rules)
        with suppress(KeyboardInterrupt):
            run(shell)
        shell.close()
        store.close()
    except AlreadyRunning as error:
        tell(str(error), "info")
        raise CannotPlay(str(error)) from None
    except Exception as error:
        if store:
            store.close()
        raise CannotPlay(_explain(error, saved=bool(store and not store.trouble))) from None


def run(shell: Shell) -> None:
    shell.frame([], 0)
    shell.sounds.open()
    repeats = RepeatFilter()
    last_frame = last_input = time.perf_counter()
    while shell.running:
        events, now = list(filter(repeats.allows, pygame.event.get())), time.perf_counter()
        if events:
            last_input = now
        shell.frame(events, min(now - last_frame, _LONGEST_STEP))
        last_frame = now
        alert = shell.animating or now - last_input < _ALERT_SECONDS
        time.sleep(max(0.0, now + (FRAME if alert else _NAP) - time.perf_counter()))


def _explain(error: Exception, *, saved: bool) -> str:
    cause = traceback.format_exception_only(error)[-1].strip().splitlines()[-1][:200]
    where = log_error(error)
    reassurance = "Your game is saved: choose Continue when you open Spades again.\n" * saved
    tell(
        f"Spades has to close after an unexpected error.\n{reassurance}\n{cause}\n{where}", "error"
    )
    return f"unexpected error: {cause}. {where}"
