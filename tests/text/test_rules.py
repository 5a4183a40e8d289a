from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades_desktop.engine import JOKERS_AND_DEUCES, RULES_250, RULES_500, Rules
from spades_desktop.formats.rules import rules_to_json
from spades_desktop.play.house_rules import OPTIONS, why_not_saved, with_set
from spades_desktop.storage import RuleSet, Settings
from spades_desktop.storage.settings import MAX_RULE_SETS
from spades_desktop.text.rules import highlights, rules_name, sections
from tests.support.games import random_games

EVERY_OPTION = [option for options in OPTIONS.values() for option in options]


def offered(option):
    return list(option.values or (True, False))


def test_the_editor_offers_every_field_and_the_values_of_the_shipped_sets():
    assert sorted(option.field for option in EVERY_OPTION) == sorted(rules_to_json(RULES_500))
    for rules in RULES_250, RULES_500, JOKERS_AND_DEUCES:
        assert all(getattr(rules, option.field) in offered(option) for option in EVERY_OPTION)


@given(st.builds(Rules, **{each.field: st.sampled_from(offered(each)) for each in EVERY_OPTION}))
def test_any_mix_that_the_editor_can_make_plays_a_hand(rules):
    *_, game = random_games(rules, seed=1, hands=1)
    assert len(game.results) == 1
    assert "None" not in str([sections(rules), highlights(rules)])


@pytest.mark.parametrize("option", EVERY_OPTION, ids=lambda option: option.field)
def test_every_value_changes_the_rules_page(option):
    pages = {str(sections(option.changed(RULES_500, value))) for value in offered(option)}
    assert len(pages) == len(offered(option))


def test_the_page_ends_with_the_origin():
    assert "Cincinnati" in list(sections(RULES_250).values())[-1][0]


def test_a_set_is_named_by_its_values():
    sets = Settings().rule_sets
    games = RULES_250, JOKERS_AND_DEUCES, replace(RULES_500, win_at=300)
    assert [rules_name(each, sets) for each in games] == [
        "250 rules",
        "Jokers and deuces",
        "House rules",
    ]


def test_a_name_replaces_its_namesake_even_when_the_list_is_full():
    full = tuple(RuleSet(str(number), RULES_500) for number in range(MAX_RULE_SETS))
    assert "Delete one" in why_not_saved(full, "new")
    assert why_not_saved(full, "7") is None
    assert with_set(full, RuleSet("7", RULES_250)) == (
        RuleSet("7", RULES_250),
        *full[:7],
        *full[8:],
    )
    assert "Type a name" in why_not_saved((), " \u200b")
