"""Random input over all the screens: ``python -m benchmarks.monkey --events 200000``.

It needs a display with a window manager, and runs the real bots and reviews in their workers.
"""

import argparse
import tempfile
from pathlib import Path


def main() -> None:
    # A worker imports this module, and needs none of these.
    from spades_desktop.ui.platform.window import start_video
    from tests.support.monkey import rampage

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stand-ins", action="store_true", help="quick bots and reviews")
    options = parser.parse_args()
    start_video()
    with tempfile.TemporaryDirectory() as folder:
        seen = rampage(Path(folder), options.events, options.seed, stand_ins=options.stand_ins)
    print(f"{seen.total()} events on {len(seen)} kinds of screen, and no fault")
    for screen, count in seen.most_common():
        print(f"{count:8} {screen}")


if __name__ == "__main__":
    main()
