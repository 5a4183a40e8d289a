"""Opens the game, and sees that an unexpected error is explained."""

import gc
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from spades_desktop.storage import AlreadyRunning, Paths, Speed, Store
from spades_desktop.storage.log import log_error
from spades_desktop.text.catalogue import _, language, languages, switch_to
from spades_desktop.text.storage import word_log
from spades_desktop.ui.app import App
from spades_desktop.ui.context import Context
from spades_desktop.ui.platform import second_copy
from spades_desktop.ui.platform.locale import system_language
from spades_desktop.ui.platform.loop import run
from spades_desktop.ui.platform.message_box import tell
from spades_desktop.ui.platform.window import start_video

_LONGEST_CAUSE = 200


class CannotPlay(RuntimeError):
    """The game could not start or go on. The message is one line for the player."""


def play(
    begin: Callable[[Context], None], seed: int | None, speed: Speed | None, code: str | None = None
) -> None:
    """Returns when the window is closed. Raises ``NoDisplay`` or ``CannotPlay``.

    ``begin`` may open a first screen over the home screen. ``code`` is a language for this run.
    """
    start_video()
    switch_to(language(code or system_language(languages())))
    paths, store = Paths.for_user(), None
    try:
        store = Store(paths)
        if not code and store.settings.language.lower() in languages():
            switch_to(language(store.settings.language.lower()))
        app = App(store, seed=seed, speed=speed)
        begin(app.context)
        with suppress(KeyboardInterrupt):
            app.frame([], 0)
            app.sounds.enable()
            gc.freeze()  # or a full collection would go through every module, and drop a frame
            run(app, app.window, partial(second_copy.answer, paths.cache, app.window))
        app.close()
        store.close()
    except AlreadyRunning as error:
        if not second_copy.ask_to_come_forward(paths.cache):
            tell(str(error), "info")
        raise CannotPlay(str(error)) from None
    except Exception as error:
        if store:
            store.close()
        if isinstance(error, CannotPlay):
            raise
        raise CannotPlay(_explain(error, saved=bool(store and not store.trouble))) from None


def _explain(error: Exception, *, saved: bool) -> str:
    cause = traceback.format_exception_only(error)[-1].strip().splitlines()[-1][:_LONGEST_CAUSE]
    where = word_log(log_error(error))
    lines = [_("Spades has to close after an unexpected error.")]
    if saved:
        lines.append(_("Your game is saved: choose Continue when you open Spades again."))
    tell("\n".join([*lines, "", cause, where]), "error")
    return _("unexpected error: {cause}. {where}", cause=cause, where=where)
