from dataclasses import replace

import pytest

from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import RULES_250, RULES_500, SHIPPED_RULES, VARIANTS, Seat, replay
from spades_desktop.play.house_rules import playable
from spades_desktop.storage import Names, RuleSet, Seating
from spades_desktop.text.rules import in_three_lines
from spades_desktop.ui.screens.home import Home
from spades_desktop.ui.screens.parts.endings import Ending
from tests.support.saved_games import bots_record, put_game, saved_game
from tests.support.screens import go
from tests.support.table import wait
from tests.support.tours import furnished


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
    go(app, "players", "duck", "seat W", "pig", "Back", "Play to 250")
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


def test_enter_continues_after_a_look_at_the_other_sections(start, tmp_path):
    put_game(tmp_path, "a", moves=20)
    app = start()
    go(app, "to_learn", "to_progress", "to_play")
    app.press("return")
    assert app.top.match.saved.id == "a"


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
    go(app, "History", "unfinished", "Concede", answer, "to_play")
    assert ("Continue" in app.words()) == (answer == "Cancel")
    app = start()
    go(app, "History")
    assert outcome in app.words()


@pytest.mark.parametrize(
    ("size", "text_scale"), [((900, 440), 1), ((1280, 800), 1), ((900, 600), 2)]
)
def test_the_two_standard_games_say_how_they_differ_with_no_hover(start, size, text_scale):
    app = start(size=size, text_scale=text_scale)
    for goal, difference in (("250", "names the team’s total"), ("500", "the bids are added")):
        assert difference in app.words() and difference in app.control(goal).spoken


def test_home_has_at_most_twelve_targets_however_much_there_is_to_show(start, tmp_path):
    with furnished(tmp_path) as settings:
        app = start(**settings)
        assert {"continue", "why"} <= app.top.focus.controls.keys()
        assert len(app.top.focus.controls) <= 12


def test_more_games_offers_every_shipped_set_and_every_saved_one(start):
    sets = tuple(
        RuleSet(f"Set {goal}", replace(RULES_500, win_at=goal)) for goal in range(301, 308)
    )
    app = start(rule_sets=sets)
    offered = set(app.top.focus.controls)
    go(app, "more_games")
    assert offered | set(app.top.focus.controls) >= set(SHIPPED_RULES)
    assert all(each.name in app.words() for each in sets) and app.layout_faults() == []
    go(app, "Set 307")
    assert app.top.match.saved.record.rules == sets[-1].rules


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_is_under_more_games_and_only_its_first_game_opens_with_its_rules(start, name):
    app = start()
    go(app, "more_games", name.title())
    assert all(line in app.words() for line in in_three_lines(name))
    app.press("return")
    assert app.top.match.saved.record.rules == VARIANTS[name]
    app = start()
    go(app, "more_games", name.title())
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
    go(app, "more_games")
    app.press("return")
    assert app.top.match.saved.record.rules == playable(endless)


def test_choosing_someone_at_the_table_changes_their_places_and_is_kept(start):
    app = start()
    left, opposite, right = app.settings.characters.clockwise
    go(app, "players", "seat E", left)
    assert start().settings.characters.clockwise == (right, opposite, left)


def test_a_game_keeps_its_characters_when_the_table_changes(start):
    app = start()
    go(app, "players", "seat W", "rabbit", "Back", "Play to 500")
    seated = app.top.match.saved.seating.lineup
    app = start()
    go(app, "players", "seat W", "pig", "Back", "Continue")
    assert app.top.match.saved.seating.occupants[Seat.W] == "rabbit"
    assert app.top.match.saved.seating.lineup == seated


def test_a_typed_name_stays_with_its_seat(start):
    app = start(names=Names(north="Gran"))
    go(app, "players", "owl", "Back")
    assert "Gran\nPartner · Expert" in app.words()


def test_the_player_picks_a_portrait_and_never_has_a_twin(start):
    app = start()
    go(app, "players", "seat S", "owl")
    app = start()
    assert app.preferences.usual_portrait == "owl"
    go(app, "players", "seat E", "owl")
    assert app.preferences.usual_portrait == "hound"


def test_a_damaged_game_is_named(start, tmp_path):
    put_game(tmp_path, "cut").write_bytes(b'{"rules": ')
    app = start()
    go(app, "Some data could not be read")
    assert "cut.json" in app.words() and "cut short" in app.words()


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
    for step in ("I know Spades", "players", "seat S", "Back", "more_games", "Whiz"):
        go(app, step)
        faults += app.layout_faults()
        assert step != "Back" or app.control("continue")
    assert faults == []


def test_the_table_is_chosen_by_ear(start):
    app = start(narration=True)
    heard = app.shell.speech.lines
    assert heard[0] == "Spades"
    assert any(line.startswith("Partner opposite you: Bear, medium.") for line in heard)
    while app.top.focus.current.id != "players":
        app.press("tab")
    app.press("return", "return", "down")
    assert heard[-1] == "Fox. Leads spades, to draw them out. Hard, button"
    app.press("return")
    assert "opposite you" in heard[-1] and app.settings.characters.opposite == "fox"
