"""What the characters' lines of a daily deal cost, how they rank, and whether rounding moves them.

Run ``python -m benchmarks.daily``. Another processor adds the networks' sums in another order. That
is imitated by moving every weight to the next float up or down, and playing the days again.
"""

import argparse
import statistics
import time
from datetime import date, timedelta

import numpy as np

from spades_desktop.bots.characters import BY_LEVEL, Character
from spades_desktop.bots.neural.weights import shipped_network
from spades_desktop.play.duplicate import play_line
from spades_desktop.play.kinds import Daily
from spades_desktop.play.kinds.daily import DAILY_HANDS, DAILY_RULES
from spades_desktop.play.standings import Rank

FIRST_DAY = date(2027, 1, 1)


def play_day(day):
    return {c: [play_line(Daily(day), index, c) for index in range(DAILY_HANDS)] for c in Character}


def places(lines):
    totals = {character: sum(line.margin for line in lines[character]) for character in lines}
    return {character: Rank.of(totals[character], totals.values()).place for character in lines}


def disturb_the_last_bit():
    rng = np.random.default_rng(0)
    for weights in shipped_network(DAILY_RULES).weights.values():
        toward = rng.choice(np.array([-np.inf, np.inf], np.float32), weights.shape)
        np.nextafter(weights, toward, out=weights, where=weights != 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=14)
    days = [FIRST_DAY + timedelta(offset) for offset in range(parser.parse_args().days)]
    start = time.process_time()
    played = list(map(play_day, days))
    seconds = (time.process_time() - start) / (len(days) * DAILY_HANDS)
    print(f"CPU time for the twelve lines of a hand: {seconds:.1f} s")
    for level, characters in BY_LEVEL.items():
        daily = [statistics.fmean(places(lines)[c] for c in characters) for lines in played]
        margin = 1.96 * statistics.stdev(daily) / len(daily) ** 0.5
        print(f"{level}: mean place {statistics.fmean(daily):.1f} ± {margin:.1f} of 12")
    disturb_the_last_bit()
    pairs = [
        pair
        for day, lines in zip(days, played, strict=True)
        for character, again in play_day(day).items()
        for pair in zip(lines[character], again, strict=True)
    ]
    moved = sum(one != other for one, other in pairs)
    rescored = sum(one.margin != other.margin for one, other in pairs)
    print(f"Of {len(pairs)} lines, rounding changes {moved}, and the margin of {rescored}")


if __name__ == "__main__":
    main()
