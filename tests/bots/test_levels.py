import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades_desktop.bots.levels import Level, decide, forecast
from spades_desktop.engine import RULES_500, view
from tests.support.games import any_rules, random_games, totals
from tests.support.positions import bot_turns, position

EVERY_NTH = {Level.EASY: 1, Level.MEDIUM: 1, Level.HARD: 3, Level.EXPERT: 40}


@pytest.mark.parametrize("level", Level)
@settings(max_examples=25)
@given(rules=any_rules, seed=st.integers(0, 10**6), deficit=st.sampled_from([0, 160]))
def test_every_level_moves_legally_under_any_rules(level, rules, seed, deficit):
    states = [game.state for game in random_games(rules, seed, 1, totals(ns=-deficit))]
    for state in states[seed % EVERY_NTH[level] : -1 : EVERY_NTH[level]]:
        seen = view(state, state.turn)
        assert decide(level, seen, seed) in seen.legal


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
@pytest.mark.parametrize("changes", [{"min_bid": 13}, {"min_bid": 8, "nil": None}, {"win_at": 1}])
def test_rule_based_levels_move_legally_under_extreme_rules(level, changes):
    for seed in range(4):
        for state, _ in bot_turns(replace(RULES_500, **changes), seed):
            seen = view(state, state.turn)
            assert decide(level, seen, seed) in seen.legal


@pytest.mark.parametrize("level", Level)
def test_forecast_tells_a_strong_hand_from_a_nil(level):
    strong = forecast(level, position("AS KS QS 5S AH KH 2H AD 8D 3D 9C 6C 4C", ""), 0)
    weak = forecast(level, position("3S 2S 6H 4H 3H 2H 7D 4D 3D 2D 5C 3C 2C", ""), 0)
    assert strong.tricks > 5 and strong.nil_chance < 0.01
    assert weak.tricks < 1.5 and weak.nil_chance > 0.85


def test_the_text_commands_load_neither_numpy_nor_pygame():
    script = "import sys, spades_desktop.cli.arguments; print({'numpy', 'pygame'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
