"""How long an analysis keeps a bot's move waiting: ``python -m benchmarks.giving_way``."""

import statistics
import time

from spades_desktop.coach.advice import analyse
from spades_desktop.engine import RULES_500, Record, replay, view
from spades_desktop.play.worker import Worker

SAMPLES, PAUSE = 200, 0.03


def answer(ticket):
    while not ticket.done:
        time.sleep(0.0005)
    return ticket.result


def main() -> None:
    urgent = Worker()
    background = Worker(background=True, beside=urgent)
    game, _ = replay(Record(RULES_500)).deal_next(1)
    while not game.state.plays:
        seen = view(game.state, game.state.turn)
        game, _ = game.apply(seen.seat, seen.legal[min(3, len(seen.legal) - 1)])
    answer(background.submit(analyse, seen, 0))  # loads NumPy and the network
    for seed in range(SAMPLES):
        background.submit(analyse, seen, seed)
    waits = []
    for _ in range(SAMPLES):
        time.sleep(PAUSE)
        asked = time.time()
        waits.append(1000 * (answer(urgent.submit(time.time)) - asked))
    background.close()
    cuts = statistics.quantiles(waits, n=100)
    print(f"ms until an urgent job starts: median {cuts[49]:.1f}, p99 {cuts[98]:.1f}")


if __name__ == "__main__":
    main()
