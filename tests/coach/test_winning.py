"""The stated chance of winning, beside games that the network plays out from the same score."""

import numpy as np
import pytest

from benchmarks.strength import RULE_SETS
from benchmarks.winning import winners_from
from spades_desktop.bots.neural.rule_columns import RuleColumns
from spades_desktop.bots.neural.scores import Standing
from spades_desktop.coach.winning import win_chances

GAMES = 400


@pytest.mark.parametrize(
    ("name", "scores", "hands_played"),
    [
        ("koz-maca", (300, 220, 200, 180), 10),
        ("blind-nil-exchange", (300, 120), 3),
        ("ten-for-200", (370, 250), 5),
    ],
)
def test_the_leader_wins_about_as_often_as_the_coach_says(name, scores, hands_played):
    rules, score = RULE_SETS[name], np.array(scores, float)[:, None]
    standing = Standing(score, np.zeros_like(score), np.array([hands_played]))
    stated = win_chances(rules, RuleColumns.of([rules]), standing)[0, 0]
    winners = winners_from(rules, standing.take(np.zeros(GAMES, int)), np.random.default_rng(1))
    assert stated == pytest.approx(np.mean(winners == 0), abs=0.05)
