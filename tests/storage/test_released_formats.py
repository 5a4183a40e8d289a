"""The folders ``format-N`` hold data as released versions wrote it. They must never be edited."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from spades_desktop.bots.characters import Character
from spades_desktop.bots.lineup import Lineup
from spades_desktop.coach.schedule import learning_from
from spades_desktop.engine import Seat, Team
from spades_desktop.play.kinds.daily import DAILY_RULES
from spades_desktop.play.services import Services
from spades_desktop.progress import daily
from spades_desktop.progress.drills import DrillBook
from spades_desktop.progress.ladder import best_wins
from spades_desktop.progress.rating import Ratings
from spades_desktop.storage import Names
from spades_desktop.storage.games import encode_game
from spades_desktop.storage.hand_keys import hand_keys
from spades_desktop.storage.settings_json import encode_settings
from tests.progress.test_costs import costs
from tests.support.games import totals
from tests.support.saved_games import ids, scanned
from tests.support.workers import InlineWorker

STORED = Path(__file__).parent / "format-1"
STORED_BY_1_2 = STORED.with_name("format-2")
WON, WON_AGAIN = "2026-12-31-074433-e8c872", "2026-12-31-074434-3ffbd4"  # one number, twice
BETWEEN_HANDS, WITH_A_HINT = "2026-12-31-074435-a06023", "2026-12-31-074436-4ef128"


@pytest.fixture
def released(reopen, tmp_path):
    def released(version):
        shutil.copytree(
            (STORED_BY_1_2 if version == "1.2.0" else STORED) / version,
            tmp_path,
            dirs_exist_ok=True,
        )
        return reopen()

    return released


def keeps_all(file, saved_again):
    """But for the format's number, and for what is now stored in another shape."""
    old = json.loads((STORED / file).read_bytes())
    old = {key: old[key] for key in old.keys() - {"format", "partner", "opponents", "names"}}
    return within(old, json.loads(saved_again))


def within(old, new):
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.mark.parametrize("version", ["1.0.0", "1.1.0"])
def test_every_setting_is_kept(released, version):
    store = released(version)
    assert store.problems() == []
    assert keeps_all(f"{version}/settings.json", encode_settings(store.settings))


@pytest.mark.parametrize(
    ("version", "name", "score", "winner", "turn"),
    [
        ("1.0.0", "finished", totals(276, 205, 6, 5), Team.NS, None),
        ("1.0.0", "conceded", totals(-60, 62, 0, 2), None, Seat.S),
        ("1.0.0", "in-the-exchange", totals(-60, 70, 0, 3), None, Seat.N),
        ("1.1.0", WON, totals(42, -250, 2, 0), Team.NS, None),
        ("1.1.0", WON_AGAIN, totals(83, -260, 3, 0), Team.NS, None),
        ("1.1.0", BETWEEN_HANDS, totals(130, 82, 0, 2), None, None),
        ("1.1.0", WITH_A_HINT, totals(0, 0), None, Seat.E),
    ],
)
def test_a_game_opens_whole(released, version, name, score, winner, turn):
    saved, game = released(version).games.read(name)
    assert (game.totals, game.winner, game.state.turn) == (score, winner, turn)
    assert keeps_all(f"{version}/games/{name}.json", encode_game(saved))


def test_only_the_first_game_with_a_number_is_unassisted(released):
    games = scanned(released("1.1.0"))
    assert {game.id: game.assisted for game in games.summaries()} == {
        WON: False,
        WON_AGAIN: True,
        BETWEEN_HANDS: False,
        WITH_A_HINT: True,
    }
    assert ids(games.unfinished()) == [WITH_A_HINT, BETWEEN_HANDS]


def test_the_cached_cost_of_mistakes_moves_in_with_the_games(released, reopen, tmp_path):
    store = released("1.1.0")
    scanned(store)
    store.close()
    shutil.rmtree(tmp_path / "cache")
    scanned(store := reopen())
    assert costs(store) == {WON: {0: 0}, WON_AGAIN: {0: 8, 1: 0}, BETWEEN_HANDS: {0: 0}}
    for path in (STORED / "1.1.0" / "games").iterdir():
        assert (tmp_path / "games" / path.name).read_bytes() == path.read_bytes()


def test_the_keys_that_costs_are_stored_under_never_change(released):
    saved, _ = released("1.1.0").games.read(WON_AGAIN)
    assert list(hand_keys(saved.record)) == ["abc881f71804", "d283515cec41"]


def test_the_settings_of_1_2_keep_their_characters_and_names_and_lose_their_levels(
    released, reopen, tmp_path
):
    released("1.2.0").change_settings(muted=True)
    settings = reopen().settings
    assert settings.characters == Lineup(Character.DUCK, Character.RAVEN, Character.BEAR)
    assert (settings.names, settings.volume) == (Names(north="Zoë"), 40)
    assert [(each.name, each.rules.win_at) for each in settings.rule_sets] == [("Ours", 300)]
    written = json.loads((tmp_path / "settings.json").read_bytes())
    assert written["format"] == 3 and "partner" not in written


def test_the_games_of_1_2_stay_as_it_counted_them(released):
    history = scanned(released("1.2.0"))
    counted = {g.id: (g.kept_apart, g.assisted, g.won, g.us, g.them) for g in history.summaries()}
    assert counted == {
        "challenge": (True, False, True, 63, -69),
        "numbered": (True, True, None, -18, 80),
        "hinted": (True, True, None, 201, 223),
        "ladder": (False, False, True, 303, 13),
        "daily-under-way": (False, False, None, 0, 0),
        "daily": (False, False, True, 510, 60),
    }
    assert history.load("hinted")[0].assisted_hands == {1, 2, 3}
    assert history.load("daily-under-way")[0].record.rules == DAILY_RULES
    assert history.problems() == []


def test_the_progress_of_1_2_is_whole_and_needs_no_analysis(released):
    store, idle, day = released("1.2.0"), InlineWorker(), date(2026, 12, 30)
    idle.idle, games = True, scanned(store).summaries()
    ratings = Ratings(Services(store, idle, idle, pytest.fail).reviews, store.history)
    while not ratings.ready:
        ratings.poll()
    assert (ratings.now[:2], len(ratings.lost), ratings.waiting) == ((1304, 292), 9, 0)
    assert daily.final_rank(store, day, daily.attempts(games)[day]) == (4, True)
    assert list(best_wins(games)) == [Character.PIG]
    answered = learning_from(store.answers.all()).keys()
    assert len(answered) == 2 and answered <= {each.id for each in DrillBook(store.history).drills}


@pytest.mark.parametrize("list_of_costs", ["its own", "another computer’s"])
def test_the_points_lost_come_from_all_the_decisions(released, tmp_path, list_of_costs):
    store = released("1.2.0")
    if list_of_costs != "its own":
        (tmp_path / "games/reviews/mistakes.json").write_text('{"000000000000": 9}')
    found = {game: list(hands.values()) for game, hands in costs(store).items()}
    assert found == {
        "daily": pytest.approx([51, 0.2, 28.6, 40, 63.9], abs=0.11),
        "ladder": pytest.approx([21.9, 57, 6.2, 0], abs=0.11),
    }
