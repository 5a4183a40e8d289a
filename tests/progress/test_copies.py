"""A game counts once, and a set of deals gives at most one unassisted result."""

import json
import random
import shutil
from dataclasses import replace

import pytest

from spades_desktop.engine import JOKERS_AND_DEUCES, Rules, view
from spades_desktop.engine import replay as replayed
from spades_desktop.formats.record import record_to_json
from spades_desktop.progress.history import History
from spades_desktop.storage import Paths
from tests.support.saved_games import bots_record, edit_json, ids, put_game, scanned

TWO_HANDS = Rules(hand_limit=2)
START = 1.7e9


@pytest.fixture
def put(tmp_path):
    """Writes a file of one and the same game, unless told otherwise."""

    def put(name, moves=None, rules=TWO_HANDS, **fields):
        fields = {"started": START, "updated": START + 100} | fields
        return put_game(tmp_path, name, rules, moves=moves, **fields)

    return put


@pytest.fixture
def put_bare(tmp_path):
    def put_bare(name, moves=None):
        path = Paths.under(tmp_path).games / f"{name}.json"
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(record_to_json(bots_record(TWO_HANDS, moves=moves))))

    return put_bare


def another_way(after, moves=None):
    """The game's first moves, and then random ones."""
    game, rng, made = replayed(bots_record(TWO_HANDS, moves=after)), random.Random(1), 0
    while game.winner is None and made != moves:
        if game.state.turn is None:
            game, _ = game.deal_next(1)
        seat = game.state.turn
        game, _ = game.apply(seat, rng.choice(view(game.state, seat).legal))
        made += 1
    return game.record


def assisted(store):
    return {game.id: game.assisted for game in scanned(store).summaries()}


def test_one_game_under_three_names_counts_once(reopen, put):
    for name in ("a (conflicted copy)", "a", "a-LAPTOP"):
        put(name)
    assert assisted(reopen()) == {"a": False}


@pytest.mark.parametrize("moves", [1, 9, 30, len(bots_record().hands[0].moves), 70, 100])
@pytest.mark.parametrize("conceded", [False, True])
def test_a_stale_copy_is_not_listed_even_with_a_later_date(reopen, put, moves, conceded):
    put("stale", moves, updated=START + 999, conceded=conceded)
    put("the furthest")
    assert assisted(reopen()) == {"the furthest": False}
    first_frame = History(reopen())
    first_frame.rescan()
    assert first_frame.unfinished() == []


def test_a_game_is_further_for_being_conceded(reopen, put):
    put("a", 30)
    put("given up", 30, conceded=True)
    assert ids(scanned(reopen()).summaries()) == ["given up"]


@pytest.mark.parametrize("since", [0, 12])
def test_a_copy_from_before_an_undo_is_stale(reopen, put, since):
    put("a", 90)
    put("undone", record=another_way(70, since), undos=1, assisted_hands=frozenset({2}))
    assert assisted(reopen()) == {"undone": True}


def test_help_in_a_stale_copy_counts(reopen, put):
    put("stale", 30, assisted_hands=frozenset({1}))
    put("a")
    assert assisted(reopen()) == {"a": True}


def test_copies_that_went_different_ways_are_kept_and_the_first_to_end_is_unassisted(reopen, put):
    put("ancestor", 20)
    put("first", updated=START + 100)
    put("second", record=another_way(30), updated=START + 200)
    put("open", record=another_way(70, 12), updated=START + 50)
    assert assisted(reopen()) == {"first": False, "second": True, "open": True}


def test_neither_of_two_unfinished_branches_is_assisted_yet(reopen, put):
    put("a", 50)
    put("b", record=another_way(20, 12))
    assert assisted(reopen()) == {"a": False, "b": False}


def test_deleting_a_game_deletes_its_copies_and_no_other_branch(reopen, put, tmp_path):
    put("a")
    put("a copy")
    put("stale", 70)
    branch = put("branch", record=another_way(30), updated=START + 200)
    store = reopen()
    scanned(store).delete("a")
    assert ids(store.history.summaries()) == ["branch"]
    store.close()
    shutil.rmtree(tmp_path / "cache")
    assert assisted(reopen()) == {"branch": True}
    assert list(branch.parent.glob("*.json")) == [branch]
    assert reopen().games.read("branch")[0].updated == START + 200


def test_a_copy_not_yet_read_goes_too_but_a_backup_can_be_put_back(reopen, put):
    put("a")
    store = reopen()
    scanned(store)
    unread = put("a copy")
    store.history.delete("a")
    assert assisted(store) == {}
    put("backup")
    assert assisted(store) == assisted(reopen()) == {"backup": False}
    assert not unread.exists()


def test_a_game_begun_here_is_never_hidden_by_a_bare_record(reopen, put, put_bare):
    put_bare("whole")
    put("begun", 3, started=2e9)
    assert ids(scanned(reopen()).unfinished()) == ["begun"]


@pytest.mark.parametrize("earlier", [None, 9])
@pytest.mark.parametrize("later", [None, 3])
@pytest.mark.parametrize("rules", [TWO_HANDS, replace(JOKERS_AND_DEUCES, hand_limit=1)])
def test_a_later_game_with_the_same_number_is_assisted(reopen, put, earlier, later, rules):
    put("earlier", earlier, updated=START + 9000)
    put("later", later, rules, started=START + 500)
    put("other", seed=2, started=START + 500)
    store = reopen()
    assert assisted(store) == {"earlier": False, "later": True, "other": False}
    assert store.history.load("later")[0].assisted_hands


def test_a_bare_record_counts_once_and_is_assisted_if_continued(reopen, put_bare):
    put_bare("a", 30)
    put_bare("a copy", 30)
    store = reopen()
    assert assisted(store) == {"a": True}
    saved, _ = store.games.read("a")
    store.games.save(replace(saved, record=bots_record(TWO_HANDS)))
    assert assisted(store) == assisted(reopen()) == {"a": True}


def test_a_bare_copy_takes_nothing_from_a_game(reopen, put, put_bare):
    put("played here")
    put_bare("whole")
    put_bare("part", 30)
    assert assisted(reopen()) == {"played here": False}


def test_a_bare_record_that_1_1_0_continued_is_assisted(reopen, put):
    def as_it_saved_one(game):
        del game["deals_known"], game["assisted_hands"]
        game["seed"] = 123456789012345

    edit_json(put("a"), as_it_saved_one)
    assert assisted(reopen()) == {"a": True}
