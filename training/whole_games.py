"""Games that a shipped network plays against itself to the end, to learn who wins from a score."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.playout import Policy, play_on, reach_first_lead
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.rule_columns import RuleColumns
from spades_desktop.bots.neural.scores import Standing
from spades_desktop.bots.neural.simulator import Simulator
from spades_desktop.bots.neural.weights import shipped_network
from spades_desktop.engine import Rules
from training.games import random_deals, turned

_MOST_HANDS = 40
UNFINISHED = -1


class Scores(NamedTuple):
    """Scores in the middle of games, and who went on to win from each."""

    rules: RuleColumns
    standing: Standing
    won: Array  # [side, score]

    def take(self, rows: Array) -> "Scores":
        return Scores(self.rules.take(rows), self.standing.take(rows), self.won[:, rows])


def winners_from(rule_sets: list[Rules], start: Standing, rng: np.random.Generator) -> Array:
    """The side that wins each game, or ``UNFINISHED``. Side 0 bids first in the next hand."""
    return _winners(list(_hands(rule_sets, start, rng)))


def scores_in_games(rule_sets: list[Rules], rng: np.random.Generator) -> Scores:
    """Plays a game under each rule set, and gives the score after every hand but the last."""
    nothing = np.zeros((len(rule_sets[0].sides), len(rule_sets)))
    hands = list(_hands(rule_sets, Standing(nothing, nothing, nothing[0]), rng))
    games, over, *columns = (np.concatenate(each, axis=-1) for each in zip(*hands, strict=True))
    standing, winners = Standing(*columns), _winners(hands)[games]
    won = winners == np.arange(len(nothing))[:, None]
    scores = Scores(RuleColumns.of(rule_sets).take(games), standing, won)
    return scores.take(np.flatnonzero((standing.hands_played > 0) & ~over & won.any(axis=0)))


class _Hand(NamedTuple):
    """How the games stand before a hand, with their sides numbered as at the start."""

    games: Array
    over: Array
    score: Array
    bags: Array
    hands_played: Array


def _hands(rule_sets: list[Rules], standing: Standing, rng: np.random.Generator) -> Iterator[_Hand]:
    """Plays all the games together, so their rule sets must share a network."""
    policy, rules = Policy(shipped_network(rule_sets[0])), RuleColumns.of(rule_sets)
    games = np.arange(len(rule_sets))
    for hand in range(_MOST_HANDS):
        over = prospects(rules, standing).game_over
        yield _Hand(games, over, *turned(standing, hand))
        if over.all():
            return
        rows = np.flatnonzero(~over)
        games, rules, standing = games[rows], rules.take(rows), standing.take(rows)
        sim = Simulator.dealt(rules, standing, random_deals([rule_sets[i] for i in games], rng))
        reach_first_lead(sim, policy)
        play_on(sim, policy)
        standing = turned(sim.outcome(), -1)  # the simulator counts from the first bidder


def _winners(hands: list[_Hand]) -> Array:
    winners = np.full(len(hands[0].games), UNFINISHED)
    for hand in hands:
        winners[hand.games[hand.over]] = hand.score.argmax(axis=0)[hand.over]
    return winners
