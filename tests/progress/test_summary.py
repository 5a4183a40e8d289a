"""Summaries, under any rules."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades_desktop.engine import SOLO, Record, Seat, replay
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import USUAL_SEAT
from spades_desktop.storage.games import encode_game, read_game
from tests.support.games import any_rules, random_games, solo_totals
from tests.support.saved_games import saved_game


def summary_of(game, **fields):
    return Summary.of(saved_game("a", record=game.record, **fields), game)


@pytest.mark.parametrize(
    ("scores", "them", "place"),
    [((10, 20, 50, 30), 30, 1), ((90, 50, 50, 30), 90, 2), ((60, 70, 50, 80), 80, 4)],
)
def test_solo_sets_the_player_against_the_best_rival(scores, them, place):
    summary = summary_of(replay(Record(SOLO, solo_totals(*scores))))
    assert (summary.us, summary.them, summary.place, summary.won) == (50, them, place, None)


def test_conceding_takes_the_last_place():
    summary = summary_of(replay(Record(SOLO, solo_totals(0, 0, 50, 0))), conceded=True)
    assert (summary.place, summary.won) == (4, False)


@pytest.mark.parametrize("winner", Seat)
def test_in_solo_only_the_players_own_win_is_a_win(winner):
    start = solo_totals(*(2000 if seat is winner else 0 for seat in Seat))
    *_, game = random_games(replace(SOLO, win_at=9000, hand_limit=1), 1, start=start)
    summary = summary_of(game)
    assert summary.won == (summary.place == 1) == (winner is USUAL_SEAT)
    assert summary.tally.contracts + summary.tally.nils == 1


@settings(max_examples=40)
@given(rules=any_rules, seed=st.integers(0, 999))
def test_any_game_keeps_its_score(tmp_path_factory, rules, seed):
    path = tmp_path_factory.getbasetemp() / "any.json"
    rules = replace(rules, win_at=min(rules.win_at or 100, 100))
    for game in random_games(rules, seed, hands=3):
        if game.state.result:
            path.write_bytes(encode_game(saved_game("a", record=game.record)))
    saved, back = read_game(path)
    summary, side = Summary.of(saved, back), rules.side_of(USUAL_SEAT)
    assert (back, summary.us) == (game, game.totals[side].score)
    assert summary.tally.bags == sum(result.sheets[side].bags for result in game.results)
