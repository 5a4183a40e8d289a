"""Whether the bots call Blind Six only where it raises their chance of winning.

At each score the network plays the same deals out twice: after a Blind Six, and after a look.
The chance of winning from the score that results is the coach's.
"""

import argparse
from dataclasses import replace

import numpy as np

from spades_desktop.bots.heuristic.blind_six import calls_blind_six
from spades_desktop.bots.neural.weights import shipped_network
from spades_desktop.coach.deals import deals_for
from spades_desktop.coach.outcomes import play_out
from spades_desktop.engine import (
    RULES_250,
    RULES_500,
    BlindSix,
    Look,
    Rules,
    Seat,
    Total,
    View,
    begin,
    shuffled_deal,
    view,
)


def trailing(rules: Rules, rng: np.random.Generator) -> View:
    """The first bidder's view, 100 to 300 behind, at any stage of the game."""
    ahead = int(rng.integers(rules.win_at or 0))
    behind = max(ahead - int(rng.integers(100, 300)), -240)
    totals = tuple(Total(score, int(rng.integers(10))) for score in (behind, ahead))
    return view(begin(rules, Seat.W, shuffled_deal(rules.deck, 0, 1), totals)[0], Seat.N)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scores", type=int, default=30)
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng, gains = np.random.default_rng(options.seed), {True: [], False: []}
    for number in range(options.scores):
        rules = replace(RULES_250 if number % 3 == 2 else RULES_500, blind_six=100)
        seen, network = trailing(rules, rng), shipped_network(rules)
        held = deals_for(network, seen, options.deals, rng)
        six, look = play_out(network, seen, [BlindSix(), Look()], held).win[seen.seat.team]
        calls, gain = calls_blind_six(seen), 100 * (six - look)
        doubt = 2 * gain.std() / len(gain) ** 0.5
        gains[calls].append(gain.mean())
        score = " to ".join(f"{total.score} ({total.bags} bags)" for total in seen.totals)
        print(
            f"to {rules.win_at}, at {score}: {'calls' if calls else 'looks'}; "
            f"from {look.mean():.1%}, Blind Six gains {gain.mean():+.1f} ± {doubt:.1f}"
        )
    for calls, found in gains.items():
        if found:
            print(
                f"Where it {'calls' if calls else 'looks'} ({len(found)} scores), Blind Six gains "
                f"{np.mean(found):+.1f} in 100, from {min(found):+.1f} to {max(found):+.1f}"
            )


if __name__ == "__main__":
    main()
