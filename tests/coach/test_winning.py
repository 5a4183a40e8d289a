"""The stated chance of winning, beside games that the network plays out from the same score."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.strength import RULE_SETS
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.rule_columns import RuleColumns
from spades_desktop.bots.neural.scores import Standing
from spades_desktop.coach.winning import win_chances
from spades_desktop.engine import RULES_250, RULES_500
from training.whole_games import winners_from

GAMES = 1000


def standing_at(score, hands_played):
    """``score`` is by side, and then by hand."""
    score = np.array(score, float)
    return Standing(score, np.zeros_like(score), np.full(score.shape[1], hands_played))


def stated(rules, standing):
    columns = RuleColumns.of([rules])
    return win_chances(columns, standing, prospects(columns, standing))


@pytest.mark.parametrize(
    ("rules", "scores", "hands_played"),
    [
        (RULE_SETS["koz-maca"], (300, 220, 200, 180), 10),
        (RULE_SETS["call-break"], (110, 30, 30, 20), 2),
        (RULE_SETS["blind-nil-exchange"], (300, 120), 3),
        (RULE_SETS["ten-for-200"], (370, 250), 5),
        (replace(RULES_250, min_contract=6), (70, -60), 1),
        (replace(RULES_250, overtrick_limit=2), (150, 0), 3),
    ],
)
def test_the_leader_wins_about_as_often_as_the_coach_says(rules, scores, hands_played):
    standing = standing_at([[score] * GAMES for score in scores], hands_played)
    winners = winners_from([rules] * GAMES, standing, np.random.default_rng(1))
    assert stated(rules, standing)[0, 0] == pytest.approx(np.mean(winners == 0), abs=0.05)


@pytest.mark.parametrize(
    "rules",
    [
        *(rules for rules in RULE_SETS.values() if not rules.exchange),
        replace(RULES_500, win_at=5000, nil=1000, blind_nil=2000),  # a file can go past the editor
    ],
)
@pytest.mark.parametrize("rivals", [-100, 0, 200])
def test_more_points_never_lower_the_chance_unless_they_allow_a_comeback(rules, rivals):
    own = range(-190, 250, 10)
    standing = standing_at([own, *[[rivals] * len(own)] * (len(rules.sides) - 1)], 3)
    assert np.diff(stated(rules, standing)[0]).min() > -1e-6  # of rounding


@pytest.mark.parametrize("rules", RULE_SETS.values())
def test_sides_that_are_level_have_equal_chances(rules):
    sides = len(rules.sides)
    assert stated(rules, standing_at([[120]] * sides, 2))[:, 0] == pytest.approx(
        [1 / sides] * sides
    )
