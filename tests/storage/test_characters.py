import json
from dataclasses import asdict, replace

import pytest

from spades_desktop.bots.characters import Character
from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import RULES_500, VARIANTS, Record, Seat
from spades_desktop.formats.record import record_to_json
from spades_desktop.storage import Person, SavedGame, Seating, Settings
from spades_desktop.storage.games import encode_game, read_game
from spades_desktop.storage.settings_json import encode_settings, read_settings
from tests.storage.test_released_formats import STORED

MIXED = Lineup(Character.OWL, Character.PIG, Character.FOX)
CHOSEN = Settings(characters=MIXED)


def stored(tmp_path, rules=RULES_500, **edit):
    """A game in format 1, as 1.2.0 wrote its table."""
    opponents = MIXED.weakest_rival(partners=rules.partners)
    bots = {"partner": "easy", "opponents": opponents, **asdict(MIXED), **edit}
    document = record_to_json(Record(rules)) | {"bots": bots}
    (path := tmp_path / "game.json").write_text(json.dumps(document))
    return read_game(path)[0].seating.lineup


@pytest.mark.parametrize("path", sorted(STORED.glob("*/games/*.json")), ids=lambda path: path.stem)
def test_a_released_versions_game_goes_on_at_its_levels(path):
    bots = json.loads(path.read_bytes())["bots"]
    levels = [character.level for character in read_game(path)[0].seating.lineup.clockwise]
    assert levels == [bots["opponents"], bots["partner"], bots["opponents"]]


def test_levels_chosen_before_there_were_characters_carry_over():
    lineup = read_settings({"partner": "expert", "opponents": "easy"}).settings.characters
    assert [each.level for each in lineup.clockwise] == ["easy", "expert", "easy"]


@pytest.mark.parametrize(("rules", "weakest"), [(RULES_500, "hard"), (VARIANTS["solo"], "easy")])
def test_a_game_keeps_its_characters_and_the_level_of_its_weakest_opponent(
    tmp_path, rules, weakest
):
    lineup = stored(tmp_path, rules)
    assert (lineup, lineup.weakest_rival(partners=rules.partners)) == (MIXED, weakest)


@pytest.mark.parametrize("edit", [{"left": "walrus"}, {"left": "fox"}, {"left": "rabbit"}])
def test_characters_that_do_not_fit_give_way_to_the_levels(tmp_path, edit):
    assert stored(tmp_path, **edit) == Lineup.usual(Level.EASY, Level.HARD)


def test_the_settings_keep_the_table_and_the_portrait():
    settings = replace(CHOSEN, portrait=Character.TIGER)
    read = read_settings(json.loads(encode_settings(settings))).settings
    assert (read.characters, read.portrait) == (MIXED, Character.TIGER)


def test_a_portrait_that_does_not_exist_is_named_with_those_that_do():
    [bad] = read_settings({"portrait": "walrus"}).bad_values
    assert "one of: rabbit, duck" in str(bad)


def test_people_at_any_seat_are_kept_with_the_game(tmp_path):
    mum = Person(guest=True, name="Mum", portrait=Character.OWL)
    seating = Seating((mum, Person(), Character.FOX, Person(guest=True, name="Zoë")))
    (path := tmp_path / "game.json").write_bytes(
        encode_game(SavedGame.new(Record(RULES_500), seating))
    )
    assert read_game(path)[0].seating == seating and seating.own_seat is Seat.E
