"""Progress: from a theme to its mistakes and their positions, and the expert's figures."""

from dataclasses import replace

import pytest

from spades_desktop.coach.topics import Topic
from spades_desktop.engine import RULES_500
from spades_desktop.progress.expert import EXPERT
from spades_desktop.progress.statistics import Statistic
from spades_desktop.text.catalogue import language, languages, switch_to
from spades_desktop.text.statistics import word_amount
from tests.support.drills import error, fussy_places, note_errors
from tests.support.saved_games import bots_record, put_game
from tests.support.screens import go

TWO_HANDS = replace(RULES_500, hand_limit=2)


@pytest.fixture
def app(start, tmp_path):
    put_game(tmp_path, "a", TWO_HANDS)
    app = start(narration=True)
    app.program.review_worker.idle = True
    return app


def test_a_theme_lists_its_errors_costliest_first_and_each_opens_its_position(app):
    first, second = (fussy_places(bots_record(TWO_HANDS), index) for index in (0, 1))
    note_errors(app.store, "a", 0, error(first[0], 10), error(first[1], 50, Topic.SETTING))
    note_errors(app.store, "a", 1, error(second[0], 12), error(second[1], 30))
    go(app, "to_progress", "theme bags")
    rows = [c.spoken for c in app.top.focus.controls.values() if c.id.startswith("error")]
    assert [row.split(". ")[-1] for row in rows] == [f"{n} points, button" for n in (30, 12, 10)]
    assert rows[0].startswith("You played the ") and "Hand 2 · Trick " in rows[0]
    go(app, "error 0")
    assert (app.top.hand.index, app.top.hand.place) == (1, second[1])
    app.press("escape")
    go(app, "theme setting", "error 0")
    assert (app.top.hand.index, app.top.hand.place) == (0, first[1])


@pytest.mark.parametrize("damaged", [error(999), error(-1), error(9, best="sing")])
def test_an_error_that_does_not_fit_its_hand_opens_the_game_instead(app, damaged):
    note_errors(app.store, "a", 0, damaged)
    go(app, "Errors", "error 0")
    assert app.control("hand 0")


@pytest.mark.parametrize("size", [(900, 440), (1280, 800)])
@pytest.mark.parametrize("code", languages())
def test_a_games_hands_stay_where_they_are_as_their_errors_come_in(app, code, size):
    switch_to(language(code))
    app.resize(size)
    go(app, "History", "a")
    waiting = app.control("hand 1").rect
    app.press("escape")
    note_errors(app.store, "a", 0, *(error(place, 70) for place in range(4)))
    go(app, "a")
    app.frame()
    assert "280" in app.control("hand 0").spoken
    assert app.control("hand 1").rect == waiting


def test_every_figure_stands_beside_the_experts(app):
    go(app, "Statistics")
    for measure in Statistic:
        assert measure.of(EXPERT) is not None
        experts = word_amount(measure, measure.of(EXPERT))
        assert f"The expert: {experts}." in app.control(measure.name).spoken


def test_a_figure_is_the_same_on_both_screens(app):
    go(app, "to_progress")
    [line] = (line for line in app.top.root.reading() if line.startswith("Bags a hand"))
    go(app, "figures")
    assert app.control("BAGS").spoken.startswith(line)
