"""The rating: which hands count, how it is kept, and where it shows."""

import shutil
import time
from dataclasses import replace
from unittest import mock

import pytest

from spades_desktop.coach.rating import Loss, ratings_after
from spades_desktop.engine import RULES_500
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.storage.hand_keys import hand_keys
from spades_desktop.ui import pages
from spades_desktop.ui.screens.winner import Winner
from tests.support.saved_games import bots_record, put_game
from tests.support.table import enter_until

THREE_HANDS = replace(RULES_500, hand_limit=3)


@pytest.fixture
def two_games(tmp_path):
    put_game(tmp_path, "later", THREE_HANDS, seed=1, updated=1e9 + 86_400)
    put_game(tmp_path, "earlier", THREE_HANDS, seed=2, updated=1e9)


def rated(app):
    """Open the rating, and wait for every hand."""
    app.context.open(pages.RATING)
    app.frame()
    while app.top.animating or app.context.ratings.waiting:
        app.frame()
    return app.context.ratings


def test_a_new_player_is_told_how_to_get_one(start):
    app = start()
    assert rated(app).now is None and "Play 5 hands without hints" in app.words()


def test_games_that_were_never_analysed_join_it_in_the_order_of_play(start, two_games):
    app = start()
    rating = rated(app).now
    keys = [key for seed in (2, 1) for key in hand_keys(bots_record(THREE_HANDS, seed))]
    lost = [app.store.decisions.of(key).points_lost for key in keys]
    losses = list(map(Loss, lost))
    assert rating == list(ratings_after(losses))[-1] != list(ratings_after(losses[::-1]))[-1]
    assert f"{rating.value:,}\ngive or take {rating.uncertainty}" in app.words()


def test_only_the_finished_hands_without_help_count_and_each_once(start, tmp_path, two_games):
    put_game(tmp_path, "hinted", THREE_HANDS, seed=3, assisted_hands=frozenset({2}))
    put_game(tmp_path, "same-deals", THREE_HANDS, seed=1)
    put_game(tmp_path, "in-its-second-hand", THREE_HANDS, seed=4, moves=70)
    shutil.copy(tmp_path / "games/later.json", tmp_path / "games/later (conflict).json")
    assert len(rated(start()).lost) == 3 + 3 + 2 + 1


def test_the_next_start_has_it_before_any_game_is_read(start, two_games):
    value = rated(start()).now.value
    app = start()
    assert app.context.ratings.trend[-1] == value


def test_it_moves_with_the_games_and_needs_no_new_analysis(start, tmp_path, two_games):
    app = start()
    before = rated(app).history
    app.store.close()
    shutil.rmtree(tmp_path / "cache")
    app = start()
    app.program.review_worker.failure = JobFailed("nothing may be analysed")
    assert rated(app).history == before
    assert app.context.ratings.trend[-1] == before[-1].rating.value


def test_a_deleted_game_leaves_it(start, two_games):
    app = start()
    rated(app)
    app.history.delete("later")
    assert len(rated(app).lost) == 3 and app.context.ratings.trend == ()
    assert "Play 2 more hands" in app.words()


def test_it_gives_up_at_the_first_analysis_that_fails(start, two_games):
    app = start()
    app.program.review_worker.failure = JobFailed("broken")
    assert len(rated(app).lost) < 6


@pytest.mark.parametrize("hints", [0, 1])
def test_the_ending_says_what_an_unassisted_game_did_to_it(start, tmp_path, two_games, hints):
    put_game(tmp_path, "dated-tomorrow", seed=6, updated=time.time() + 86_400)
    put_game(tmp_path, "last", seed=5, moves=50, assisted_hands=frozenset({1} & {hints}))
    app = start(narration=True)
    before = rated(app).now
    app.context.play(app.history.load("last")[0])
    while not isinstance(app.top, Winner):
        enter_until(app, lambda seen: False)
        app.frame(dt=1)
        if not isinstance(app.top, Winner):
            app.press("return")
    for _ in range(20):
        app.frame()
    now = app.context.ratings.now
    assert (now == before) == bool(hints)
    assert (f"Rating\n{now.value:,}" in app.words()) != bool(hints)
    said = [line for line in app.shell.speech.lines if line.startswith(f"Rating {now.value:,}")]
    assert len(said) == (0 if hints else 1)
    assert f"Your usual is {before.points_lost:.1f}" in app.words()


@pytest.mark.parametrize(("size", "text_scale"), [((960, 460), 1), ((960, 460), 2)])
def test_it_fits_and_is_read_aloud(start, two_games, size, text_scale):
    app = start(size=size, text_scale=text_scale, narration=True)
    rating = rated(app).now
    heard = " ".join(app.shell.speech.lines)
    assert f"give or take {rating.uncertainty}" in heard and "The levels on this scale" in heard
    assert app.layout_faults() == []


def test_only_the_hands_that_weigh_in_it_are_analysed(start, two_games):
    with mock.patch("spades_desktop.progress.rating.HANDS_THAT_WEIGH", 4):
        keys = [key for seed in (2, 1) for key in hand_keys(bots_record(THREE_HANDS, seed))]
        assert list(rated(start()).lost) == keys[-4:]
