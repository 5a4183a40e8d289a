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
        ("call-break", (110, 30, 30, 20), 2),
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


@pytest.mark.parametrize("name", [name for name, rules in RULE_SETS.items() if not rules.exchange])
@pytest.mark.parametrize("rivals", [-100, 0, 200])
def test_more_points_never_lower_the_chance_unless_they_allow_a_comeback(name, rivals):
    rules, own = RULE_SETS[name], np.arange(-190.0, 250, 10)
    score = np.stack([own, *[np.full_like(own, rivals)] * (len(rules.sides) - 1)])
    standing = Standing(score, np.zeros_like(score), np.full_like(own, 3))
    columns = RuleColumns.of([rules]).take(np.zeros(len(own), int))
    assert np.diff(win_chances(rules, columns, standing)[0]).min() > -1e-6  # of rounding
