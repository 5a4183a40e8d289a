from dataclasses import replace

import pygame
import pytest

from spades_desktop.bots.levels import Level
from spades_desktop.engine import RULES_500, Bid, Play, Record, Seat
from spades_desktop.play.lessons import lessons
from spades_desktop.ui import pages
from spades_desktop.ui.screens.home import Home
from tests.support.games import totals
from tests.support.saved_games import ONE_HAND, game_from
from tests.support.screens import go
from tests.support.table import enter_until, point_on, wait


def make(app, move):
    if isinstance(move, Play):
        app.click_at(point_on(app, move.card))
    else:
        key = str(move.tricks) if isinstance(move, Bid) else "n"
        app.frame(pygame.Event(pygame.KEYDOWN, key=ord(key), mod=0, unicode=key))
        app.press("return")


def raised_by_pointing(app):
    picker, raised = app.top.decision.picker, set()
    for card in picker.cards:
        app.mouse(pygame.MOUSEMOTION, point_on(app, card))
        shown = picker.emphasis(by_keys=False)
        raised |= {*shown.advised, *shown.picked, shown.hovered} - {None}
    return raised


def follow(app, lesson):
    """From the introduction to the conclusion, with a wrong move first wherever there is one."""
    wait(app)
    for page in lesson.pages:
        assert page.text() in app.words()
        app.press("return")
    for step in lesson.script:
        if step.seat is Seat.S:
            wait(app)
            assert step.prompt() in app.words()
            question = app.top.decision
            offered = question.bidder.call if question.bidder else Play(question.picker.cursor)
            if step.is_quiz:  # nothing gives the answer away
                assert question.picker.emphasis(by_keys=True).cursor is None
                assert not raised_by_pointing(app)
                app.press("return")
                assert app.top.decision is question
                assert question.picker.emphasis(by_keys=True).cursor == question.picker.allowed[0]
            else:
                assert offered == step.move
                assert not question.picker or raised_by_pointing(app) == {step.move.card}
            others = [move for move in app.top.match.view.legal if move != step.move]
            if others:
                make(app, others[1] if isinstance(others[-1], Bid) else others[0])
                assert step.correction() in app.words()
                app.press("return")  # the right move is now the chosen one
            else:
                make(app, step.move)
    wait(app)
    if "Continue" in app.words():
        app.press("return")
    assert lesson.conclusion() in app.words()


def test_all_the_lessons_follow_from_the_first_start(start, tmp_path):
    app = start(size=(900, 600), lessons_offered=False)
    app.press("return")
    for lesson in lessons():
        follow(app, lesson)
        go(app, "All lessons" if lesson is lessons()[-1] else "Next lesson")
    assert not list(tmp_path.glob("games/*"))
    assert start().settings.lessons_done == {lesson.id for lesson in lessons()}


def test_the_second_lesson_leads_to_a_game_under_its_rules_against_easy(start):
    app = start(size=(900, 600))
    characters = app.settings.characters
    app.context.play_lesson(lessons()[1])
    follow(app, lessons()[1])
    app.press("return")
    saved = app.top.match.saved
    assert app.top.match.kind.kept and saved.record.rules == RULES_500
    assert {each.level for each in saved.seating.lineup.rivals(partners=True)} == {Level.EASY}
    assert app.settings.characters == characters


@pytest.mark.parametrize("earlier_wins", [0, 1])
def test_a_first_win_shows_no_points_lost(start, earlier_wins):
    rules = replace(ONE_HAND, win_at=5000)
    record = Record(rules, totals(900, 0))
    app = start(size=(900, 600))
    for seed in range(earlier_wins + 1):
        app.context.play(game_from(record, app.settings, seed))
        enter_until(app, lambda view: False)
        go(app, "See the winner")
        for _ in range(20):
            app.frame()
    assert app.top.won
    assert ("points lost" in app.words()) == bool(earlier_wins)


@pytest.mark.parametrize("leave", [("escape",), ("left", "return")])
def test_a_player_who_knows_spades_leaves_the_welcome_for_good(start, leave):
    app = start(lessons_offered=False)
    assert "New to Spades?" in app.words()
    app.press(*leave)
    assert isinstance(app.top, Home) and app.settings.lessons_offered
    app.press("return")
    assert app.top.match.kind.kept


def test_the_rest_of_a_lessons_hand_can_be_played_freely(start):
    lesson = lessons()[5]
    app = start(size=(900, 600))
    app.context.open(pages.LEARN)
    go(app, lesson.id, "lesson")
    follow(app, lesson)
    go(app, "Finish the hand")
    enter_until(app, lambda view: False)
    go(app, "Continue")
    assert "0 of 30" in app.words() and app.control("drills").primary
