"""The rating's arithmetic."""

import random
from statistics import fmean

import pytest

from spades_desktop.coach.rating import (
    FEWEST_HANDS,
    FLAWLESS,
    HALF_LIFE,
    LEVEL_RATINGS,
    Loss,
    Rating,
    mark_of,
    ratings_after,
    weight_of,
)
from spades_desktop.engine import SHIPPED_RULES
from spades_desktop.text.rating import among_the_levels


def rating(losses):
    return list(ratings_after(map(Loss, losses)))[-1]


def test_a_few_hands_give_no_rating_and_a_few_more_a_doubtful_one():
    assert rating([0] * (FEWEST_HANDS - 1)) is None
    first = rating([0] * FEWEST_HANDS)
    assert first.value == FLAWLESS and first.uncertainty > 200


def test_old_hands_fade():
    assert rating([100] * 1000 + [0] * HALF_LIFE).value == (mark_of(100) + FLAWLESS) / 2


def test_a_point_counts_for_less_under_rules_that_put_more_at_stake():
    suicide, usual, call_break = (
        list(ratings_after([Loss(16, weight_of(SHIPPED_RULES[name]))] * 5))[-1]
        for name in ("suicide", "500", "call-break")
    )
    assert suicide.value > usual.value == mark_of(16) > call_break.value
    assert suicide.points_lost == pytest.approx(call_break.points_lost)


def test_one_disaster_costs_less_than_the_same_points_lost_steadily():
    assert rating([0] * 19 + [400]).value > rating([20] * 20).value


@pytest.mark.parametrize("hands", [10, 60, 300])
def test_the_uncertainty_holds_the_true_rating_about_19_times_in_20(hands):
    rng = random.Random(hands)

    def losses(count):
        return [rng.expovariate(1 / 20) for _ in range(count)]

    true = fmean(map(mark_of, losses(20_000)))
    runs = [rating(losses(hands)) for _ in range(200)]
    assert 0.91 <= fmean(abs(run.value - true) <= run.uncertainty for run in runs) < 1


def test_no_level_within_the_uncertainty_is_called_weaker_or_stronger():
    easy, medium, hard = LEVEL_RATINGS.values()
    assert easy < medium < hard
    expected = {
        (easy - 50, 10): "On the way to Easy",
        (medium + 5, 10): "About as strong as Medium",
        (medium + 20, 10): "Between Medium and Hard",
        ((easy + medium) // 2, medium - easy - 1): "Somewhere from Easy to Medium",
        (FLAWLESS, 10): "Above Hard",
    }
    for (value, doubt), words in expected.items():
        assert among_the_levels(Rating(value, doubt, 0)).endswith(words)
