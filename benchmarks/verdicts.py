"""How often the coach's verdict is there when a hand's sheet opens, in real time at normal speed.

The player takes the default move after half a second, which is faster than anyone thinks.
"""

import argparse
import tempfile
import time
from pathlib import Path

THINKING_SECONDS, FRAME = 0.5, 1 / 30


def main() -> None:
    # A worker imports this module, and must not grow by what only the window needs.
    from spades_desktop.engine import Rules
    from spades_desktop.text.failures import REVIEW_FAILED
    from spades_desktop.ui.screens.hand_sheet import HandSheet
    from tests.support.window import opened

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=20)
    hands, waits = parser.parse_args().hands, []
    with tempfile.TemporaryDirectory() as folder, opened(Path(folder), inline=False, seed=1) as app:

        def run_until(reached) -> float:
            began = last = time.monotonic()
            while not reached():
                time.sleep(FRAME)
                now = time.monotonic()
                app.frame(dt=now - last)
                last = now
            return last - began

        def is_on_the_sheet() -> bool:
            return isinstance(app.top, HandSheet)

        app.context.new_game(Rules(win_at=100_000))
        for _ in range(hands):
            while not is_on_the_sheet():
                run_until(lambda: is_on_the_sheet() or app.top.decision)
                if not is_on_the_sheet():
                    time.sleep(THINKING_SECONDS)
                    app.press("return")
            app.frame()
            waits.append(run_until(lambda: "Looking over" not in app.words()))
            assert REVIEW_FAILED() not in app.words()
            app.click("Next hand")
    print(f"Ready in {waits.count(0)} hands of {hands}; the longest wait was {max(waits):.1f} s")


if __name__ == "__main__":
    main()
