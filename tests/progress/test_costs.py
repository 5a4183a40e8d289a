"""What the player's decisions cost, in each hand that was analysed."""

import shutil
from contextlib import closing

from spades_desktop.engine import Rules
from spades_desktop.progress.statistics import lost_by_hand
from spades_desktop.storage import Paths, Store
from tests.support.drills import error, note_errors
from tests.support.saved_games import put_game, scanned


def costs(store):
    found = lost_by_hand(store, scanned(store).summaries())
    return {game: hands for game, hands in found.items() if hands}


def test_costs_move_with_the_games_under_any_name(reopen, tmp_path, tmp_path_factory):
    content = put_game(tmp_path, "a", Rules(hand_limit=2)).read_bytes()
    store = reopen()
    note_errors(store, "a", 1, error(4, 12.5), error(8, 3, clear=False))
    store.close()
    elsewhere = Paths.under(tmp_path_factory.mktemp("another computer"))
    shutil.copytree(store.paths.games, elsewhere.games)
    assert (elsewhere.games / "a.json").rename(elsewhere.games / "b.json").read_bytes() == content
    with closing(Store(elsewhere)) as moved:
        assert costs(moved) == {"b": {1: 15.5}}


def test_a_syncs_copy_is_read_and_a_damaged_file_is_named_and_left_alone(reopen, tmp_path):
    put_game(tmp_path, "a")
    key = note_errors(reopen(), "a", 0, error(4, 1))
    store, path = reopen(), tmp_path / f"games/reviews/decisions/{key[:2]}.json"
    path.rename(path.with_stem(f"{path.stem} (conflicted copy)"))
    path.write_bytes(b"{")
    assert costs(store) == {"a": {0: 1}}
    note_errors(store, "a", 0, error(4, 3))
    store = reopen()
    assert costs(store) == {"a": {0: 3}}
    assert [problem.file for problem in store.problems()] == [f"reviews/decisions/{path.name}"]
    assert path.read_bytes() == b"{"
