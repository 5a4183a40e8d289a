"""The analyses that a match starts, the Tutor, and a game's review."""

from dataclasses import replace

import pytest

from spades_desktop.bots.levels import Level, decide
from spades_desktop.bots.lineup import Lineup
from spades_desktop.coach.reasons import Aim
from spades_desktop.engine import SOLO, Rules, Seat, replay
from spades_desktop.play.failures import Task
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.play.match import Match
from spades_desktop.play.reviews import GameReview
from spades_desktop.play.services import Services
from spades_desktop.play.status import Asking, Automatic, Checking, Doubting, Thinking
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.storage import Paths, Store
from spades_desktop.storage.games import read_game
from tests.support.analyses import COST, fussy_analysis
from tests.support.games import dealt, played
from tests.support.saved_games import game_from, saved_game, settled
from tests.support.table import quick_coach
from tests.support.workers import InlineWorker

TO_LEAD = played(dealt(dealer="E"), "S bid 3, W bid 3, N bid 3, E bid 3").record


class Desk:
    def __init__(self, folder):
        self.store, self.worker, self.failures = Store(Paths.under(folder)), InlineWorker(), []
        self.store.change_settings(characters=Lineup.usual(Level.MEDIUM, Level.MEDIUM))
        self.bots = InlineWorker()
        self.services = Services(self.store, self.bots, self.worker, self.failures.append)
        self.reviews = self.services.reviews

    def match(self, **settings):
        self.store.change_settings(**settings)
        saved = game_from(TO_LEAD, self.store.settings, 1)
        return Match(saved, self.services)

    def reviewed(self, saved):
        review = GameReview(self.reviews, saved, replay(saved.record))
        while review.poll():
            pass
        return review


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    with quick_coach():
        yield desk
    desk.store.close()


def usual(match):
    """On the first trick the stand-in finds it costly."""
    return decide(Level.MEDIUM, match.view, 0)


def test_the_verdict_is_ready_when_the_hand_ends_and_the_game_stays_unassisted(desk):
    match = desk.match()
    while match.game.state.turn is not None:
        match.attempt(Seat.S, usual(match)) if isinstance(match.status, Asking) else match.advance()
    desk.worker.idle = True
    assert desk.reviews.of(match.saved, match.game, 0, Seat.S).poll().review.errors
    assert not match.saved.assisted_hands


def test_an_analysis_that_never_comes_delays_nobody(desk):
    desk.worker.idle = True
    match = desk.match()
    match.attempt(Seat.S, usual(match))
    assert isinstance(match.status, Thinking | Automatic)


def test_the_tutor_asks_once_about_a_costly_move_and_marks_the_hand(desk):
    match = desk.match(tutor=True)
    move = usual(match)
    match.attempt(Seat.S, move)
    assert isinstance(match.status, Doubting) and not match.view.plays
    match.think_again()
    assert match.status == Asking(Seat.S)
    match.attempt(Seat.S, move)
    assert match.view.plays == ((Seat.S, move.card),)
    settled(match.watch(None).take_steps()[-1].receipt)
    assert read_game(desk.store.paths.games / f"{match.saved.id}.json")[0].assisted_hands


def test_the_player_may_insist(desk):
    match = desk.match(tutor=True)
    match.attempt(Seat.S, usual(match))
    match.insist()
    assert len(match.view.plays) == 1


@pytest.mark.parametrize("is_slow", [False, True])
def test_undo_only_withdraws_a_move_that_the_tutor_holds_up(desk, is_slow):
    desk.worker.idle = desk.bots.idle = is_slow
    match = desk.match(tutor=True)
    record = match.game.record
    match.attempt(Seat.S, usual(match))
    match.undo()
    assert (match.status, match.game.record, match.saved.undos) == (Asking(Seat.S), record, 0)


def test_a_redo_drops_a_move_that_the_tutor_holds_up(desk):
    match = desk.match()
    match.attempt(Seat.S, first := fussy_analysis(match.view, 0).best)
    match.undo()
    desk.store.change_settings(tutor=True)
    match.attempt(Seat.S, usual(match))
    match.redo()
    match.insist()
    assert match.view.plays == ((Seat.S, first.card),)


def test_a_hint_that_comes_after_the_tutors_question_is_dropped(desk):
    desk.worker.idle = desk.bots.idle = True
    match = desk.match(tutor=True)
    match.ask_for_hint()
    hint = match.status.hint
    match.attempt(Seat.S, usual(match))
    match.think_again()
    assert hint.cancelled and match.status == Asking(Seat.S) and not match.saved.assisted_hands


def test_a_hint_takes_the_analysis_begun_with_the_turn_if_that_comes_first(desk):
    desk.worker.idle = desk.bots.idle = True
    submit, begun = desk.worker.submit, []
    desk.worker.submit = lambda *job: begun.append(submit(*job)) or begun[-1]
    match = desk.match()
    match.ask_for_hint()
    second_try, analysis = match.status.hint, fussy_analysis(match.view, 0)
    next(each for each in begun if each.job[1][0] == match.view).finish(analysis)
    match.advance()
    match.advance()
    assert match.status.advice.analysis is analysis and second_try.cancelled


class WithoutHints(Kind):
    helps = False


FORCED_LEAD = played(
    dealt(Rules(first_lead="low-club"), dealer="E"), "S bid 3, W bid 3, N bid 3, E bid 3"
)
FACE_DOWN = dealt(Rules(blind_nil_behind=None), dealer="E")


@pytest.mark.parametrize("game", [FORCED_LEAD, FACE_DOWN], ids=["forced", "face down"])
def test_a_turn_that_no_review_needs_is_analysed_only_where_there_are_hints(desk, game):
    desk.bots.idle = True
    saved = game_from(game.record, desk.store.settings, 1, game.state.turn)
    match = Match(saved, desk.services, WithoutHints())
    assert match.view.hand is None or len(match.view.legal) == 1
    assert not desk.reviews.analyses.ready(match.view)
    match = Match(saved, desk.services)
    match.ask_for_hint()
    match.advance()
    assert match.status.advice


def test_a_sound_move_passes_the_tutor_at_once_and_costs_nothing(desk):
    match = desk.match(tutor=True)
    match.attempt(Seat.S, fussy_analysis(match.view, 0).best)
    assert len(match.view.plays) == 1 and not match.saved.assisted_hands


def test_the_tutor_does_not_wait_for_the_background_worker(desk):
    desk.worker.idle = True
    match = desk.match(tutor=True)
    match.attempt(Seat.S, usual(match))
    assert isinstance(match.status, Doubting)


def test_a_move_waits_for_the_tutor_and_is_made_if_it_fails(desk):
    desk.worker.idle = desk.bots.idle = True
    match = desk.match(tutor=True)
    match.attempt(Seat.S, usual(match))
    match.advance()
    assert isinstance(match.status, Checking)
    match.status.ticket.finish(JobFailed("broken"))
    match.advance()
    assert len(match.view.plays) == 1
    assert [failure.task for failure in desk.failures] == [Task.TUTOR]


@pytest.mark.parametrize("rules", [Rules(hand_limit=2), replace(SOLO, hand_limit=2)])
def test_a_games_review_splits_its_margin_and_is_kept(desk, tmp_path, rules):
    saved = saved_game("a", rules)
    settled(desk.store.games.save(saved))
    review = desk.reviewed(saved)
    decisions = [decision for hand in review.hands.values() for decision in hand.decisions]
    errors = [decision for decision in decisions if decision.is_error]
    assert {(error.cost, error.aim) for error in errors} == {(COST, Aim.MAKE)}
    assert review.split[2:] == (-COST * len(errors), 5 * len(review.hands))
    desk.store.close()
    later = Desk(tmp_path)
    desk.store, later.worker.idle = later.store, True
    assert later.reviewed(saved).split == review.split


def test_a_damaged_file_of_decisions_is_named_and_left_alone(desk, tmp_path):
    saved = saved_game("a", Rules(hand_limit=1))
    settled(desk.store.games.save(saved))
    split = desk.reviewed(saved).split
    desk.store.close()
    [path] = desk.store.paths.games.glob("reviews/decisions/*")
    path.write_text("{")
    later = Desk(tmp_path)
    desk.store = later.store
    assert later.reviewed(saved).split == split
    assert [problem.file for problem in later.store.problems()] == [
        f"reviews/decisions/{path.name}"
    ]
    assert path.read_text() == "{"
