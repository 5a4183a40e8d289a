from dataclasses import fields, replace

import pytest

from spades_desktop.engine import JOKERS_AND_DEUCES, RULES_250, SHIPPED_RULES, Rules
from spades_desktop.storage import RuleSet
from spades_desktop.text.catalogue import translated
from spades_desktop.text.house_rules import GROUPS
from spades_desktop.ui.toolkit.widgets.fields import Field
from tests.support.screens import go


def options_shown(app):
    """By id, over all the tabs."""
    shown = {}
    for tab in translated(GROUPS).values():
        go(app, f"Section: {tab}")
        app.frame()
        assert app.layout_faults() == []
        shown |= app.top.focus.controls
    return {id for id, control in shown.items() if isinstance(control, Field)} - {"tabs"}


def told(app):
    return app.shell.notices.toast.message


def test_the_editor_offers_every_field(start):
    app = start()
    go(app, "House rules")
    assert options_shown(app) == {field.name for field in fields(Rules)}


def test_solo_hides_what_needs_a_partner_and_says_what_it_changed(start):
    app = start(size=(900, 600), text_scale=2)
    go(app, "House rules", "250 rules", "Section: Game", "Sides: Solo")
    assert told(app) == "“Contract” is now “Added”. “Blind Nil exchange” is now “None”."
    assert options_shown(app).isdisjoint({"contract", "exchange", "nil_exchange"})
    go(app, "Section: Game", "Sides: Partners")
    assert app.top.rules == RULES_250


def test_dear_bags_bring_a_floor_that_cannot_be_taken_away(start):
    app = start()
    go(app, "House rules", "Section: Scoring", "Each bag scores: −10")
    assert "−200 now ends the game" in told(app)
    go(app, "Section: Game")
    app.top.focus.move_to(app.control("lose_at"))
    app.press(*["left"] * 5)
    assert "need a floor or a hand limit" in app.words()
    go(app, "Play")
    assert app.top.match.saved.record.rules == Rules(bag_points=-10, lose_at=-100)


def test_a_stored_set_that_could_sink_for_ever_is_played_with_a_floor(start):
    harsh = RuleSet("Harsh", Rules(bag_limit=3, bag_penalty=200))
    app = start(rule_sets=(harsh,))
    go(app, "House rules", "Harsh")
    assert "−200 now ends the game" in told(app)
    go(app, "Play")
    assert app.top.match.saved.record.rules == replace(harsh.rules, lose_at=-200)
    assert app.settings.rule_sets == (harsh,)


@pytest.mark.parametrize("exchange", ["None", "3"])
def test_the_editor_reopens_on_the_set_just_saved(start, exchange):
    """With no exchange, its rules are also those of a shipped set."""
    app = start(last_rules=RULES_250)
    go(app, "House rules", "500 rules", "Section: Nil", f"exchange: {exchange}", "Save as")
    app.type("Ours")
    app.press("return")
    app = start()
    go(app, "House rules")
    assert app.top.rules == app.settings.rule_sets[0].rules
    assert "Ours\nChosen" in app.words() and app.words().count("Chosen") == 1
    assert ("Blind Nil swaps 3 cards." in app.words()) == (exchange == "3")


def test_the_rules_page_turns_to_every_shipped_set(start):
    app = start(last_rules=RULES_250, size=(900, 600), text_scale=2)
    go(app, "How to play")
    app.top.focus.move_to(app.control("rule_set"))
    for rules in SHIPPED_RULES.values():
        assert app.top.rules == rules and app.layout_faults() == []
        app.press("right")


def test_the_shipped_set_is_played_and_then_offered_first(start):
    app = start()
    go(app, "House rules", "Jokers and deuces")
    app.press("return")
    assert app.top.match.saved.record.rules == JOKERS_AND_DEUCES
    app = start()
    go(app, "more_games")
    assert app.top.focus.current.id == "jokers-and-deuces"
    go(app, "How to play")
    assert "two of diamonds is a spade" in app.words()


def test_a_named_set_is_deleted_after_asking(start):
    app = start(rule_sets=(RuleSet("Ours", replace(RULES_250, win_at=300)),))
    go(app, "House rules", "Delete")
    assert app.settings.rule_sets
    go(app, "Delete")
    assert app.settings.rule_sets == ()


@pytest.mark.parametrize("size", [(900, 600), (900, 1400), (1920, 1080)])
def test_the_tabs_stay_where_they_are(start, size):
    app = start(size=size)
    go(app, "House rules")
    place = app.control("tabs").rect.copy()
    for tab in translated(GROUPS).values():
        go(app, f"Section: {tab}")
        assert app.control("tabs").rect == place
