"""The games that self-play keeps going, a hand of each in every round."""

import random

import numpy as np

from spades_desktop.bots.neural.masks import Array, card_bits
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.rule_columns import RuleColumns
from spades_desktop.bots.neural.scores import Standing
from spades_desktop.bots.neural.simulator import Simulator
from spades_desktop.bots.neural.weights import Specialty
from spades_desktop.engine import Rules
from training.rule_mix import draw_rules

_LONGEST_GAME = 20
_LATE_STARTS = 0.3  # the share of games that start from any score, mostly near the end
_EARLIEST_START = 0.2  # of the target
_MOST_BAGS = 10
_GOOD_HAND = 35  # points, by which a late start in a game with no goal is set

# Who sits where the learner does not: nobody, both opponents, all three others, or its partner.
_GUESTS = np.array([[0, 0, 0, 0], [0, 1, 0, 1], [0, 1, 1, 1], [0, 0, 1, 0]], bool)
_GUEST_SHARES = 0.6, 0.22, 0.09, 0.09


class Games:
    def __init__(self, count: int, seed: int, specialty: Specialty) -> None:
        self._rng, self._rules_rng = np.random.default_rng(seed), random.Random(seed)
        self._specialty = specialty
        self.rules = [draw_rules(self._rules_rng, specialty) for _ in range(count)]
        self.standing = self._draw_starts()
        self.guests = self._draw_guests(count)  # [seat, game]

    def deal(self) -> Simulator:
        held = random_deals(self.rules, self._rng)
        return Simulator.dealt(RuleColumns.of(self.rules), self.standing, held)

    def carry_on(self, finished: Simulator) -> None:
        """Take the scores, move the deal on, and replace the games that have ended."""
        after = finished.outcome()
        going = ~prospects(finished.rules, after).game_over & (after.hands_played < _LONGEST_GAME)
        for game in np.flatnonzero(~going):
            self.rules[game] = draw_rules(self._rules_rng, self._specialty)
        pairs = zip(turned(after, -1), self._draw_starts(), strict=True)
        self.standing = Standing(*(np.where(going, old, new) for old, new in pairs))
        guests = np.roll(self.guests, -1, axis=0)
        self.guests = np.where(going, guests, self._draw_guests(len(going)))

    def _draw_starts(self) -> Standing:
        rules, shape = RuleColumns.of(self.rules), (len(self.rules[0].sides), len(self.rules))
        late = self._rng.random(len(self.rules)) < _LATE_STARTS
        no_goal = np.array([each.win_at is None for each in self.rules])
        hands_played = np.floor(self._rng.random(len(late)) * rules.hand_limit) * (no_goal & late)
        highest = np.where(no_goal, _GOOD_HAND * hands_played, rules.win_at)
        score = np.floor(self._rng.triangular(_EARLIEST_START, 1, 1, shape) * highest)
        bags = np.floor(self._rng.random(shape) * np.minimum(rules.bag_limit, _MOST_BAGS))
        return Standing(score * late, bags * late, hands_played)

    def _draw_guests(self, count: int) -> Array:
        kind = self._rng.choice(len(_GUESTS), count, p=_GUEST_SHARES)
        return _GUESTS[kind, (np.arange(4)[:, None] + self._rng.integers(4, size=count)) % 4]


def turned(standing: Standing, places: int) -> Standing:
    """The standing with each side's number raised by ``places``, round the table."""
    score, bags, hands_played = standing
    return Standing(np.roll(score, places, axis=0), np.roll(bags, places, axis=0), hands_played)


def random_deals(rule_sets: list[Rules], rng: np.random.Generator) -> Array:
    decks = {r.deck: np.array([*card_bits(r.deck).values()], np.uint64) for r in set(rule_sets)}
    cards = rng.permuted(np.stack([decks[rules.deck] for rules in rule_sets]), axis=1)
    return np.ascontiguousarray(cards.reshape(len(rule_sets), 4, -1).sum(axis=2).T)
