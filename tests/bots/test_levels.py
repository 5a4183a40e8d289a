import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades_desktop.bots.levels import Level, decide, forecast
from spades_desktop.engine import RULES_500, view
from spades_desktop.formats.protocol import view_to_line
from tests.support.commands import saved
from tests.support.games import any_rules, dealt, random_games, totals
from tests.support.positions import bot_turns, position

EVERY_NTH = {Level.EASY: 1, Level.MEDIUM: 1, Level.HARD: 9, Level.EXPERT: 40}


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


def heavy_libraries_after(script, *arguments, **options):
    """Which of NumPy and pygame a fresh process has loaded once it has run the script."""
    report = "\nimport sys; print('loaded:', *sorted({'numpy', 'pygame'} & {*sys.modules}))"
    command = [sys.executable, "-c", script + report, *map(str, arguments)]
    output = subprocess.check_output(command, text=True, cwd=Path(__file__).parents[2], **options)
    return output.rpartition("loaded:")[2].split()


@pytest.mark.parametrize(
    ("command", "loaded"),
    [
        ("replay FILE", []),
        ("advise --bot medium FILE", []),
        ("bot easy", []),
        ("match --ns easy --ew medium --rules 250 --games 2 --jobs 1 --seed 1", []),
        ("advise --bot hard FILE", ["numpy"]),
    ],
)
def test_a_text_command_loads_numpy_only_for_a_network_and_never_pygame(tmp_path, command, loaded):
    game = dealt()
    file = saved(tmp_path / "game.json", game)
    arguments = [file if word == "FILE" else word for word in command.split()]
    line = view_to_line(view(game.state, game.state.turn))
    script = "from spades_desktop.cli import main; assert main() == 0"
    assert heavy_libraries_after(script, *arguments, input=line) == loaded


def test_the_window_leaves_numpy_to_its_workers(tmp_path):
    """Every module of the interface is loaded, and ``hard`` bots play and a hint is given."""
    script = """if True:
        import importlib, pathlib, pkgutil, sys
        import spades_desktop.cli.arguments
        from spades_desktop import ui
        from spades_desktop.engine import RULES_250
        from spades_desktop.storage import Speed
        from tests.support.table import enter_until, playing, wait
        from tests.support.window import opened

        for module in pkgutil.walk_packages(ui.__path__, "spades_desktop.ui."):
            importlib.import_module(module.name)
        with opened(pathlib.Path(sys.argv[1]), inline=False, seed=1, speed=Speed.INSTANT) as app:
            app.context.new_game(RULES_250)
            enter_until(app, playing)
            app.press("h")
            wait(app, seconds=90)
            assert app.top.decision.advice"""
    assert heavy_libraries_after(script, tmp_path) == ["pygame"]
