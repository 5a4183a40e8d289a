"""How long a player waits for the coach, in real time with the real workers, at normal speed.

A second into each turn the player asks for a hint, and then follows it at once. The rule sets take
turns, a hand each.
"""

import argparse
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import quantiles

THINKING_SECONDS, FRAME = 1.0, 1 / 30


def run_until(app, reached) -> float:
    began = last = time.monotonic()
    while not reached():
        time.sleep(FRAME)
        now = time.monotonic()
        app.frame(dt=now - last)
        last = now
    return last - began


def wait_for_a_hint(app) -> float:
    match, asked_at = app.top.match, time.monotonic() + THINKING_SECONDS
    run_until(app, lambda: time.monotonic() >= asked_at)
    began = time.monotonic()
    app.press("h")
    run_until(app, lambda: match.status.advice)
    return time.monotonic() - began


def main() -> None:
    # A worker imports this module, and must not grow by what only the window needs.
    from spades_desktop.engine import SHIPPED_RULES
    from spades_desktop.text.failures import REVIEW_FAILED
    from spades_desktop.ui.screens.hand_sheet import HandSheet
    from spades_desktop.ui.table.screen import TableScreen
    from tests.support.window import opened

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=9)
    hands, hints, reviews = parser.parse_args().hands, [], []
    with tempfile.TemporaryDirectory() as folder, opened(Path(folder), inline=False, seed=1) as app:

        def is_on_the_sheet() -> bool:
            return isinstance(app.top, HandSheet)

        for rules in islice(cycle(SHIPPED_RULES.values()), hands):
            app.context.new_game(rules)
            while not isinstance(app.top, TableScreen):  # a variant's introduction
                app.press("escape")
            while not is_on_the_sheet():
                run_until(app, lambda: is_on_the_sheet() or app.top.decision)
                if not is_on_the_sheet():
                    hints.append(wait_for_a_hint(app))
                    app.press("return")
            app.frame()
            reviews.append(run_until(app, lambda: "Looking over" not in app.words()))
            assert REVIEW_FAILED() not in app.words()
    p99 = quantiles(hints, n=100, method="inclusive")[-1]
    print(f"{len(hints)} hints: p99 {p99:.2f} s, and the longest wait {max(hints):.2f} s")
    print(
        f"The review was ready in {reviews.count(0)} of {hands} hands, or {max(reviews):.1f} s late"
    )


if __name__ == "__main__":
    main()
