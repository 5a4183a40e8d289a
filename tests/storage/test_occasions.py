"""Daily deals, ladder matches and challenges among the saved games."""

import json
import shutil
from datetime import timedelta

import pytest

from spades_desktop.bots.characters import Character
from spades_desktop.storage import Paths, Store
from spades_desktop.storage.games import encode_game, read_as_new_game, read_game
from spades_desktop.storage.milestones import daily_attempts, ladder_wins
from spades_desktop.storage.occasions import Challenge, Daily, FinalScore, Rung, daily_number
from spades_desktop.storage.skim import seems_over
from tests.support.occasions import TODAY, put_daily, put_rung
from tests.support.saved_games import edit_json, ids, put_game, scanned


@pytest.fixture
def store(tmp_path):
    store = Store(Paths.under(tmp_path))
    yield store
    store.close()


@pytest.mark.parametrize(
    "occasion", [Rung(Character.OWL), Challenge(FinalScore(False, -20, 510, 8))]
)
def test_the_occasion_is_kept_with_the_game(tmp_path, occasion):
    assert read_game(put_game(tmp_path, "game", occasion=occasion))[0].occasion == occasion


def test_a_daily_deal_is_over_after_five_hands(store, tmp_path):
    yesterday = TODAY - timedelta(1)
    paths = put_daily(tmp_path, TODAY, hands=4), put_daily(tmp_path, yesterday)
    assert ids(scanned(store).unfinished()) == [f"daily-{TODAY}"]
    assert list(store.games.milestones.days) == [yesterday]
    assert list(map(seems_over, paths)) == [False, True]


@pytest.mark.parametrize(
    ("key", "value"),
    [("daily", "2026-12-30"), ("daily", "Thursday"), ("ladder", "wolf"), ("challenge", {"us": 1})],
)
def test_a_bad_occasion_costs_only_itself_and_stays_in_the_file(tmp_path, key, value):
    path = put_daily(tmp_path, TODAY, hands=1)
    edit_json(path, lambda game: game.update({"daily": None, key: value}))
    saved, game = read_game(path)
    assert (saved.occasion, len(game.results)) == (None, 1)
    assert [bad.place for bad in saved.source.bad_values] == [(key,)]
    assert json.loads(encode_game(saved))[key] == value


def test_the_date_mends_a_lost_number(tmp_path):
    path = put_daily(tmp_path, TODAY, hands=1)
    edit_json(path, lambda game: game.pop("seed"))
    assert read_game(path)[0].seed == daily_number(TODAY)


def test_a_record_that_is_only_opened_is_nobodys_attempt(tmp_path):
    saved = read_as_new_game(put_daily(tmp_path, TODAY, hands=2))
    assert saved.occasion is None
    assert "daily" not in json.loads(encode_game(saved))


def test_of_two_computers_attempts_the_first_that_is_over_counts(store, tmp_path):
    put_daily(tmp_path, TODAY, hands=1, name="abandoned", started=1e9)
    put_daily(tmp_path, TODAY, name="first", started=1.1e9, updated=1.2e9)
    put_daily(tmp_path, TODAY, name="second", started=1.3e9, updated=1.4e9)
    assert daily_attempts(scanned(store).summaries())[TODAY].id == "first"


def test_an_attempt_that_began_first_but_ended_last_is_not_rated(store, tmp_path):
    put_daily(tmp_path, TODAY, name="slow", started=1e9, updated=1.3e9)
    put_daily(tmp_path, TODAY, name="quick", started=1.1e9, updated=1.2e9)
    slow, quick = scanned(store).summaries()
    assert daily_attempts([slow, quick])[TODAY] is quick and slow.assisted


def test_a_day_that_was_given_up_is_used_but_is_in_no_streak(store, tmp_path):
    put_daily(tmp_path, TODAY, hands=2, conceded=True)
    assert TODAY in daily_attempts(scanned(store).summaries())
    assert store.games.milestones.days == {}


def test_a_rung_shows_its_best_win(store, tmp_path):
    for seed in range(1, 7):
        put_rung(tmp_path, Character.RABBIT, seed, hints=seed % 2)
    games = scanned(store).summaries()
    unassisted = [game.us - game.them for game in games if game.won and not game.assisted]
    [best] = ladder_wins(games).values()
    assert (best.assisted, best.us - best.them) == (False, max(unassisted))
    assert ladder_wins(game for game in games if not game.won) == {}


def test_milestones_are_there_before_any_scan_and_follow_the_games_to_another_computer(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    put_daily(here, TODAY)
    store = Store(Paths.under(here))
    milestones = scanned(store).milestones
    store.close()
    shutil.copytree(here / "games", there / "games")
    again, moved = Store(Paths.under(here)), Store(Paths.under(there))
    assert again.games.milestones == scanned(moved).milestones == milestones
    assert [game.occasion for game in scanned(again).summaries()] == [Daily(TODAY)]
    assert TODAY in milestones.days
    again.close()
    moved.close()


def test_a_result_is_not_replaced_by_going_back_to_another_computers_attempt(store, tmp_path):
    put_daily(tmp_path, TODAY, name="earned", started=1.1e9, updated=1.2e9)
    put_daily(tmp_path, TODAY, name="finished-knowing-the-cards", started=1e9, updated=1.3e9)
    assert daily_attempts(scanned(store).summaries())[TODAY].id == "earned"
