import pytest

from spades_desktop.coach.topics import Topic
from spades_desktop.engine import SOLO, Bid, Phase
from spades_desktop.progress.drills import DrillBook
from spades_desktop.storage import Names
from spades_desktop.ui import pages
from spades_desktop.ui.screens.drill_pages import MarkPage, RoundScreen, SoFar
from spades_desktop.ui.screens.learn import LearnScreen
from spades_desktop.ui.table.drill import DrillTable
from tests.support.analyses import fussy_analysis
from tests.support.drills import error, fussy_places, note_errors
from tests.support.kinds import TODAY, daily_record, put_daily
from tests.support.saved_games import bots_record, put_game
from tests.support.screens import go
from tests.support.table import point_on, table_of, wait


@pytest.fixture
def with_mistakes(start, tmp_path):
    def begin(**options):
        put_game(tmp_path, "a")
        app = start(**options)
        places = fussy_places(bots_record())
        costs = (error(place, cost=20 + place) for place in places)
        note_errors(app.store, "a", 0, *costs, error(1, 5, Topic.BIDDING))
        return app

    return begin


def to_the_first_drill(app):
    app.context.open(pages.LEARN)
    go(app, "start")
    wait(app)


def test_a_round_is_played_with_enter_alone_and_nothing_joins_the_history(with_mistakes):
    app = with_mistakes(narration=True)
    due = len(DrillBook(app.history).due)
    to_the_first_drill(app)
    for number in range(1, due + 1):
        assert isinstance(app.top, DrillTable) and f"Drill {number} of {due}. Wh" in app.words()
        app.press("l")
        assert isinstance(app.top, SoFar)
        for screen in (DrillTable, MarkPage):
            app.press("return")
            wait(app)
            assert isinstance(app.top, screen)
        app.press("return")
        wait(app)
    assert isinstance(app.top, RoundScreen) and " right" in app.words()
    app.press("return")
    assert isinstance(app.top, LearnScreen) and "Nothing is due" in app.words()
    assert len(app.history.summaries()) == 1
    heard = " ".join(app.shell.speech.lines)
    assert "Trick 1. " in heard and "You hold: " in heard and "Make the contract." in heard


def test_a_miss_gets_the_reason_and_the_table_then_shows_the_best_card(with_mistakes):
    app = with_mistakes(size=(960, 460), text_scale=2)
    to_the_first_drill(app)
    seen = app.top.match.view
    analysis = fussy_analysis(seen, 0)
    app.click_at(point_on(app, analysis.options[1].moves[0].card))
    wait(app)
    for words in ("Not this time", "loses 14 points", "Make the contract", "comes back tomorrow"):
        assert words in app.words()
    go(app, "See the table")
    wait(app)
    assert app.top.match.view == seen
    assert app.top.decision.picker.advised == [analysis.best.card]
    assert app.layout_faults() == []
    go(app, "Next")
    wait(app)
    assert "Drill 2 of" in app.words()


def test_a_drill_has_the_menu_which_resumes_it_or_leaves_the_whole_round(with_mistakes):
    app = with_mistakes()
    to_the_first_drill(app)
    go(app, "Menu", "Settings")
    app.press("escape")
    go(app, "Resume")
    while not isinstance(app.top, MarkPage):
        wait(app)
        app.press("return")
        wait(app)
    go(app, "Next")
    wait(app)
    assert "Drill 2 of" in app.words()
    go(app, "Menu", "Leave")
    assert isinstance(app.top, RoundScreen) and "of 1 right" in app.words()


def test_an_illegal_card_is_refused_and_is_no_answer(with_mistakes):
    app = with_mistakes()
    to_the_first_drill(app)
    app.top._propose(Bid(3))
    wait(app)
    assert isinstance(app.top, DrillTable) and app.store.answers.all() == []
    app.press("escape")
    go(app, "Leave")
    assert isinstance(app.top, LearnScreen)


def test_a_drill_from_a_daily_hand_has_the_daily_rules(start, tmp_path):
    put_daily(tmp_path, TODAY, hands=1, name="a")
    app = start()
    places = fussy_places(daily_record(TODAY, hands=1))
    note_errors(app.store, "a", 0, *(error(place, cost=20) for place in places))
    to_the_first_drill(app)
    go(app, "So far", "Rules")
    assert "Your margin counts" in app.words()


def test_progress_names_the_costliest_topic_and_leads_to_its_lesson_and_drills(with_mistakes):
    app = with_mistakes()
    go(app, "Errors")
    assert "Work on avoiding bags" in app.words()
    go(app, "theme bidding", "drills")
    assert table_of(app).match.view.phase is Phase.BIDDING
    app.shell.go_home()
    go(app, "Errors", "lesson")
    assert table_of(app).match.kind.lesson.id == "bags"


def test_solo_has_no_partner_to_cover(start, tmp_path):
    put_game(tmp_path, "solo", SOLO)
    app = start()
    go(app, "Statistics")
    assert "Nils covered" in app.words()
    app.top.focus.move_to(app.control("rules"))
    while "Solo" not in app.control("rules").spoken:
        app.press("right")
    assert "Nils covered" not in app.words() and "Nils broken" in app.words()


@pytest.mark.parametrize(("size", "text_scale"), [((960, 460), 1), ((960, 460), 2)])
def test_nothing_clips_or_overlaps(with_mistakes, size, text_scale):
    app = with_mistakes(size=size, text_scale=text_scale, names=Names(*["W" * 16] * 4))
    go(app, "Errors")
    faults = app.layout_faults()
    app.context.open(pages.LEARN)
    faults += app.layout_faults()
    go(app, "start")
    while not isinstance(app.top, LearnScreen):
        wait(app)
        faults += app.layout_faults()
        app.press("return")
    assert faults == []
