"""Sets the coach's chance of winning beside games that the network plays out against itself.

For each rule set it prints the widest gap in any tenth of the range, and the weights that fit
these games best. Check weights on another seed than the one that they were fitted to.
"""

import argparse

import numpy as np

from benchmarks.strength import RULE_SETS
from spades_desktop.bots.neural.playout import Policy, play_on, reach_first_lead
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.rule_columns import RuleColumns
from spades_desktop.bots.neural.scores import Standing
from spades_desktop.bots.neural.simulator import Simulator
from spades_desktop.bots.neural.weights import shipped_network
from spades_desktop.coach.winning import WEIGHTS, chances_from, clues, kind_of
from training.games import random_deals

MOST_HANDS = 40
FEWEST_IN_A_TENTH = 200  # fewer statements say more of luck than of the fit
NEWTON_STEPS = 12


def winners_from(rules, standing, rng, note=lambda going, found: None):
    """The side that wins each game, or -1. Sides are counted from the next hand's first bidder.

    ``note`` is given the games that go on at each score, and their clues.
    """
    sides, games = standing.score.shape
    policy, going, winners = Policy(shipped_network(rules)), np.arange(games), np.full(games, -1)
    columns = RuleColumns.of([rules]).take(np.zeros(games, int))
    for hand in range(MOST_HANDS):
        over = prospects(columns, standing).game_over
        winners[going[over]] = (standing.score.argmax(axis=0)[over] + hand) % sides
        rows = np.flatnonzero(~over)
        if not len(rows):
            break
        going, columns, standing = going[rows], columns.take(rows), standing.take(rows)
        if hand:
            note(going, np.roll(clues(columns, standing), hand, axis=1))
        sim = Simulator.dealt(columns, standing, random_deals([rules] * len(going), rng))
        reach_first_lead(sim, policy)
        play_on(sim, policy)
        score, bags, hands = sim.outcome()
        # The simulator counts from the first bidder, who moves on by one each hand.
        standing = Standing(np.roll(score, -1, axis=0), np.roll(bags, -1, axis=0), hands)
    return winners


def played_games(rules, games, rng):
    """The clues after each hand that did not end its game, and ``[side, hand]`` who won it."""
    sides, noted = len(rules.sides), []
    start = Standing(np.zeros((sides, games)), np.zeros((sides, games)), np.zeros(games))
    winners = winners_from(rules, start, rng, lambda *scores: noted.append(scores))
    game_of, found = (np.concatenate(each, axis=-1) for each in zip(*noted, strict=True))
    winner = winners[game_of]
    ended = winner >= 0
    return found[..., ended], winner[ended] == np.arange(sides)[:, None]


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
    parser.add_argument("--rules", nargs="+", default=list(RULE_SETS), choices=RULE_SETS)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    for name in options.rules:
        rules = RULE_SETS[name]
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
