"""Whatever the editor offers makes a game that ends, even between the weakest bots."""

from dataclasses import replace

import pytest

from benchmarks.endings import corner, hands_to_finish
from spades_desktop.bots.levels import Level
from spades_desktop.engine import Rules
from spades_desktop.play.house_rules import playable

PATIENCE = 60  # hands, for a game to 250


@pytest.mark.parametrize("floor", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_a_game_at_a_corner_of_the_editor_ends(seed, floor):
    rules = replace(corner(seed, floor=floor), win_at=250)
    assert (rules.lose_at is not None) == floor
    assert hands_to_finish(rules, Level.EASY, seed, PATIENCE)


def test_dear_bags_sink_both_sides_until_they_are_given_a_floor():
    rules = Rules(bag_limit=3, bag_penalty=200)
    assert hands_to_finish(rules, Level.EASY, 0, PATIENCE) is None
    assert hands_to_finish(playable(rules), Level.EASY, 0, PATIENCE)
