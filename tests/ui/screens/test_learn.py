from datetime import date

import pytest

from spades_desktop.coach.schedule import Answer, Mark
from spades_desktop.play.lessons import lessons
from spades_desktop.play.stock_drills import stock_drills
from spades_desktop.ui import pages
from tests.support.screens import go
from tests.support.table import table_of, wait


def learn(start, **options):
    app = start(**options)
    app.context.open(pages.LEARN)
    app.frame()
    return app


def test_enter_starts_the_first_lesson_that_is_not_done(start):
    app = learn(start, lessons_done=frozenset({"tricks", "bidding", "counting"}))
    app.press("return")
    assert table_of(app).match.kind.lesson.id == "team-total"


def test_a_theme_counts_its_solved_drills_and_sets_the_next_one(start):
    app = start(lessons_done=frozenset({"tricks", "bags"}))
    stock = stock_drills()
    for drill in (*stock["tricks"], *stock["bags"][:7]):
        app.store.answers.note(Answer(drill.id, 0, date(2026, 1, 1), Mark.KNOWN))
    app.context.open(pages.LEARN)
    assert "Complete" in app.control("tricks").spoken
    assert "7 of 30 drills" in app.control("bags").spoken
    go(app, "bags")
    app.press("return")
    wait(app)
    assert table_of(app).match.view == stock["bags"][7].puzzle.disguised(0).seen


@pytest.mark.parametrize(
    ("size", "text_scale"), [((900, 440), 1), ((900, 440), 2), ((1280, 720), 1.25)]
)
def test_every_theme_opens_and_nothing_clips(start, size, text_scale):
    app = learn(start, size=size, text_scale=text_scale)
    for lesson in lessons()[1:]:
        app.control(lesson.id).click((0, 0))
        assert lesson.summary() in app.words()
        assert app.layout_faults() == []
