"""What a score is worth to the bots."""

from dataclasses import replace

import numpy as np
import pytest

from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.rule_columns import RuleColumns
from spades_desktop.bots.neural.scores import Standing
from spades_desktop.engine import RULES_250, RULES_500


def against_150(rules, scores):
    """The prospects with each of ``scores``, which are the first side's."""
    score = np.array([scores, np.full(len(scores), 150)], float)
    return prospects(RuleColumns.of([rules]), Standing(score, 0 * score, np.full(len(scores), 3)))


def test_a_side_that_may_bid_blind_with_an_exchange_is_less_far_behind_than_it_looks():
    with_exchange, without = (
        against_150(replace(RULES_250, exchange=cards), [70, 30]).win_chance[0] for cards in (2, 0)
    )
    assert with_exchange[1] > without[1]
    assert with_exchange[0] - with_exchange[1] < (without[0] - without[1]) / 3


@pytest.mark.parametrize(
    "rules",
    [
        RULES_250,
        replace(RULES_250, blind_nil_behind=None),
        replace(RULES_250, blind_nil_behind=20),
        replace(RULES_500, exchange=2),
        RULES_500,
    ],
)
def test_no_side_gains_by_throwing_points_away(rules):
    ahead = against_150(rules, np.arange(-190, 151))
    assert (np.diff(ahead.worth[0]) > 0).all()
    assert (np.diff(ahead.win_chance[0]) > -1e-6).all()
