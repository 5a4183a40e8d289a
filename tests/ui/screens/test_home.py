from dataclasses import replace

import pygame
import pytest

from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import RULES_250, RULES_500, VARIANTS, Seat, replay
from spades_desktop.play.house_rules import playable
from spades_desktop.storage import Names, Seating
from spades_desktop.text.rules import highlights, in_three_lines
from spades_desktop.ui.screens.home import Home
from spades_desktop.ui.screens.parts.endings import Ending
from spades_desktop.ui.screens.parts.home_table import HomeTable
from tests.support.saved_games import bots_record, put_game, saved_game
from tests.support.screens import go
from tests.support.table import wait


def test_enter_alone_starts_a_game_and_then_continues_it(start):
    app = start()
    app.press("return")
    wait(app)
    left = app.top.match.saved
    assert left.record.rules == RULES_500
    app = start()
    app.press("return")
    assert (app.top.match.saved.id, app.top.match.saved.record) == (left.id, left.record)


def test_one_click_starts_either_set_at_the_chosen_table_and_keeps_the_old_game(start, tmp_path):
    old = put_game(tmp_path, "old", RULES_500, moves=20)
    before = old.read_bytes()
    app = start()
    go(app, "seat N", "Duck", "seat W", "Pig", "Play to 250")
    saved = app.top.match.saved
    assert (saved.record.rules, saved.seating.lineup.clockwise) == (
        RULES_250,
        ("pig", "duck", "bull"),
    )
    app = start()
    assert old.read_bytes() == before
    go(app, "1 more", "old")
    assert (
        app.top.match.game.record.hands[-1].moves[:20]
        == bots_record(RULES_500, 1, 20).hands[0].moves
    )


def test_enter_follows_a_game_that_was_copied_in(start, tmp_path):
    start()
    put_game(tmp_path, "copied", moves=20)
    app = start()
    app.press("return")
    assert app.top.match.saved.id == "copied"


@pytest.mark.parametrize(("answer", "outcome"), [("Cancel", "Unfinished"), ("Concede", "Conceded")])
def test_conceding_asks_first(start, tmp_path, answer, outcome):
    put_game(tmp_path, "a", moves=20)
    app = start()
    go(app, "Concede", answer)
    assert ("Continue" in app.words()) == (answer == "Cancel")
    app = start()
    go(app, "History")
    assert outcome in app.words()


def on_the_cloth(app):
    [table] = (widget for widget in app.top.root.walk() if isinstance(widget, HomeTable))
    return table.note.reading() if table.note else []


@pytest.mark.parametrize("size", [(900, 440), (1280, 800)])
def test_the_two_standard_games_are_told_apart_on_hover_on_focus_and_by_ear(start, size):
    app = start(size=size)
    assert on_the_cloth(app) == []
    app.mouse(pygame.MOUSEMOTION, app.control("500").rect.center)
    assert on_the_cloth(app)[1:] == highlights(RULES_500)
    app.press("left")
    assert on_the_cloth(app)[1:] == highlights(RULES_250)
    assert all(line in app.top.focus.current.spoken for line in highlights(RULES_250))


def test_large_text_spells_them_out_as_the_table_is_out_of_view(start):
    words = start(text_scale=2).words()
    assert all(line in words for rules in (RULES_250, RULES_500) for line in highlights(rules))


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_is_one_click_and_only_its_first_game_opens_with_its_rules(start, name):
    app = start()
    assert app.control(name).rect.top > app.control("250").rect.bottom
    go(app, name.title())
    assert all(line in app.words() for line in in_three_lines(name))
    app.press("return")
    assert app.top.match.saved.record.rules == VARIANTS[name]
    app = start()
    go(app, name.title())
    assert app.top.match.saved.record.rules == VARIANTS[name]


def test_a_variant_from_the_editor_is_introduced_too(start):
    app = start()
    go(app, "House rules", "Whiz")
    app.press("return")
    assert in_three_lines("whiz")[0] in app.words()


def test_last_house_rules_that_might_never_end_get_a_floor(start):
    endless = replace(RULES_500, min_contract=10)
    assert playable(endless) != endless
    app = start(last_rules=endless)
    app.press("return")
    assert app.top.match.saved.record.rules == playable(endless)


def test_in_solo_nobody_is_called_a_partner(start):
    def seats():
        controls = (app.control(f"seat {seat}") for seat in "WNE")
        return " ".join(line for each in controls for line in (*each.lines, each.spoken)).lower()

    app = start(last_rules=VARIANTS["solo"])
    assert "partner" not in seats()
    app.mouse(pygame.MOUSEMOTION, app.control("500").rect.center)
    assert "partner" in seats()
    go(app, "seat N")
    assert "partner" not in app.words().lower()


def test_choosing_someone_at_the_table_changes_their_places_and_is_kept(start):
    app = start()
    left, opposite, right = app.settings.characters.clockwise
    go(app, "seat E", left)
    assert start().settings.characters.clockwise == (right, opposite, left)


def test_a_game_keeps_its_characters_when_the_table_changes(start):
    app = start()
    go(app, "seat W", "Rabbit", "Play to 500")
    seated = app.top.match.saved.seating.lineup
    app = start()
    go(app, "seat W", "Pig", "Continue")
    assert app.top.match.saved.seating.occupants[Seat.W] == "rabbit"
    assert app.top.match.saved.seating.lineup == seated


def test_a_typed_name_stays_with_its_seat(start):
    app = start(names=Names(north="Gran"))
    go(app, "seat N", "Owl")
    assert app.control("seat N").lines[0] == "Gran" and app.control("seat N").face == "owl"


def test_the_player_picks_a_portrait_and_never_has_a_twin(start):
    app = start()
    go(app, "seat S", "Owl")
    app = start()
    assert app.control("seat S").face == "owl"
    go(app, "seat E", "Owl")
    assert app.control("seat S").face == "hound"


def test_a_damaged_game_is_named(start, tmp_path):
    put_game(tmp_path, "cut").write_bytes(b'{"rules": ')
    app = start()
    assert "cut.json" in app.words()
    go(app, "Why?")
    assert "cut short" in app.words()


def test_a_game_damaged_after_it_was_listed_is_named_too(start, tmp_path):
    path = put_game(tmp_path, "a", moves=20)
    app = start()
    path.write_bytes(b"")
    app.press("return")
    assert "a.json could not be read as a game of Spades.\n\nCause: empty" in app.words()
    app.press("return")
    assert isinstance(app.top, Home)


def test_rules_from_the_command_line_pass_over_the_welcome_and_are_introduced(start):
    app = start(lessons_offered=False)
    app.context.new_game(VARIANTS["solo"])
    assert in_three_lines("solo")[0] in app.words()
    app.press("return")
    assert app.top.match.saved.record.rules == VARIANTS["solo"]


def test_a_rematch_is_against_the_same_characters(start):
    app = start()
    earlier = saved_game("earlier", seating=Seating.alone(Lineup.usual(Level.EASY, Level.EASY)))
    Ending(app.context, earlier, replay(earlier.record)).buttons()[0].click((0, 0))
    assert app.top.match.saved.seating.lineup == earlier.seating.lineup


@pytest.mark.parametrize("size", [(900, 440), (1280, 800)])
@pytest.mark.parametrize("text_scale", [1, 1.25, 2])
def test_the_way_in_fits_with_the_longest_names(start, tmp_path, size, text_scale):
    names = Names(*["W" * 16] * 4)
    app = start(size=size, text_scale=text_scale, names=names, lessons_offered=False)
    faults = app.layout_faults()
    put_game(tmp_path, "a", VARIANTS["solo"], moves=20, assisted_hands=frozenset({1}))
    for step in ("I know Spades", "seat W", "Back", "seat S", "Back", "Whiz"):
        go(app, step)
        faults += app.layout_faults()
        assert step != "Back" or app.control("continue")
    assert faults == []


def test_large_text_makes_no_portrait_smaller(start):
    def diameter(text_scale):
        return start(text_scale=text_scale).control("seat N").diameter

    assert diameter(1) <= min(map(diameter, (1.25, 1.5, 2)))


def test_the_table_is_chosen_by_ear(start):
    app = start(narration=True)
    assert app.shell.speech.lines[0] == "Spades"
    while app.top.focus.current.id != "seat N":
        app.press("tab")
    heard = app.shell.speech.lines
    assert heard[-1].startswith("Partner opposite you: Bear, medium. Plays it head-on")
    app.press("return", "down")
    assert heard[-1] == "Fox. Leads spades, to draw them out. Hard, button"
    app.press("return")
    assert heard[-1].startswith("Partner opposite you: Fox, hard.")
