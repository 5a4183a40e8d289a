import shutil
import time
from contextlib import closing
from datetime import date, timedelta
from unittest import mock

import pytest

from spades_desktop.coach.schedule import Answer, Mark
from spades_desktop.coach.topics import Topic
from spades_desktop.engine import RULES_250
from spades_desktop.play.analyses import Analyses
from spades_desktop.play.lessons import lessons
from spades_desktop.play.topic_lessons import lesson_on
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.progress.drill_round import Round
from spades_desktop.progress.drills import NEW_A_DAY, DrillBook
from spades_desktop.storage import Paths, Store
from spades_desktop.text.topics import TOPIC_NAMES
from tests.support.drills import error, fussy_places, note_errors
from tests.support.kinds import on
from tests.support.saved_games import bots_record, put_game, scanned, settled
from tests.support.table import quick_coach
from tests.support.workers import InlineWorker

TODAY = date(2025, 3, 1)
PLACE = fussy_places(bots_record())[0]


def opened_store(folder):
    store = Store(Paths.under(folder))
    scanned(store)
    return closing(store)


@pytest.fixture(autouse=True)
def fixed_day():
    with on(TODAY):
        yield


@pytest.fixture
def store(tmp_path):
    put_game(tmp_path, "a")
    with quick_coach(), opened_store(tmp_path) as store:
        yield store


def round_of(store, lesson=None, worker=None, report=None):
    drills = DrillBook(scanned(store)).next_round(lesson)
    return Round(drills, store, Analyses(worker or InlineWorker()), report)


def answer(drills, move):
    while not (marked := drills.mark(move)):
        time.sleep(0.001)  # for the save
    return marked


def due_on(store, days):
    with on(TODAY + timedelta(days)):
        return [drill.id for drill in DrillBook(scanned(store)).due]


def test_only_clear_mistakes_with_cards_to_see_come_back(store):
    others = error(5, cost=8), error(6, cost=50, clear=False), error(2, best="look")
    key = note_errors(store, "a", 0, error(PLACE), *others)
    assert due_on(store, 0) == [f"{key}/{PLACE}"]


def test_a_mistake_is_set_in_other_suits_and_returns_the_day_after_a_miss(store):
    note_errors(store, "a", 0, error(PLACE))
    drills = round_of(store)
    showing = drills.take_next()
    assert showing.is_swapped and len(showing.puzzle.seen.moves) == PLACE
    with mock.patch.object(store.answers, "note", wraps=store.answers.note) as note:
        missed = answer(drills, showing.puzzle.mistake)
        second_try = answer(drills, missed.verdict.analysis.best)
    assert (missed.right, second_try.right, second_try.counted) == (False, True, False)
    assert note.call_count == 1 and showing.receipt.durable
    assert (due_on(store, 0), due_on(store, 1)) == ([], [showing.drill.id])


def test_a_mistake_that_a_second_analysis_doubts_is_dropped_unseen(store):
    note_errors(store, "a", 0, error(PLACE))
    with mock.patch("spades_desktop.progress.drill_round.is_right", return_value=True):
        assert round_of(store).take_next() is None
    assert len(due_on(store, 0)) == 0


def test_an_error_at_no_decision_of_the_game_is_dropped(store):
    note_errors(store, "a", 0, error(999))
    assert not round_of(store).has_more
    assert len(due_on(store, 0)) == 0


def test_a_long_history_gives_a_few_new_mistakes_a_day_costliest_first(store):
    key = note_errors(store, "a", 0, *(error(place, cost=20 + place) for place in range(12)))
    assert due_on(store, 0) == [f"{key}/{place}" for place in range(11, 11 - NEW_A_DAY, -1)]
    for name in due_on(store, 0):
        store.answers.note(Answer(name, 0, TODAY, Mark.RIGHT))
    assert (len(due_on(store, 0)), len(due_on(store, 1))) == (0, NEW_A_DAY)


def test_a_mistake_that_is_being_learnt_outlasts_the_recent_hands(tmp_path):
    put_game(tmp_path, "old", updated=1e9)
    put_game(tmp_path, "new", RULES_250, seed=2)
    with (
        opened_store(tmp_path) as store,
        mock.patch("spades_desktop.progress.drills.RECENT_HANDS", 2),
    ):
        key = note_errors(store, "old", 0, error(PLACE))
        assert due_on(store, 1) == []
        store.answers.note(Answer(f"{key}/{PLACE}", 0, TODAY, Mark.WRONG))
        assert due_on(store, 1) == [f"{key}/{PLACE}"]
        scanned(store).delete("old")
        assert due_on(store, 1) == []


def test_mixed_drills_go_through_every_theme(store):
    themes = []
    for _ in range(3):
        drills = round_of(store)
        while showing := drills.take_next():
            answer(drills, showing.puzzle.mistake)
            themes.append(showing.drill.lesson)
    assert themes[: len(lessons())] == list(lessons())


def test_a_failed_analysis_is_reported_and_costs_no_progress(store):
    note_errors(store, "a", 0, error(PLACE))
    worker, reports = InlineWorker(), []
    worker.failure = JobFailed("no")
    drills = round_of(store, worker=worker, report=reports.append)
    assert drills.take_next() is None and not drills.has_more
    assert (len(reports), len(due_on(store, 0))) == (1, 1)


def test_progress_moves_with_the_games_and_two_computers_join(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    put_game(here, "a")
    with opened_store(here) as store:
        key = note_errors(store, "a", 0, error(4), error(5), error(6))
    shutil.copytree(here / "games", there / "games")
    for folder, place in ((here, 4), (there, 5)):
        with opened_store(folder) as store:
            store.answers.note(Answer(f"{key}/{place}", 0, TODAY, Mark.RIGHT))
    shutil.copy(here / "games/drills/answers.json", there / "games/drills/answers (conflict).json")
    with opened_store(there) as store:
        assert due_on(store, 0) == [f"{key}/6"]


@pytest.mark.parametrize("replacement", [b"{}", b'{"cut'])
def test_answers_outlast_a_sync_that_replaces_their_file(tmp_path, replacement):
    path = tmp_path / "games/drills/answers.json"
    with opened_store(tmp_path) as store:
        settled(store.answers.note(Answer("one", 0, TODAY, Mark.RIGHT)))
        path.write_bytes(replacement)
        store.answers.note(Answer("two", 0, TODAY, Mark.RIGHT))
    with opened_store(tmp_path) as store:
        assert {each.drill for each in store.answers.all()} == {"one", "two"}
        is_damaged = replacement != b"{}"
        assert [each.file for each in store.problems()] == ["drills/answers.json"][:is_damaged]
    assert (path.read_bytes() == replacement) is is_damaged


def test_each_topic_has_a_lesson_of_the_same_name():
    for topic in Topic:
        assert lesson_on(topic).title() == TOPIC_NAMES[topic]()
