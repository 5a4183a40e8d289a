from dataclasses import fields, replace

import pytest
from hypothesis import given

from spades_desktop.engine import RULES_250, RULES_500, SHIPPED_RULES, SUICIDE, BadRules, Rules
from spades_desktop.play.house_rules import VALUES, Draft, Unsaved, playable, why_unsaved, with_set
from spades_desktop.storage import RuleSet
from spades_desktop.storage.settings import MAX_RULE_SETS
from tests.support.house_rules import edited_rules


def test_the_editor_offers_every_field():
    assert sorted(VALUES) == sorted(field.name for field in fields(Rules))


@pytest.mark.parametrize("rules", SHIPPED_RULES.values(), ids=SHIPPED_RULES)
def test_each_shipped_set_is_left_as_it_is_and_can_be_made_in_the_editor(rules):
    assert Draft(rules).rules == rules
    draft = Draft(RULES_500)
    for field in VALUES:
        assert getattr(rules, field) in VALUES[field]
        draft.choose(field, getattr(rules, field))
    assert draft.rules == rules


@given(edited_rules)
def test_a_value_on_offer_is_taken_and_what_else_changes_is_told(rules):
    for field in VALUES:
        offered = Draft(rules).offers(field)
        assert not offered or getattr(rules, field) in offered
        for value in offered[:2] + offered[-1:]:
            draft = Draft(rules)
            told = {other: getattr(draft.rules, other) for other in draft.choose(field, value)}
            assert draft.rules == replace(rules, **told, **{field: value})


def test_solo_rules_out_what_needs_a_partner_until_it_is_undone():
    draft = Draft(RULES_250)
    assert draft.choose("partners", False) == ["contract", "exchange"]
    assert draft.offers("exchange") == () and "suicide" not in draft.offers("bidding")
    draft.choose("partners", True)
    assert draft.rules == RULES_250


def test_a_game_with_no_goal_needs_a_hand_limit():
    with pytest.raises(BadRules, match="with win_at null, hand_limit must be a number"):
        Rules(win_at=None)
    draft = Draft(RULES_500)
    assert draft.choose("win_at", None) == ["hand_limit"]
    assert None not in draft.offers("hand_limit")


def test_a_floor_or_a_hand_limit_must_stay_where_scores_may_sink():
    draft = Draft(SUICIDE)
    assert None not in draft.offers("lose_at")
    draft.choose("hand_limit", 10)
    assert None in draft.offers("lose_at")
    draft.choose("lose_at", None)
    assert draft.choose("hand_limit", None) == ["lose_at"]
    assert draft.rules == SUICIDE


@pytest.mark.parametrize(
    "change",
    [
        {"bag_limit": 3, "bag_penalty": 200},
        {"bag_points": -10},
        {"min_contract": 6},
        {"min_bid": 4},
        {"partners": False, "min_contract": 4},
        {"bidding": "mirror", "blind_nil": None},
    ],
)
def test_stored_rules_that_may_sink_gain_a_floor(change):
    assert playable(Rules(**change)) == Rules(**change, lose_at=-200)


def test_a_name_replaces_its_namesake_even_when_the_list_is_full():
    full = tuple(RuleSet(str(number), RULES_500) for number in range(MAX_RULE_SETS))
    assert why_unsaved(full, "new") is Unsaved.NO_ROOM
    assert why_unsaved(full, "7") is None
    assert with_set(full, RuleSet("7", RULES_250)) == (
        RuleSet("7", RULES_250),
        *full[:7],
        *full[8:],
    )
    assert why_unsaved((), " \u200b") is Unsaved.NO_NAME
