"""A result reads as it stands: each figure is beside the one that it belongs with."""

import re
from dataclasses import replace

import pytest

from spades_desktop.bots.characters import Character
from spades_desktop.engine import RULES_250, Seat
from spades_desktop.play.kinds import LadderMatch
from spades_desktop.text.results import bid_and_tricks
from spades_desktop.text.wording import figure
from spades_desktop.ui import pages
from tests.support.games import dealt, played
from tests.support.kinds import TODAY, put_daily
from tests.support.saved_games import saved_game
from tests.support.screens import drop
from tests.support.table import table_of


def test_the_winners_score_comes_first_whoever_won(start):
    app, winners = start(), set()
    for seed in range(1, 7):
        app.context.play(saved_game(f"game-{seed}", seed=seed))
        game = (match := table_of(app).match).game
        app.context.open(pages.WINNER, match)
        high, low = sorted((total.score for total in game.totals), reverse=True)
        assert f"{figure(high)}\nto\n{figure(low)}" in app.words()
        winners.add(game.winner)
    assert len(winners) == 2


@pytest.mark.parametrize(("total", "words"), [(7, "added 4, took 6"), (2, "cut 1, took 6")])
def test_a_seats_tricks_stand_beside_its_own_part_of_a_team_total(total, words):
    game = played(dealt(RULES_250, "W"), f"N bid 3, E bid 3, S bid {total}, W bid 6")
    assert bid_and_tricks(replace(game.state, taken=(1, 3, 6, 3)), Seat.S) == words


def test_a_ladder_match_is_introduced_with_its_own_end(start):
    app = start()
    app.context.play(LadderMatch(Character.TORTOISE).new_game())
    assert "after 4 hands" in app.words() and "Reach 500" not in app.words()


def test_a_daily_deal_opened_as_a_file_has_five_hands_and_no_goal(start, tmp_path):
    app = start()
    drop(app, put_daily(tmp_path / "friend", TODAY, hands=1))
    app.click("continue")
    app.click("accept")
    rules = table_of(app).match.view.rules
    assert (rules.win_at, rules.hand_limit) == (None, 5)


def test_a_daily_hand_is_judged_without_the_score_and_shows_no_chance_of_winning(start, tmp_path):
    put_daily(tmp_path, TODAY)
    app = start()
    app.context.open(pages.BOARD, app.history.load(f"daily-{TODAY}")[0], 4, Seat.S)
    while not app.top.hand.progress.review:
        app.frame()
    assert {turn.seen.hand_number for turn in app.top.hand.turns} == {1}
    assert not app.top.hand.win_chances
    assert not re.search("You win|To win|of winning", app.words())
