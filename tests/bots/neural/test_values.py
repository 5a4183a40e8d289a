"""The value of a move, and the rule for ties, on deals whose results are made up."""

from itertools import permutations

import numpy as np
import pytest

from spades_desktop.bots.heuristic import medium_move
from spades_desktop.bots.neural.values import Trial
from spades_desktop.engine import Play
from tests.support.games import cards
from tests.support.positions import position

HAND = "QS 9S 4S AH JH 2H KD 8D 3D AC 9C 6C 4C"
ACE, JACK, TWO = map(Play, cards("AH JH 2H"))
LAST_TO_PLAY = position(HAND, "3 3 3 3", "3H 5H 9H")  # a good player wins with the jack
SECOND_TO_PLAY = position(HAND, "3 3 3 3", "3H")  # no rule of thumb applies


def best(seen, ranking, gains):
    """``gains`` are the first move's over the second, by deal. The third is hopeless."""
    worth = np.array([gains, np.zeros(len(gains)), np.full(len(gains), -100)])
    trial = Trial(seen, ranking, list(ranking), worth)
    return trial.moves[trial.best]


@pytest.mark.parametrize(
    ("gains", "chosen"),
    [
        ([0] * 100, JACK),  # worth the same
        ([0] * 95 + [20] * 5, JACK),  # as good as the same
        ([20] * 95 + [-100] * 5, JACK),  # a gamble for less than a bag
        ([60] * 95 + [-100] * 5, TWO),
        ([0] * 98 + [100] * 2, TWO),  # never worse, and sometimes better
    ],
)
def test_a_rule_of_thumb_is_broken_only_for_a_clear_gain(gains, chosen):
    assert best(LAST_TO_PLAY, {TWO: 0, JACK: 1, ACE: 9}, gains) == chosen


@pytest.mark.parametrize("moves", [*permutations([ACE, JACK, TWO])])
def test_of_equal_cards_a_club_players_is_chosen(moves):
    ranking = dict(zip(moves, (0, 5, 9), strict=True))
    trial = Trial(SECOND_TO_PLAY, ranking, list(moves), np.zeros((3, 50)))
    assert moves[trial.best] == medium_move(SECOND_TO_PLAY)


@pytest.mark.parametrize(("gains", "chosen"), [([-52, 48] * 25, JACK), ([-90, 10] * 25, TWO)])
def test_the_networks_opinion_outweighs_luck_but_not_a_plain_result(gains, chosen):
    assert best(SECOND_TO_PLAY, {JACK: 0, TWO: 20, ACE: 30}, gains) == chosen


@pytest.mark.parametrize(
    ("trick", "gain", "chosen"),
    [
        ("3H 5H 9H", 6, JACK),  # within the deals' luck
        ("3H 5H 9H", 20, TWO),  # partner's nil is safe in this trick
        ("3H 9H 5H", 20, JACK),  # and here it is winning
    ],
)
def test_a_smaller_gain_is_enough_while_a_nil_stands_and_is_safe(trick, gain, chosen):
    covering = position(HAND, "3 nil 3 3", trick)
    assert best(covering, {TWO: 0, JACK: 1, ACE: 9}, [gain] * 95 + [-100] * 5) == chosen
