from dataclasses import replace

import pygame
import pytest

from spades_desktop.engine import JOKERS_AND_DEUCES, RULES_250, SOLO, Seat
from spades_desktop.storage import Names
from spades_desktop.text.cards import card_name
from spades_desktop.text.reasons import word_explanation
from spades_desktop.ui import pages
from spades_desktop.ui.screens.hand_sheet import HandSheet
from spades_desktop.ui.screens.review import ReviewScreen
from spades_desktop.ui.screens.tutor import TutorQuestion
from tests.support.analyses import COST
from tests.support.claims import OF_A_TEAM
from tests.support.games import random_games
from tests.support.saved_games import bots_record, game_from, put_game
from tests.support.screens import drop, go
from tests.support.table import enter_until, seated, wait

PASSES_AND_JOKERS = replace(RULES_250, blind_nil_behind=None, deck=JOKERS_AND_DEUCES.deck)


def test_the_scrubber_follows_keys_and_the_pointer(start, tmp_path):
    put_game(tmp_path, "a")
    app = start()
    go(app, "History", "a", "Hand 1")
    app.press("home", "left", "right")
    assert app.top.study.place == 1
    app.press("right", "right", mod=pygame.KMOD_SHIFT)
    assert "Trick 2\n" in app.words()
    bar = app.control("scrubber").rect
    app.mouse(pygame.MOUSEBUTTONDOWN, bar.center)
    app.mouse(pygame.MOUSEMOTION, (bar.right + 50, bar.centery))
    assert "The result" in app.words()
    app.press("left")
    assert "No choice" in app.words()


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        (PASSES_AND_JOKERS, {"size": (900, 440), "names": Names(north="W" * 16)}),
        (SOLO, {"size": (900, 440), "text_scale": 2, "high_contrast": True}),
    ],
)
def test_every_seats_move_is_judged_and_fits(start, rules, options):
    *_, game = random_games(rules, 1, hands=1)
    app = start(**options)
    app.context.open(pages.BOARD, game_from(game.record, app.settings, 1), 0, Seat.S)
    app.press("home")
    for turn in app.top.study.turns:
        assert not app.layout_faults()
        assert sum(", played:" in c.spoken for c in app.top.focus.controls.values()) == 1, turn
        assert rules.partners or not OF_A_TEAM.search(app.words())
        app.press("right")
    assert not app.layout_faults()


def test_each_error_is_shown_in_turn_and_joins_the_statistics(start, tmp_path):
    put_game(tmp_path, "a")
    app = start()
    go(app, "History", "a", "Hand 1")
    errors = app.top.study.errors
    for error in (*errors, errors[0]):
        assert word_explanation(error.reason, app.preferences.people(app.top.saved)) in app.words()
        assert f"was about {COST} points better" in app.words()
        app.press("n")
    app.press("escape")
    for _ in range(60):
        app.frame()
    assert f"{len(errors)} errors, {COST * len(errors)} points" in app.words()
    assert "The cards" in app.words() and not app.layout_faults()


def test_the_hand_can_be_read_while_the_analysis_runs_and_leaving_stops_it(start, tmp_path):
    put_game(tmp_path, "a")
    app = start()
    worker, tickets = app.program.review_worker, []
    worker.idle, submit = True, worker.submit
    worker.submit = lambda *job, **how: tickets.append(submit(*job, **how)) or tickets[-1]
    go(app, "History", "a", "Hand 1")
    app.press("end", "n", "left", "left")
    assert "Analysing" in app.words() and " played the " in app.words()
    started = list(tickets)
    app.press("escape")
    assert len(started) == 2 and all(ticket.cancelled for ticket in started)


def test_an_opened_record_stays_out_of_the_statistics(start, tmp_path):
    app = start()
    drop(app, put_game(tmp_path / "outside", "a"))
    go(app, "Hand 1")
    assert app.top.study.errors
    assert not (app.store.paths.games / "reviews").exists()
    app = start()


def test_playing_from_here_tries_the_chosen_move_and_sets_it_beside_the_real_one(start, tmp_path):
    path = put_game(tmp_path, "a", RULES_250)
    before = path.read_bytes()
    app = start(size=(900, 600))
    go(app, "History", "a", "Hand 2", "move 0")
    study = app.top.study
    go(app, "Play from here")
    real = bots_record(RULES_250).hands[1].moves[: study.turn.recorded]
    tried = app.top.match.game.record.hands[-1].moves
    assert tried[: len(real) + 1] == (*real, (Seat.S, study.verdicts[study.place].analysis.best))
    enter_until(app, lambda view: False)
    assert isinstance(app.top, HandSheet) and "the real one" in app.words()
    go(app, "Done")
    assert isinstance(app.top, ReviewScreen) and "the real one" in app.words()
    app.press("right")
    assert "the real one" not in app.words()
    app = start()
    assert list(path.parent.glob("*.json")) == [path]
    assert path.read_bytes() == before


def test_a_listener_hears_each_move_and_the_rest_on_request(start, tmp_path):
    put_game(tmp_path, "a")
    app = start(narration=True)
    go(app, "History", "a", "Hand 1")
    said, study = app.shell.speech.lines, app.top.study
    assert "Mistake" in said[-1] and "Chance of winning" in said[-1]
    app.press("m")
    assert all(card_name(card) in said[-1] for card in study.turn.seen.playable)
    app.press("right")
    assert card_name(study.turn.move.card) in said[-1]
    app.press("c")
    assert said[-1].count(", bid ") == 4 and "Hearts:" in said[-1]


def test_enter_alone_gets_past_the_tutor(tmp_path):
    with seated(tmp_path, tutor=True, size=(900, 440)) as app:
        asked = 0
        while not isinstance(app.top, HandSheet):
            if isinstance(app.top, TutorQuestion):
                asked += 1
                assert f"costs about {COST} points" in app.words() and not app.layout_faults()
            app.press("return")
            wait(app)
        assert asked and app.top.match.saved.assisted_hands
