from dataclasses import replace
from unittest import mock

import pygame
import pytest

from spades_desktop.bots.characters import Character
from spades_desktop.coach.puzzles import Puzzle
from spades_desktop.coach.reasons import Aim
from spades_desktop.coach.review import choices
from spades_desktop.engine import JOKERS_AND_DEUCES, RULES_250, RULES_500, SOLO, Seat, replay, view
from spades_desktop.storage import Names
from spades_desktop.storage.decisions import StoredDecision, StoredHand
from spades_desktop.storage.hand_keys import hand_keys
from spades_desktop.text.cards import card_name
from spades_desktop.text.narration import by_suit
from spades_desktop.text.reasons import word_plan
from spades_desktop.ui import pages
from spades_desktop.ui.render.theme import Tone
from spades_desktop.ui.screens.hand_sheet import HandSheet
from spades_desktop.ui.screens.parts import open_hand
from spades_desktop.ui.screens.review import ReviewScreen
from spades_desktop.ui.screens.tutor import TutorQuestion
from tests.support.analyses import COST
from tests.support.claims import OF_A_TEAM
from tests.support.games import random_games
from tests.support.saved_games import bots_record, game_from, put_game, saved_game
from tests.support.screens import drop, go
from tests.support.table import enter_until, seated, wait

PASSES_AND_JOKERS = replace(RULES_250, blind_nil_behind=None, deck=JOKERS_AND_DEUCES.deck)


def test_the_scrubber_follows_keys_and_the_pointer(start, tmp_path):
    put_game(tmp_path, "a")
    app = start()
    go(app, "History", "a", "Hand 1")
    app.press("home", "left", "right")
    assert app.top.hand.place == 1
    app.press("right", "right", mod=pygame.KMOD_SHIFT)
    assert app.control("scrubber").spoken.startswith("Trick 2.")
    bar = app.control("scrubber").rect
    app.mouse(pygame.MOUSEBUTTONDOWN, bar.center)
    app.mouse(pygame.MOUSEMOTION, (bar.right + 50, bar.centery))
    assert app.control("scrubber").spoken.startswith("The result.")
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
    for turn in app.top.hand.turns:
        assert not app.layout_faults()
        played = sum("· Played" in c.spoken for c in app.top.focus.controls.values())
        assert played == turn.is_a_choice, turn
        assert rules.partners or not OF_A_TEAM.search(app.words())
        app.press("right")
    assert not app.layout_faults()


def test_each_error_is_shown_in_turn_and_joins_the_statistics(start, tmp_path):
    put_game(tmp_path, "a")
    app = start()
    go(app, "History", "a", "Hand 1")
    errors = app.top.hand.errors
    for error in (*errors, errors[0]):
        assert word_plan(error.reason, app.preferences.people(app.top.saved)) in app.words()
        assert f"loses {COST} points" in app.words()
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
    assert app.top.hand.errors
    assert not (app.store.paths.games / "reviews").exists()
    app = start()


def test_playing_from_here_tries_the_chosen_move_and_sets_it_beside_the_real_one(start, tmp_path):
    path = put_game(tmp_path, "a", RULES_250)
    before = path.read_bytes()
    app = start(size=(900, 600))
    go(app, "History", "a", "Hand 2", "move 0")
    study = app.top.hand
    go(app, "Try it again", "Play it out")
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
    said, study = app.shell.speech.lines, app.top.hand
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
                assert f"loses {COST} points" in app.words() and not app.layout_faults()
            app.press("return")
            wait(app)
        assert asked and app.top.match.saved.assisted_hands


def test_a_try_can_be_from_another_seat_with_the_cards_open(start, tmp_path):
    put_game(tmp_path, "a")
    app = start(narration=True)
    go(app, "History", "a", "Hand 1", "Try it again")
    app.top.focus.move_to(app.control("seat"))
    app.press("right", "down", "right", "return")
    wait(app)
    match = app.top.match
    assert match.view.seat is Seat.W and match.saved.seating.people == [Seat.W]
    app.press("c")
    assert by_suit(match.game.state.hands[Seat.N]) in app.shell.speech.lines[-1]


def test_a_drills_answer_opens_the_board_at_that_move(start):
    app = start()
    saved = game_from(bots_record(), app.settings, 1)
    game = replay(saved.record)
    turn = choices(game, 0, Seat.S)[3]
    saved = replace(saved, record=Puzzle.at(game, 0, turn).record)
    app.context.open(pages.POSITION, saved, turn.seen.legal[-1])
    app.press("end", "right")
    assert app.top.hand.turn.move == turn.seen.legal[-1] and app.top.hand.place == turn.place
    assert "Played" in app.words() and not app.layout_faults()


def test_a_characters_line_opens_where_it_parts_from_the_players(start):
    app = start()
    own = replay(bots_record())
    turn = choices(own, 0, Seat.S)[2]
    line = own.with_moves(own.record.hands[0].moves[: turn.recorded])
    line, _ = line.apply(Seat.S, next(move for move in turn.seen.legal if move != turn.move))
    while (seat := line.state.turn) is not None:
        line, _ = line.apply(seat, view(line.state, seat).legal[0])
    saved = game_from(own.record, app.settings, 1)
    app.context.open(pages.CHARACTERS_LINE, saved, 0, Character.OWL, line)
    assert app.top.hand.place == turn.place
    assert f"where you parted. You played the {card_name(turn.move.card)}." in app.words()


def test_a_stored_review_that_is_replaced_is_owned_up_to(start, tmp_path):
    put_game(tmp_path, "a")
    app = start()
    [key] = hand_keys(bots_record())
    app.store.decisions.note(key, StoredHand((StoredDecision(4, 3.3, Aim.EVEN, False, "bid 3"),)))
    app.context.open(pages.BOARD, saved_game("a"), 0, Seat.S)
    app.frame()
    assert "the points lost in this hand go from 3 to " in app.words()


def test_a_hint_has_no_figure_until_it_is_asked_why(tmp_path):
    with seated(tmp_path, size=(900, 440)) as app:
        enter_until(app, lambda seen: len(seen.playable) > 1)
        app.press("h")
        wait(app)
        assert "%" not in app.words() and not app.layout_faults()
        app.click("Why?")
        assert "Points lost" in app.words() and "%" in app.words() and not app.layout_faults()


def test_a_hand_is_studied_by_keyboard_and_played_out(start):
    app = start(size=(900, 440), last_rules=RULES_500)
    app.context.open(pages.STUDY)
    app.frame()
    app.press(*["space", "right"] * 12, "space", "down", "space")
    assert "A hand has 13 cards" in app.words() and "Points lost" in app.words()
    app.click("score NS")
    for typed in "500":
        app.type(typed)
    assert app.top.study.totals[0].score == 50 and not app.layout_faults()
    go(app, "Play it out")
    assert len(app.top.match.view.hand) == 13 and not app.top.match.kind.kept


def test_a_reader_in_the_north_seat_sees_the_rivals_in_their_own_colour(start):
    app = start()
    app.context.open(pages.BOARD, game_from(bots_record(), app.settings, 1, Seat.N), 0, Seat.N)
    with mock.patch.object(open_hand, "portrait", wraps=open_hand.portrait) as drawn:
        app.frame()
    assert {call.args[2] for call in drawn.call_args_list} == {Tone.US.value, Tone.THEM.value}
    app.press("home", "p")
    assert next(iter(app.control("seat").options)) is Seat.N
