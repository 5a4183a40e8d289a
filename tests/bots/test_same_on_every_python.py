"""The built-in ``sum`` rounds floats differently from Python 3.12 on, so no bot may use it so."""

import builtins
import sys

import pytest

from spades_desktop.bots.characters import Character, decide_as
from spades_desktop.bots.levels import Level
from spades_desktop.engine import view
from tests.support.house_rules import turns_under_many_rules


@pytest.fixture
def float_sums(monkeypatch):
    """Collects each place where the package gives ``sum`` a float."""
    places, real_sum = set(), sum

    def watched_sum(values, start=0):
        total, caller = real_sum(values, start), sys._getframe(1)
        module = caller.f_globals["__name__"]
        if isinstance(total, float) and module.startswith("spades_desktop"):
            places.add((module, caller.f_lineno))
        return total

    for name, module in list(sys.modules.items()):
        if name.startswith("spades_desktop.bots"):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
    monkeypatch.setattr(builtins, "sum", watched_sum)
    return places


def test_no_character_adds_floats_with_sum(float_sums):
    quick = [each for each in Character if each.level is not Level.EXPERT]
    for number, (state, _) in enumerate(turns_under_many_rules(hands=18, slips=0.1)):
        seen = view(state, state.turn)
        decide_as(quick[number % len(quick)], seen, seed=number)
        if number % 200 == 0:
            decide_as(Character.OWL, seen, seed=number)
    assert not float_sums
