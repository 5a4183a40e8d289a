"""The games that self-play keeps going, a hand of each in every round."""

import random

import numpy as np

from spades_desktop.bots.neural.masks import Array, card_bits
from spades_desktop.bots.neural.scores import RuleColumns, Standing, prospects
from spades_desktop.bots.neural.simulator import Simulator
from spades_desktop.engine import Rules
from training.rule_mix import draw_rules

_LONGEST_GAME = 25

# Who sits where the learner does not: nobody, both opponents, all three others, or its partner.
_GUESTS = np.array([[0, 0, 0, 0], [0, 1, 0, 1], [0, 1, 1, 1], [0, 0, 1, 0]], bool)
_GUEST_SHARES = 0.5, 0.28, 0.12, 0.1


class Games:
    def __init__(self, count: int, seed: int) -> None:
        self._rng, self._rules_rng = np.random.default_rng(seed), random.Random(seed)
        self.rules = [draw_rules(self._rules_rng) for _ in range(count)]
        self.standing = Standing(np.zeros((2, count)), np.zeros((2, count)), np.zeros(count))
        self.guests = self._draw_guests(count)  # [seat, game]

    def deal(self) -> Simulator:
        held = random_deals(self.rules, self._rng)
        return Simulator.dealt(RuleColumns.of(self.rules), self.standing, held)

    def carry_on(self, finished: Simulator) -> None:
        """Take the scores, move the deal on, and replace the games that have ended."""
        score, bags, hands_played = after = finished.outcome()
        going = ~prospects(finished.rules, after).game_over & (hands_played < _LONGEST_GAME)
        self.standing = Standing(score[::-1] * going, bags[::-1] * going, hands_played * going)
        moved_on = np.roll(self.guests, -1, axis=0)
        self.guests = np.where(going, moved_on, self._draw_guests(len(going)))
        for game in np.flatnonzero(~going):
            self.rules[game] = draw_rules(self._rules_rng)

    def _draw_guests(self, count: int) -> Array:
        kind = self._rng.choice(len(_GUESTS), count, p=_GUEST_SHARES)
        return _GUESTS[kind, (np.arange(4)[:, None] + self._rng.integers(4, size=count)) % 4]


def random_deals(rule_sets: list[Rules], rng: np.random.Generator) -> Array:
    decks = {r.deck: np.array([*card_bits(r.deck).values()], np.uint64) for r in set(rule_sets)}
    cards = rng.permuted(np.stack([decks[rules.deck] for rules in rule_sets]), axis=1)
    return np.ascontiguousarray(cards.reshape(len(rule_sets), 4, -1).sum(axis=2).T)
