"""The daily deal, with no window."""

import shutil
from datetime import date, timedelta
from unittest import mock

import pytest

from spades_desktop.bots.characters import Character
from spades_desktop.bots.levels import seed_for
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import Seat, replay
from spades_desktop.formats.notation import seated_move
from spades_desktop.play.duplicate import play_line
from spades_desktop.play.failures import Task
from spades_desktop.play.kinds.daily import DAILY_HANDS, Daily
from spades_desktop.play.match import Match
from spades_desktop.play.services import Services
from spades_desktop.play.standings import CharacterLines, Rank, Standings
from spades_desktop.play.status import Asking, HandOver, MatchOver
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.progress.daily import best_streak, final_rank, streak
from spades_desktop.storage import Paths, Store
from spades_desktop.storage.games import read_game
from tests.support.games import cards
from tests.support.kinds import TODAY, by_rule_of_thumb, put_daily, quick_characters
from tests.support.saved_games import edit_json, scanned
from tests.support.workers import InlineWorker


@pytest.fixture(autouse=True)
def quickly():
    with quick_characters():
        yield


def sit_down(store, saved):
    idle = InlineWorker()
    idle.idle = True
    services = Services(store, InlineWorker(), idle, pytest.fail)
    return Match(saved, services)


def standings_of(store, path, worker=None, report=pytest.fail):
    standings = Standings(
        CharacterLines(store.daily_lines, worker or InlineWorker(), report), *read_game(path)
    )
    standings.poll()
    return standings


def test_a_date_gives_the_same_cards_and_table_in_every_version(reopen):
    match = sit_down(reopen(), Daily(date(2026, 12, 31)).new_game())
    assert set(match.view.hand) == set(cards("TS 7S 6S 5S 3S TD AC KC QC 9C 8C 6C 2C"))
    assert match.saved.seating.lineup == Lineup(Character.TORTOISE, Character.FOX, Character.BEAR)
    assert Daily(TODAY).number != Daily(TODAY - timedelta(1)).number
    assert len({Daily(TODAY - timedelta(days)).lineup for days in range(30)}) > 15


def test_whoever_plays_as_a_character_gets_its_very_line_whatever_the_score(reopen):
    match = sit_down(reopen(), Daily(TODAY).new_game())
    while not isinstance(match.status, MatchOver):
        if isinstance(match.status, Asking):
            assert not (match.can_hint or match.can_undo)
            seen = match.kind.position_to_judge(match.view)
            match.attempt(Seat.S, by_rule_of_thumb(Character.OWL, seen, seed_for(seen)))
        elif isinstance(match.status, HandOver):
            match.next_hand()
        else:
            match.advance()
    played = [
        ", ".join(seated_move(*move) for move in hand.moves) for hand in match.game.record.hands
    ]
    assert played == [
        play_line(Daily(TODAY), index, Character.OWL).moves for index in range(DAILY_HANDS)
    ]


def test_no_line_of_a_hand_is_stored_or_shown_until_the_hand_is_played(reopen, tmp_path):
    store, path = reopen(), put_daily(tmp_path, TODAY, hands=2)
    match = sit_down(store, read_game(path)[0])
    match.next_hand()
    lines = CharacterLines(store.daily_lines, InlineWorker(), pytest.fail)
    lines.prepare(match.saved)
    standings = Standings(lines, match.saved, match.game)
    assert standings.poll() and standings.complete
    assert {index for index, _ in standings.lines} == {0, 1}
    files = reopen().daily_lines
    assert files.get(TODAY, match.saved.attempt, 1, Character.OWL) and not files.get(
        TODAY, match.saved.attempt, 2, Character.OWL
    )


def test_a_place_once_earned_stays_though_the_bots_change(reopen, tmp_path):
    path = put_daily(tmp_path, TODAY)
    placings = standings_of(reopen(), path).placings()
    store, never_answers = reopen(), InlineWorker()
    never_answers.idle = True
    assert standings_of(store, path, never_answers).placings() == placings
    assert final_rank(store, TODAY, *scanned(store).summaries()) == placings[None].rank
    totals = replay(read_game(path)[0].record).totals
    assert placings[None].margin == totals[Seat.S.team].score - totals[Seat.W.team].score
    assert [each.margin for each in placings.values()] == sorted(
        (each.margin for each in placings.values()), reverse=True
    )


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(path.read_bytes()[:999]),
        lambda path: edit_json(path, lambda lines: lines["2 owl"].update(margin=9999)),
        lambda path: edit_json(path, lambda lines: lines["2 owl"].update(moves="S play AS")),
        lambda path: edit_json(path, lambda lines: lines["2 owl"].update(moves="?")),
    ],
)
def test_lines_that_are_lost_or_damaged_are_played_again(reopen, tmp_path, damage):
    path = put_daily(tmp_path, TODAY, hands=2)
    placings = standings_of(reopen(), path).placings()
    store = reopen()
    damage(*store.paths.games.glob("daily/*"))
    assert standings_of(store, path).placings() == placings
    assert reopen().daily_lines.get(
        TODAY, read_game(path)[0].attempt, 1, Character.OWL
    ) == play_line(Daily(TODAY), 1, Character.OWL)


def test_a_failure_is_reported_once(reopen, tmp_path):
    worker, failures = InlineWorker(), []
    worker.failure = JobFailed("no")
    standings = standings_of(reopen(), put_daily(tmp_path, TODAY, hands=1), worker, failures.append)
    standings.poll()
    assert [failure.task for failure in failures] == [Task.LINES]
    assert standings.failed and not standings.complete


@pytest.mark.parametrize(
    ("days_ago", "expected"),
    [
        ([], 0),
        ([0], 1),
        ([1, 2, 3], 3),  # today's is still waiting
        ([0, 1, 3, 4, 5], 2),
        ([2, 3], 0),
        ([-1, 0, 1], 3),  # flown west over the date line
        ([-2, -1, 0, 1], 4),  # the clock was set back
        ([-400, 0, 1], 2),  # it was once far ahead
    ],
)
def test_the_streak_goes_by_the_deals_dates_alone(days_ago, expected):
    assert streak({TODAY - timedelta(days) for days in days_ago}, TODAY) == expected


def test_the_longest_streak_and_the_ends_of_the_calendar():
    assert best_streak({TODAY - timedelta(days) for days in (0, 1, 3, 4, 5)}) == 3
    assert streak({date.min}, date.min) == streak({date.max}, date.max) == 1
    assert Rank.of(0, [0, 0, 10]) == Rank(2, shared=True)


@pytest.mark.parametrize("same_game", [True, False])
def test_a_place_earned_on_another_computer_is_never_worked_out_again(reopen, tmp_path, same_game):
    there = tmp_path / "there"
    finished = put_daily(there, TODAY, name="theirs", started=1.7e9)
    store = reopen()
    services = Services(store, InlineWorker(), InlineWorker(), pytest.fail)
    open_here = put_daily(tmp_path, TODAY, hands=1, started=1.7e9 + (not same_game))
    Match(read_game(open_here)[0], services).next_hand()
    other_bots = lambda character, seen, seed: by_rule_of_thumb(character, seen, seed + 1)  # noqa: E731
    with mock.patch("spades_desktop.play.duplicate.decide_as", other_bots):
        earned = standings_of(other := Store(Paths.under(there)), finished).placings()
    other.close()
    shutil.copytree(there / "games/daily", tmp_path / "games/daily")
    for path in (open_here, finished):
        (standings := Standings(services.lines, *read_game(path))).poll()
    assert standings.placings() == earned == standings_of(reopen(), finished).placings()
