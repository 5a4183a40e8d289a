"""Every screen, with the longest names, at the extremes of window and text size."""

from dataclasses import replace

import pytest

from spades_desktop.engine import RULES_250
from spades_desktop.storage import Names, RuleSet
from spades_desktop.text.house_rules import GROUPS
from tests.support.kinds import TODAY, on, put_daily, quick_characters
from tests.support.saved_games import ONE_HAND, put_game
from tests.support.screens import go

TOURS = [
    ["Concede"],
    ["1 more"],
    ["Why?"],
    ["Game number"],
    ["Lessons", "tricks"],
    ["seat N"],
    ["seat S"],
    ["Statistics", "Section: Figures", "BAGS", "Section: What to work on"],
    ["History", "won", "Hand 1", "Next error", "move 0"],
    ["History", "Open a record"],
    ["daily", f"day {TODAY}", "onward"],
    ["ladder", "next"],
    ["Challenge"],
    ["History", "won", "Challenge a friend"],
    ["Rules"],
    ["Fairness"],
    [
        "Settings",
        "Section: Cards",
        "Section: Display",
        "Section: Sound and speech",
        "Section: Names",
    ],
    ["House rules", *(f"Section: {tab}" for tab in GROUPS.values()), "Save as"],
]


@pytest.fixture
def crowded(start, tmp_path):
    put_game(tmp_path, "won", RULES_250)
    put_game(tmp_path, "short", seed=2)
    put_game(tmp_path, "open", moves=20, assisted_hands=frozenset({1}))
    put_game(tmp_path, "open-too", moves=9)
    put_game(tmp_path, "damaged-" + "w" * 100).write_bytes(b"")
    put_game(tmp_path, "../exports/spades-record")
    put_daily(tmp_path, TODAY)
    sets = (RuleSet("W" * 40, ONE_HAND), RuleSet("Short", replace(ONE_HAND, nil=None)))
    names = Names(*["W" * 16] * 4)
    with on(TODAY), quick_characters():
        yield lambda **options: start(rule_sets=sets, last_rules=ONE_HAND, names=names, **options)


def every_screen(app):
    yield "home"
    for tour in TOURS:
        app.shell.go_home()
        for step in tour:
            go(app, step)
            app.frame()
            yield step


@pytest.mark.parametrize(
    ("size", "text_scale"),
    [((900, 600), 1), ((900, 600), 2), ((900, 1400), 1.5), ((1920, 600), 1.25), ((1920, 1080), 2)],
)
def test_nothing_clips_or_overlaps(crowded, size, text_scale):
    app = crowded(size=size, text_scale=text_scale)
    faults = {step: found for step in every_screen(app) if (found := app.layout_faults())}
    assert faults == {}


def test_tab_reaches_every_control_and_brings_it_into_view(crowded):
    app = crowded(size=(900, 600), text_scale=2)
    for step in every_screen(app):
        reached = set()
        for _ in range(len(app.top.focus.controls)):
            app.press("tab")
            focus = app.top.focus
            reached.add(list(focus.controls.values()).index(focus.current))
            assert focus.at(focus.current.rect.center) is focus.current, (step, focus.current.id)
        assert len(reached) == len(app.top.focus.controls), step
