"""The figures that Progress shows beside the player's: ``expert`` in the player's own seat.

It plays whole games under the 500 rules at the usual table, and the coach reviews first hands.
"""

import argparse
from random import Random

from spades_desktop.bots.levels import Level, decide, seed_for
from spades_desktop.bots.lineup import Lineup
from spades_desktop.coach.review import review_hand
from spades_desktop.engine import RULES_500, Game, Record, replay, view
from spades_desktop.progress.statistics import statistics
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import USUAL_SEAT, SavedGame, Seating

LEVELS = {USUAL_SEAT: Level.EXPERT, USUAL_SEAT.partner: Level.HARD}  # the rivals are medium


def play_game(index: int, hands: int | None = None) -> SavedGame:
    """A game with ``expert`` as South, on another seed than the coach's, which would agree."""
    game, number = Game(Record(RULES_500)), Random(f"expert/{index}").getrandbits(48)
    while game.winner is None and len(game.states) != hands:
        game, _ = game.deal_next(number)
        while (seat := game.state.turn) is not None:
            seen = view(game.state, seat)
            move = decide(LEVELS.get(seat, Level.MEDIUM), seen, seed_for(seen) + 1)
            game, _ = game.apply(seat, move)
    return SavedGame.new(game.record, Seating.alone(Lineup()), number)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=16)
    parser.add_argument("--reviews", type=int, default=16, help="first hands")
    options, games, lost = parser.parse_args(), [], 0.0
    for saved in map(play_game, range(options.games)):
        games.append(Summary.of(saved, replay(saved.record)))
        print(statistics(games, {}), flush=True)
    for index in range(options.reviews):
        lost += review_hand(replay(play_game(index, hands=1).record), 0, USUAL_SEAT).points_lost
        print(f"hands_analysed={index + 1}, points_lost={lost:.0f}", flush=True)


if __name__ == "__main__":
    main()
