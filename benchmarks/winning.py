"""Sets the coach's chance of winning beside games that the network plays out against itself.

For each rule set it prints the widest gap in any tenth of the range, and the weights that fit
these games best. Check weights on another seed than the one that they were fitted to.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse

import numpy as np

from spades_desktop.bots.neural.playout import Policy, play_on, reach_first_lead
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.rule_columns import RuleColumns
from spades_desktop.bots.neural.scores import Standing
from spades_desktop.bots.neural.simulator import Simulator
from spades_desktop.bots.neural.weights import shipped_network
from spades_desktop.coach.winning import WEIGHTS, chances_from, clues, kind_of
from spades_desktop.engine import SHIPPED_RULES
from training.games import random_deals

MOST_HANDS = 40
FEWEST_IN_A_TENTH = 200  # fewer statements say more of luck than of the fit
NEWTON_STEPS = 12


def played_games(rules, games, rng):
    """The clues after each hand that did not end its game, and ``[side, hand]`` who won it."""
    sides, policy = len(rules.sides), Policy(shipped_network(rules))
    standing = Standing(np.zeros((sides, games)), np.zeros((sides, games)), np.zeros(games))
    going, winners, found, game_of = np.arange(games), np.full(games, -1), [], []
    for hand in range(MOST_HANDS):
        columns = RuleColumns.of([rules]).take(np.zeros(len(going), int))
        sim = Simulator.dealt(columns, standing, random_deals([rules] * len(going), rng))
        reach_first_lead(sim, policy)
        play_on(sim, policy)
        after = sim.outcome()
        over = prospects(columns, after).game_over
        # The simulator counts from the first bidder, who moves on by one each hand.
        winners[going[over]] = (after.score.argmax(axis=0)[over] + hand) % sides
        found.append(np.roll(clues(columns, after), hand, axis=1)[..., ~over])
        going, (score, bags, hands) = going[~over], after.take(np.flatnonzero(~over))
        game_of.append(going)
        standing = Standing(np.roll(score, -1, axis=0), np.roll(bags, -1, axis=0), hands)
        if not len(going):
            break
    winner = winners[np.concatenate(game_of)]
    ended = winner >= 0
    return np.concatenate(found, axis=-1)[..., ended], winner[ended] == np.arange(sides)[:, None]


def fitted(found, won):
    """By the greatest likelihood."""
    weights = np.zeros(len(found))
    for _ in range(NEWTON_STEPS):
        chances = chances_from(weights, found)
        centred = found - (found * chances).sum(axis=1, keepdims=True)
        curvature = np.einsum("ash,bsh,sh->ab", centred, centred, chances)
        weights += np.linalg.pinv(curvature) @ (found * (won - chances)).sum(axis=(1, 2))
    return weights


def widest_gap(chances, won):
    tenths = [np.minimum(chances * 10 // 1, 9) == tenth for tenth in range(10)]
    return max(
        100 * abs(chances[inside].mean() - won[inside].mean())
        for inside in tenths
        if inside.sum() >= FEWEST_IN_A_TENTH
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", default=list(SHIPPED_RULES), choices=SHIPPED_RULES)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    for name in options.rules:
        rules = SHIPPED_RULES[name]
        found, won = played_games(rules, options.games, np.random.default_rng(options.seed))
        best = fitted(found, won)
        shipped, refitted = (
            widest_gap(chances_from(np.array(weights), found), won)
            for weights in (WEIGHTS[kind_of(rules)], best)
        )
        print(
            f"{name}: widest gap {shipped:.1f} points over {won.shape[1]} scores;"
            f" {refitted:.1f} with {kind_of(rules)}: {tuple(best.round(2).tolist())}",
            flush=True,
        )


if __name__ == "__main__":
    main()
