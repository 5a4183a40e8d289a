from dataclasses import replace

import pytest
from hypothesis import given

from spades_desktop.engine import (
    CALL_BREAK,
    JOKERS_AND_DEUCES,
    KOZ_MACA,
    RULES_250,
    RULES_500,
    SOLO,
    VARIANTS,
    Deck,
    Rules,
)
from spades_desktop.play.house_rules import VALUES, Draft, playable
from spades_desktop.storage import RuleSet
from spades_desktop.text.house_rules import caption, option_note, value_name
from spades_desktop.text.rules import (
    highlights,
    in_three_lines,
    rules_name,
    rules_names,
    sections,
    summary,
)
from tests.support.claims import OF_A_TEAM
from tests.support.house_rules import edited_rules


def page(rules):
    return " ".join(paragraph for section in sections(rules).values() for paragraph in section)


@pytest.mark.parametrize("describe", [page, summary])
@pytest.mark.parametrize("start", [RULES_250, RULES_500, *VARIANTS.values()])
def test_every_value_on_offer_changes_the_page_and_the_summary(describe, start):
    for field in VALUES:
        draft, described = Draft(start), set()
        for value in (offered := draft.offers(field)):
            draft.choose(field, value)
            described.add(describe(draft.rules))
        assert len(described) == len(offered), field


@given(edited_rules)
def test_no_blank_is_left_and_solo_never_speaks_of_a_team(rules):
    words = f"{page(rules)} {summary(rules)}"
    assert not any(mark in words for mark in ("None", "{", "  ", ".."))
    if not rules.partners:
        assert {found.lower() for found in OF_A_TEAM.findall(words)} <= {"they", "their"}


@pytest.mark.parametrize(
    ("rules", "says", "never"),
    [
        (Rules(bag_points=0), "They score nothing.", "1 for each extra"),
        (Rules(bag_points=-10, bag_limit=None), "costs 10 points at once", "add up to a penalty"),
        (
            Rules(missed_contract="short"),
            "that you fall short",
            "lose 10 points for each trick bid",
        ),
        (Rules(first_lead="low-club", deck=Deck.JOKERS), "three of clubs leads", "dealer leads"),
        (replace(SOLO, blind_nil=100, blind_nil_behind=50), "behind the leader", "Only one"),
        (VARIANTS["suicide"], "must bid the other", "both partners bid nil"),
        (VARIANTS["mirror"], "no choice", "to 13"),
        (KOZ_MACA, "you must still play one", "each trick taken is also a bag"),
        (KOZ_MACA, "round to the right", "left"),
        (CALL_BREAK, "31 here is their 3.1", "if you cannot, play any card"),
        (CALL_BREAK, "lasts 5 hands", "reach"),
    ],
)
def test_the_page_drops_what_a_rule_makes_false(rules, says, never):
    assert says in page(rules) and never not in page(rules)


def test_the_page_ends_with_the_origin():
    assert "Cincinnati" in list(sections(RULES_250).values())[-1][0]


def test_the_standard_sets_have_short_highlights():
    assert highlights(RULES_250) == [
        "Second bidder names the team total",
        "Nil 50; Blind Nil 100, when 100 behind",
        "Blind Nil swaps 2 cards",
        "No spades on the first trick",
        "Falling to −250 loses",
    ]
    assert len(highlights(RULES_500)) == 3


@pytest.mark.parametrize(("name", "rules"), VARIANTS.items())
def test_a_variant_is_introduced_with_its_own_figures(name, rules):
    lines = " ".join(in_three_lines(name))
    assert f"loses {rules.nil}" in lines and str(rules.win_at) in lines and "None" not in lines
    assert rules_name(rules, ()).lower() == name


def test_a_set_is_named_by_its_values():
    others = [JOKERS_AND_DEUCES, Rules(win_at=300), Rules(win_at=300), Rules(win_at=350)]
    names = rules_names((), others)
    assert [names[each] for each in (RULES_250, *others[::3], others[1])] == [
        "250 rules",
        "Jokers and deuces",
        "House rules (2)",
        "House rules",
    ]


def test_a_set_that_gains_a_floor_keeps_its_name():
    harsh = RuleSet("Harsh", Rules(bag_limit=3, bag_penalty=200))
    assert rules_name(harsh.rules, [harsh]) == "Harsh"
    assert rules_name(playable(harsh.rules), [harsh]) == "Harsh, with a floor"


@pytest.mark.parametrize("field", VALUES)
def test_every_option_has_its_words(field):
    assert caption(field) and option_note(field, RULES_500).endswith(".")
    assert len({value_name(field, value) for value in VALUES[field]}) == len(VALUES[field])
