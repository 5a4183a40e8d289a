"""Sets the coach's chance of winning beside games that the network plays out against itself.

For each rule set it prints the widest gap in any tenth of the range.
"""

import argparse
import random

import numpy as np

from benchmarks.strength import RULE_SETS
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.coach.winning import win_chances
from spades_desktop.formats.rules import rules_to_json
from training.rule_mix import draw_edited_rules
from training.whole_games import scores_in_games

FEWEST_IN_A_TENTH = 200  # fewer statements say more of luck than of the fit


def widest_gap(rules, games, rng):
    """The most points by which the chances in any tenth of the range miss what happened."""
    columns, standing, won = scores_in_games([rules] * games, rng)
    chances = win_chances(columns, standing, prospects(columns, standing))
    tenths = [np.minimum(chances * 10 // 1, 9) == tenth for tenth in range(10)]
    return max(
        100 * abs(chances[inside].mean() - won[inside].mean())
        for inside in tenths
        if inside.sum() >= FEWEST_IN_A_TENTH
    )


def edited_rules(count, rng):
    """Random rules from the editor that are no shipped set, and last more than one hand."""
    found = {}
    while len(found) < count:
        rules = draw_edited_rules(rng)
        if rules not in RULE_SETS.values() and rules.hand_limit != 1:
            found[str(rules_to_json(rules))] = rules
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", default=list(RULE_SETS), choices=RULE_SETS)
    parser.add_argument("--random", type=int, help="so many random house rules, in place of those")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1000, help="training uses the lowest seeds")
    options = parser.parse_args()
    rule_sets = {name: RULE_SETS[name] for name in options.rules}
    if options.random:
        rule_sets = edited_rules(options.random, random.Random(options.seed))
    gaps = []
    for name, rules in rule_sets.items():
        gaps.append(widest_gap(rules, options.games, np.random.default_rng(options.seed)))
        print(f"{gaps[-1]:4.1f} points: {name}", flush=True)
    median, ninetieth, widest = np.percentile(gaps, (50, 90, 100))
    print(f"Median {median:.1f}, nine in ten within {ninetieth:.1f}, widest {widest:.1f}")


if __name__ == "__main__":
    main()
