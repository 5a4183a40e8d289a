"""``spades``: opens the game."""

import gc
import os

from spades_desktop.cli.output import Failure
from spades_desktop.engine import Rules
from spades_desktop.storage import Speed


def run(rules: Rules | None, seed: int | None, speed: str | None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    gc.disable()  # importing makes much that lasts and no garbage, so looking for any wastes time
    from spades_desktop.ui.main import CannotPlay, play
    from spades_desktop.ui.platform.window import NoDisplay

    gc.freeze()
    gc.enable()
    try:
        play(rules, seed, Speed(speed) if speed else None)
    except (CannotPlay, NoDisplay) as error:
        raise Failure(str(error)) from None
    return 0
