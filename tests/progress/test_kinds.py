"""Daily deals, ladder matches and challenges among the saved games."""

import json
import shutil
from contextlib import closing
from datetime import timedelta

import pytest

from spades_desktop.bots.characters import Character
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import RULES_500
from spades_desktop.play.challenges import FinalScore, Invitation
from spades_desktop.play.kinds import Challenge, Daily, LadderMatch, Ordinary, kind_of
from spades_desktop.play.seen_deals import as_own_game, open_record
from spades_desktop.progress.daily import attempts, days_played
from spades_desktop.progress.history import History
from spades_desktop.progress.ladder import best_wins
from spades_desktop.storage import Paths, Store
from spades_desktop.storage.games import encode_game, read_game
from tests.support.kinds import TODAY, put_daily, put_ladder_match
from tests.support.saved_games import edit_json, ids, scanned

SCORE = FinalScore(False, -20, 510, 8)


@pytest.fixture
def store(reopen):
    return reopen()


@pytest.mark.parametrize(
    ("saved", "kind"),
    [
        (Ordinary.new_game(RULES_500, Lineup()), Ordinary()),
        (Daily(TODAY).new_game(), Daily(TODAY)),
        (LadderMatch(Character.OWL).new_game(), LadderMatch(Character.OWL)),
        (Challenge.new_game(Invitation(7, RULES_500, Lineup(), SCORE)), Challenge(SCORE)),
    ],
)
def test_the_kind_is_kept_with_the_game_in_a_format_that_older_versions_refuse(
    tmp_path, saved, kind
):
    (path := tmp_path / "game.json").write_bytes(encode_game(saved))
    assert kind_of(read_game(path)[0]) == kind
    assert json.loads(path.read_bytes())["format"] == 2


def test_a_daily_deal_is_over_after_five_hands(store, tmp_path):
    yesterday = TODAY - timedelta(1)
    put_daily(tmp_path, TODAY, hands=4), put_daily(tmp_path, yesterday)
    assert ids(scanned(store).unfinished()) == [f"daily-{TODAY}"]
    assert days_played(attempts(store.history.summaries())) == {yesterday}


@pytest.mark.parametrize(
    ("key", "value"),
    [("daily", "2026-12-30"), ("daily", "Thursday"), ("ladder", "wolf"), ("challenge", {"us": 1})],
)
def test_a_bad_purpose_costs_only_itself_and_stays_in_the_file(store, tmp_path, key, value):
    path = put_daily(tmp_path, TODAY, hands=1)
    edit_json(path, lambda game: game.update({"daily": None, key: value}))
    [game] = scanned(store).summaries()
    assert (game.kind, game.tally.hands) == (Ordinary(), 1)
    assert [problem.cause.place for problem in store.history.problems()] == [(key,)]
    assert json.loads(encode_game(read_game(path)[0]))[key] == value


def test_the_date_mends_a_lost_number(tmp_path):
    path = put_daily(tmp_path, TODAY, hands=1)
    edit_json(path, lambda game: game.pop("seed"))
    saved, _ = read_game(path)
    assert kind_of(saved).game_number(saved) == Daily(TODAY).number


def test_a_record_that_is_continued_is_nobodys_attempt(store, tmp_path):
    saved = as_own_game(open_record(put_daily(tmp_path / "friend", TODAY, hands=2), store.seen))
    assert kind_of(saved) == Ordinary() and "daily" not in json.loads(encode_game(saved))


def test_of_attempts_that_an_older_version_saved_the_first_that_ended_counts(store, tmp_path):
    put_daily(tmp_path, TODAY, hands=1, name="abandoned", started=1e9)
    put_daily(tmp_path, TODAY, name="slow", started=1.05e9, updated=1.3e9)
    put_daily(tmp_path, TODAY, name="first", started=1.1e9, updated=1.2e9)
    games = scanned(store).summaries()
    assert attempts(games)[TODAY].id == "first"
    assert ids(game for game in games if not game.assisted) == ["first"]


@pytest.mark.parametrize("marked", [True, False])
def test_a_friends_attempt_in_the_folder_replaces_nothing_and_can_be_deleted(
    store, tmp_path, marked
):
    put_daily(tmp_path, TODAY, hands=3, name="own", started=1.3e9, updated=1.4e9)
    scanned(store)
    path = put_daily(tmp_path, TODAY, name="a", started=1e9, updated=1.1e9, exported=marked)
    games = scanned(store).summaries()
    assert (attempts(games)[TODAY].id, [game.assisted for game in games]) == ("own", [False, True])
    store.history.delete("a")
    store.close()
    assert not path.exists()


def test_a_friends_export_is_not_the_players_day_but_their_own_export_is(store, tmp_path):
    own = put_daily(tmp_path, TODAY - timedelta(1))
    scanned(store)
    store.export(read_game(own)[0]).replace(own)
    put_daily(tmp_path, TODAY, exported=True)
    [(day, attempt)] = attempts(scanned(store).summaries()).items()
    assert (day, attempt.assisted) == (TODAY - timedelta(1), False)


def test_a_day_that_was_given_up_is_used_but_is_in_no_streak(store, tmp_path):
    put_daily(tmp_path, TODAY, hands=2, conceded=True)
    by_day = attempts(scanned(store).summaries())
    assert TODAY in by_day and not days_played(by_day)


def test_a_rival_shows_the_best_win(store, tmp_path):
    for seed in range(1, 7):
        put_ladder_match(
            tmp_path, Character.RABBIT, seed, assisted_hands=frozenset({1} & {seed % 2})
        )
    games = scanned(store).summaries()
    unassisted = [game.us - game.them for game in games if game.won and not game.assisted]
    [best] = best_wins(games).values()
    assert (best.assisted, best.us - best.them) == (False, max(unassisted))
    assert best_wins(game for game in games if not game.won) == {}


def test_the_games_are_there_before_any_scan_and_move_to_another_computer(reopen, tmp_path):
    put_daily(tmp_path, TODAY)
    games = scanned(reopen()).summaries()
    store = reopen()
    assert History(store).summaries() == games
    there = Paths.under(tmp_path / "there")
    shutil.copytree(store.paths.games, there.games)
    with closing(Store(there)) as moved:
        assert scanned(moved).summaries() == games
