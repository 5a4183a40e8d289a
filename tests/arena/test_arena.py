import random
import sys
from contextlib import ExitStack
from dataclasses import replace

import pytest

from spades_desktop.arena import BotFailure, DuplicateMatch, parse_team, play_pairs, summarise
from spades_desktop.arena.games import MAX_HANDS, PairResult, play_pair
from spades_desktop.arena.players import LevelBot, seat_player
from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import RULES_500, SOLO, Game, Record, view
from tests.support.commands import outside_bot
from tests.support.positions import position


def pair(wins, margin=0, hands=10, times=(0.001,)):
    result = PairResult(hands=hands)
    ours, theirs = result.sides
    ours.wins, theirs.wins, ours.points = wins, 2 - wins, margin
    for seconds in times:
        ours.add_move(seconds)
        theirs.add_move(seconds)
    return result


@pytest.mark.parametrize(
    ("text", "team"),
    [
        ("Hard", ("hard", "hard")),
        ("easy, expert", ("easy", "expert")),
        ("exec:bot --weights 1,2", ("exec:bot --weights 1,2",) * 2),
        ("exec:bot a,b,hard", ("exec:bot a,b", "hard")),
        ("exec:one,exec:two", ("exec:one", "exec:two")),
    ],
)
def test_a_team_is_one_bot_or_two(text, team):
    assert parse_team(text) == team


@pytest.mark.parametrize("text", ["", "exec:", "easy,", "easy,easy,easy", "harder"])
def test_anything_else_is_no_team(text):
    with pytest.raises(ValueError, match=r"is not|one bot or two"):
        parse_team(text)


def test_an_endless_game_stops_and_goes_to_the_leader():
    rules = replace(RULES_500, win_at=100_000)
    [result] = play_pairs(DuplicateMatch(rules, ("medium",) * 2, ("easy",) * 2, 1, 1, 10), jobs=1)
    assert result.hands == 2 * MAX_HANDS
    assert [side.wins for side in result.sides] == [2, 0]


def test_in_solo_a_side_wins_with_its_best_seat_and_scores_the_mean_of_its_two():
    levels, points, wins = (Level.MEDIUM, Level.EASY), [0, 0], [0, 0]
    for swap in (0, 1):
        game = Game(Record(SOLO))
        while game.winner is None:
            game, _ = game.deal_next(seed=5)
            while (seat := game.state.turn) is not None:
                level = levels[seat.team ^ swap]
                game, _ = game.apply(seat, decide(level, view(game.state, seat), 5))
        wins[game.winner.team ^ swap] += 1
        for seat in SOLO.sides:
            points[seat.team ^ swap] += game.totals[seat].score / 2
    sides = play_pair(SOLO, [*map(LevelBot, levels)] * 2, seed=5).sides
    assert ([side.wins for side in sides], [side.points for side in sides]) == (wins, points)


def test_the_intervals_hold_the_truth_95_times_in_100():
    rng = random.Random(1)
    rates = margins = 0
    for _ in range(600):
        lengths = [rng.randint(10, 30) for _ in range(25)]
        summary = summarise(
            [
                pair(rng.choices((0, 1, 2), (1, 4, 5))[0], round(rng.gauss(12 * n, 200)), n)
                for n in lengths
            ]
        )
        rates += summary.win_rate.low <= 0.7 <= summary.win_rate.high
        margins += summary.margin_per_hand.low <= 12 <= summary.margin_per_hand.high
    assert 0.92 <= rates / 600 <= 0.98 and 0.92 <= margins / 600 <= 0.98


def test_a_clean_sweep_is_no_certainty():
    rate = summarise([pair(2)] * 10).win_rate
    assert (rate.value, round(rate.low, 2)) == (1, 0.72)


def test_move_times():
    side = summarise([pair(1, times=[0.001] * 980 + [0.1] * 19 + [1.0])]).ns
    assert side.move_ms_mean == pytest.approx(3.88)
    assert side.move_ms_p99 == pytest.approx(100, rel=0.03)


@pytest.mark.parametrize("original", ["/the/users/own", None])
def test_the_executable_gives_an_outside_bot_the_users_libraries(tmp_path, monkeypatch, original):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/unpacked")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original or "")
    spec = outside_bot(tmp_path, "sys.exit(str(os.environ.get('LD_LIBRARY_PATH')))")
    with ExitStack() as cleanup, pytest.raises(BotFailure, match=f": {original}$"):
        seat_player(spec, 30, cleanup).move(position(None, ""), 0)
