"""``format-1`` holds data folders as released versions wrote them. They must never be edited."""

import json
import shutil
from pathlib import Path

import pytest

from spades_desktop.engine import Seat, Team
from spades_desktop.storage.course import hand_keys
from spades_desktop.storage.games import encode_game
from spades_desktop.storage.settings_json import encode_settings
from tests.support.games import totals
from tests.support.saved_games import ids, scanned

STORED = Path(__file__).parent / "format-1"
WON, WON_AGAIN = "2026-12-31-074433-e8c872", "2026-12-31-074434-3ffbd4"  # one number, twice
BETWEEN_HANDS, WITH_A_HINT = "2026-12-31-074435-a06023", "2026-12-31-074436-4ef128"


@pytest.fixture
def released(reopen, tmp_path):
    def released(version):
        shutil.copytree(STORED / version, tmp_path, dirs_exist_ok=True)
        return reopen()

    return released


def keeps_all(file, saved_again):
    return within(json.loads((STORED / file).read_bytes()), json.loads(saved_again))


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
    saved, game = released(version).games.load(name)
    assert (game.totals, game.winner, game.state.turn) == (score, winner, turn)
    assert keeps_all(f"{version}/games/{name}.json", encode_game(saved))


@pytest.mark.parametrize("version", ["1.0.0", "1.1.0"])
def test_what_uses_no_new_rule_is_saved_with_the_same_rules_and_format(released, version):
    """Those versions refuse a later format, and a field of the rules that they do not know."""
    store = released(version)
    pairs = [(STORED / version / "settings.json", encode_settings(store.settings))]
    for path in (STORED / version / "games").iterdir():
        pairs.append((path, encode_game(store.games.load(path.stem)[0])))
    for path, saved_again in pairs:
        old, new = json.loads(path.read_bytes()), json.loads(saved_again)
        for key in old.keys() & {"format", "rules", "rule_sets", "last_rules"}:
            assert new[key] == old[key]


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
    assert store.points_lost == {WON: {0: 0}, WON_AGAIN: {0: 8, 1: 0}, BETWEEN_HANDS: {0: 0}}
    for path in (STORED / "1.1.0" / "games").iterdir():
        assert (tmp_path / "games" / path.name).read_bytes() == path.read_bytes()


def test_the_keys_that_costs_are_stored_under_never_change(released):
    saved, _ = released("1.1.0").games.load(WON_AGAIN)
    assert list(hand_keys(saved.record)) == ["abc881f71804", "d283515cec41"]
