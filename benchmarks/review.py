"""How long the review of a hand takes."""

import argparse
import time
from statistics import fmean

from spades_desktop.bots.levels import Level, decide
from spades_desktop.coach.review import review_hand
from spades_desktop.engine import RULES_250, RULES_500, Game, Record, Seat, view


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=40)
    hands = parser.parse_args().hands
    seconds = []
    for number in range(1, hands + 1):
        game, _ = Game(Record((RULES_250, RULES_500)[number % 2])).deal_next(number)
        while (seat := game.state.turn) is not None:
            game, _ = game.apply(seat, decide(Level.HARD, view(game.state, seat), seed=number))
        began = time.process_time()
        review_hand(game, 0, Seat.S)
        seconds.append(time.process_time() - began)
    print(
        f"A review takes {fmean(seconds):.1f} s of CPU on average, and {max(seconds):.1f} s at most"
    )


if __name__ == "__main__":
    main()
