"""``spades``: opens the game."""

import os
import signal
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from spades_desktop.cli.interrupt import quit_at_once
from spades_desktop.cli.output import Failure, rules_named
from spades_desktop.storage import Speed

if TYPE_CHECKING:
    from spades_desktop.ui.context import Context


def run(options: Namespace) -> int:
    rules = None if options.game_rules is None else rules_named(options.game_rules)

    def begin(app: "Context") -> None:
        if rules:
            app.new_game(rules)

    return open_window(begin, options)


def open_window(begin: Callable[["Context"], None], options: Namespace) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Imported here, so that no text command loads pygame.
    from spades_desktop.ui.main import CannotPlay, play
    from spades_desktop.ui.platform.window import NoDisplay

    if signal.getsignal(signal.SIGINT) is quit_at_once:
        signal.signal(signal.SIGINT, signal.default_int_handler)  # the game has saves to finish
    try:
        play(begin, options.game_seed, options.speed and Speed(options.speed), options.language)
    except (CannotPlay, NoDisplay) as error:
        raise Failure(str(error)) from None
    return 0
