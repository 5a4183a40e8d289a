import pygame

from spades_desktop.engine import Bid, Play, Seat
from spades_desktop.play.lessons import lessons
from spades_desktop.ui.screens.home import Home
from tests.support.screens import go
from tests.support.table import enter_until, point_on, wait


def make(app, move):
    if isinstance(move, Play):
        app.click_at(point_on(app, move.card))
    else:
        key = str(move.tricks) if isinstance(move, Bid) else "n"
        app.frame(pygame.Event(pygame.KEYDOWN, key=ord(key), mod=0, unicode=key))
        app.press("return")


def follow(app, lesson):
    """From the introduction to the conclusion, with a wrong move first wherever there is one."""
    wait(app)
    assert lesson.introduction in app.words()
    app.press("return")
    for step in lesson.script:
        if step.seat is Seat.S:
            wait(app)
            assert step.prompt in app.words()
            question = app.top.decision
            offered = question.bidder.call if question.bidder else Play(question.picker.cursor)
            assert offered == step.move or step.is_quiz
            assert not (step.is_quiz and question.picker.picked)
            others = [move for move in app.top.match.view.legal if move != step.move]
            if others:
                make(app, others[1] if isinstance(others[-1], Bid) else others[0])
                assert step.correction in app.words()
                app.press("return")  # the right move is now the chosen one
            else:
                make(app, step.move)
    wait(app)
    if "Continue" in app.words():
        app.press("return")
    assert lesson.conclusion in app.words()


def test_all_the_lessons_play_through_in_turn_and_keep_no_game(start, tmp_path):
    app = start(size=(900, 600))
    go(app, "Lessons")
    app.press("return")
    for lesson in lessons():
        follow(app, lesson)
        app.press("return")
    assert isinstance(app.top, Home) and app.top.focus.current.id == "500"
    assert start().settings.lessons_done == {lesson.id for lesson in lessons()}
    assert not list(tmp_path.glob("games/*"))


def test_the_rest_of_a_lessons_hand_can_be_played_freely(start):
    lesson = lessons()[3]
    app = start(size=(900, 600))
    go(app, "Lessons", lesson.id)
    follow(app, lesson)
    go(app, "Finish the hand")
    enter_until(app, lambda view: False)
    go(app, "Continue")
    assert app.control("tricks").primary
