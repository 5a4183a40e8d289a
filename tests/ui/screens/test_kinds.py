"""The daily deal, the ladder and challenges, as a player meets them."""

from dataclasses import replace
from datetime import timedelta
from unittest import mock

import pygame
import pytest

from spades_desktop.bots.characters import Character
from spades_desktop.engine import SOLO, Record, Seat, Total
from spades_desktop.play.challenges import read_invitations
from spades_desktop.play.kinds import Daily, LadderMatch
from spades_desktop.play.kinds.practice import Practice
from spades_desktop.progress.ladder import best_wins
from spades_desktop.storage import Speed
from spades_desktop.ui import pages
from spades_desktop.ui.screens.hand_sheet import HandSheet
from spades_desktop.ui.table.screen import TableScreen
from tests.support.kinds import TODAY, on, put_daily, put_ladder_match, quick_characters
from tests.support.saved_games import put_game
from tests.support.screens import go
from tests.support.table import enter_until, playing, table_of, wait
from tests.support.window import opened

YESTERDAY = TODAY - timedelta(1)


@pytest.fixture(autouse=True)
def quickly():
    with quick_characters(), on(TODAY):
        yield


def finish_hand(app):
    enter_until(app, lambda seen: False)
    assert isinstance(app.top, HandSheet)


def controls(app):
    app.top.settle()
    return set(app.top.focus.controls)


def test_the_last_hand_of_a_day_by_keyboard_and_ear(start, tmp_path):
    put_daily(tmp_path, YESTERDAY)
    put_daily(tmp_path, TODAY, hands=4)
    app = start(narration=True)
    assert app.control("daily").spoken == "Daily deal. Under way. 1-day streak, button"
    app.press("return")
    wait(app)
    assert "Hand 4:" in app.words()
    app.press("return")
    finish_hand(app)
    app.press("return")
    rank = app.top.standings.placings()[None].rank
    assert any(
        line.endswith(" of 13") and str(rank.place) in line for line in app.shell.speech.lines
    )
    go(app, "Copy result")
    assert pygame.scrap.get_text().startswith("Spades daily deal, 31 Dec 2026: ")
    go(app, "line 2 owl")
    assert "Owl" in app.words() and "Hand 3" in app.control("hand").spoken
    app.press("escape")
    go(app, "Calendar")
    assert "2-day streak." in app.words()
    assert app.control("onward").description == "Standings"
    assert "of 13 today" in start().control("daily").spoken


def test_a_characters_line_stays_a_daily_deal_when_its_one_hand_is_stepped_round(start, tmp_path):
    put_daily(tmp_path, TODAY)
    app = start()
    go(app, "daily", "Standings", "line 2 owl")
    app.top.focus.move_to(app.control("hand"))
    app.press("space")
    assert "Chance to win" not in app.words()


def test_an_attempt_has_no_help_hides_its_deals_and_resumes(start):
    app = start(tutor=True)
    go(app, "daily", "Play")
    enter_until(app, lambda seen: len(seen.tricks) == 3)
    app.press("h", "u")
    saved = table_of(app).match.saved
    assert isinstance(app.top, TableScreen) and not saved.assisted_hands
    assert not {"hint", "undo"} & controls(app)
    go(app, "menu", "This game")
    assert not {"export", "show", "copy", "delete"} & controls(app)
    app = start()
    go(app, "daily", "Continue")
    assert table_of(app).match.saved.record == saved.record


def test_an_attempt_that_the_scan_has_yet_to_find_is_not_begun_again(tmp_path):
    put_daily(tmp_path, TODAY)
    with opened(tmp_path) as app:
        app.context.open(pages.CALENDAR, None)
        app.control("Play").click((0, 0))
        while not hasattr(app.top, "standings"):
            assert not isinstance(app.top, TableScreen)
            app.frame()


def test_a_friends_finished_daily_deal_opens_as_over_and_uses_no_attempt(start, tmp_path):
    app = start()
    app.context.open_file(put_daily(tmp_path / "friend", TODAY))
    app.frame()
    assert not {"continue", "standings"} & app.top.focus.controls.keys()
    assert "back" in app.top.focus.controls and app.history.summaries() == []


def test_past_days_are_open_and_a_clock_set_back_loses_nothing(start, tmp_path):
    put_daily(tmp_path, TODAY + timedelta(20), hands=1)
    app = start()
    go(app, "daily", "Later")
    assert {name for name in controls(app) if name.startswith("day")} == {"day 2027-01-20"}
    go(app, "Earlier", "Earlier", "day 2026-11-05", "Play")
    assert table_of(app).match.kind == Daily(TODAY.replace(month=11, day=5))


def test_the_calendar_says_which_month_it_has_turned_to(start):
    app = start(narration=True)
    go(app, "daily", "Earlier")
    assert "November 2026" in app.shell.speech.lines


def test_a_place_that_the_calendar_had_to_wait_for_is_said(start, tmp_path):
    put_daily(tmp_path, TODAY)
    app = start(narration=True)
    with mock.patch.object(app.context.services.lines, "ready", return_value=None):
        go(app, "daily")
    assert not any(line.endswith(" of 13") for line in app.shell.speech.lines)
    app.frame()
    assert any(line.endswith(" of 13") for line in app.shell.speech.lines)


def test_practice_on_a_daily_hand_has_the_daily_rules_and_no_goal(start, tmp_path):
    put_daily(tmp_path, TODAY, hands=1)
    app = start()
    saved, game = app.history.load(f"daily-{TODAY}")
    app.context.try_out(Practice.new_game(saved, 0, Seat.S), Practice(game.results[0]))
    go(app, "menu", "Rules")
    assert "Your margin counts" in app.words() and "1,001" not in app.words()
    go(app, "The 500 rules")
    assert "reach 500 points" in app.words()


def test_midnight_brings_the_next_day_to_an_open_home_screen(start, tmp_path):
    put_daily(tmp_path, TODAY)
    app = start()
    with on(TODAY + timedelta(1)):
        app.frame()
        assert "Five new hands. 1-day streak" in app.control("daily").spoken


def test_the_ladder_offers_the_next_rival_and_locks_none(start, tmp_path):
    for seed in range(1, 5):
        put_ladder_match(tmp_path, Character.RABBIT, seed)
    app = start()
    assert "Next: Duck. 1 of 12 beaten" in app.control("ladder").spoken
    before = app.settings
    go(app, "ladder", "rival tiger", "Play Tiger")
    assert table_of(app).match.kind == LadderMatch(Character.TIGER)
    enter_until(app, playing)
    assert (app.settings.characters, app.settings.last_rules) == (
        before.characters,
        before.last_rules,
    )
    app = start()
    go(app, "ladder", "rival tiger")
    assert app.control("play").description == "Continue"


@pytest.mark.parametrize(("start_at", "headline"), [(500, "You beat Duck!"), (-500, "not beaten")])
def test_a_ladder_match_ends_with_the_ladders_own_verdict(start, start_at, headline):
    """The player's side is far ahead either way."""
    app, new = start(), LadderMatch(Character.DUCK).new_game()
    rules = replace(new.record.rules, hand_limit=1, lose_at=None)
    app.context.play(replace(new, record=Record(rules, (Total(start_at, 0), Total(-2000, 0)))))
    finish_hand(app)
    app.press("return")
    assert headline in " ".join(app.top.root.reading())
    assert app.top.won == (start_at > 0) == bool(best_wins(app.scanned().summaries()))


def test_a_challenge_there_and_back(start, tmp_path):
    put_game(tmp_path, "sent", seed=4)
    app = start()
    go(app, "History", "sent", "Challenge a friend", "Copy the code")
    code = pygame.scrap.get_text()
    with opened(tmp_path / "friend", speed=Speed.INSTANT) as friend:
        pygame.scrap.put_text(f"{'Long time no see! ' * 90}\n{code.lower()}\nLove, Mum")
        friend.press("v", mod=pygame.KMOD_CTRL)
        go(friend, "Play")
        assert not table_of(friend).match.kind.helps
        finish_hand(friend)
        go(friend, "See the winner")
        assert "Your friend" in friend.words()
        go(friend, "Send your result", "Copy the code")
        reply = pygame.scrap.get_text()
    [theirs], [ours] = read_invitations(reply), read_invitations(code)
    assert replace(theirs, score=ours.score) == ours and not theirs.score.assisted
    app = start()
    go(app, "Play a code")
    app.type(reply)
    lead = (ours.score.us - ours.score.them) - (theirs.score.us - theirs.score.them)
    assert f"Your friend beat you by {-lead}" in app.words()


@pytest.mark.parametrize(
    "size", [(960, 460), (900, 600), (1280, 600), (1366, 700), (1280, 800), (1920, 1000)]
)
def test_the_home_screens_tiles_are_in_sight_on_common_screens(start, tmp_path, size):
    put_daily(tmp_path, TODAY, hands=1)
    put_game(tmp_path, "solo", SOLO, moves=9)
    app = start(size=size)
    app.context.ratings.trend = (1400, 1448)
    app.top.refresh()
    app.top.settle()
    assert not any(scroll.range for scroll in app.top.focus.scrolls)
    assert app.layout_faults() == []


def test_a_pasted_code_that_is_damaged_can_be_mended(start):
    app = start()
    pygame.scrap.put_text("SPADES-0XXKA-69F3W-KAE90-\nYAQQV-VV3RV-TXKR")
    app.press("v", mod=pygame.KMOD_CTRL)
    assert "This code is damaged" in app.words()
    app.press("end")
    app.type("7")
    assert "Won 538" in app.words()


def test_a_damaged_code_is_refused_aloud_but_not_while_it_is_typed(start):
    app = start(narration=True)
    go(app, "Play a code")
    app.type("SPADES-0XXKA-69F3W-KAE90-YAQQV-VV3RV-TXKR4")
    assert "damaged" not in app.words()
    app.press("return")
    assert "This code is damaged" in app.words()
    assert any("This code is damaged" in line for line in app.shell.speech.lines)
    app.press("backspace")
    app.type("7")
    assert "Won 538 to −30 in 9 hands" in app.words()
