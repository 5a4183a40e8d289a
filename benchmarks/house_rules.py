"""``hard`` against ``medium`` with each house rule alone, and with the shipped set."""

import argparse
import os
from dataclasses import replace

from spades_desktop.arena import Match, parse_team, play_pairs, summarise
from spades_desktop.engine import JOKERS_AND_DEUCES, RULES_500, Deck

RULE_SETS = {
    "Jokers": replace(RULES_500, deck=Deck.JOKERS),
    "Jokers and deuces high": replace(RULES_500, deck=Deck.JOKERS_DEUCES),
    "Board": replace(RULES_500, min_contract=4),
    "A nil's tricks do not count": replace(RULES_500, nil_tricks_count=False),
    "Ten for 200": replace(RULES_500, ten_for_200=True),
    "Spades may always be led": replace(RULES_500, must_break_spades=False),
    "Five hands": replace(RULES_500, hand_limit=5),
    "The shipped set": JOKERS_AND_DEUCES,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    teams = parse_team("hard"), parse_team("medium")
    for name, rules in RULE_SETS.items():
        match = Match(rules, *teams, pairs=args.games // 2, seed=args.seed, timeout=0)
        summary = summarise(list(play_pairs(match, args.jobs)))
        wins, margin = summary.win_rate, summary.margin_per_hand
        print(
            f"| {name} | {wins.value:.1%} ({100 * wins.low:.1f} to {100 * wins.high:.1f})"
            f" | {margin.value:+.1f} ({margin.low:.1f} to {margin.high:.1f}) |",
            flush=True,
        )


if __name__ == "__main__":
    main()
