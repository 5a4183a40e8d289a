"""``spades``: opens the game."""

import os
import signal
from argparse import Namespace

from spades_desktop.cli.interrupt import quit_at_once
from spades_desktop.cli.output import Failure, rules_named
from spades_desktop.storage import Speed


def run(options: Namespace) -> int:
    rules = None if options.game_rules is None else rules_named(options.game_rules)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Imported here, so that no text command loads pygame.
    from spades_desktop.ui.main import CannotPlay, play
    from spades_desktop.ui.platform.window import NoDisplay

    if signal.getsignal(signal.SIGINT) is quit_at_once:
        signal.signal(signal.SIGINT, signal.default_int_handler)  # the game has saves to finish
    try:
        play(rules, options.game_seed, Speed(options.speed) if options.speed else None)
    except (CannotPlay, NoDisplay) as error:
        raise Failure(str(error)) from None
    return 0
