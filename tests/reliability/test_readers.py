import cProfile
import pstats

import pytest

from tests.support.fuzzing import READERS, fuzz
from tests.support.games import load_game
from tests.support.long_games import long_game_file


@pytest.mark.parametrize("reader", READERS)
def test_a_damaged_document_gives_a_usable_result_or_a_one_line_refusal(reader):
    cases = READERS[reader].cases // 10
    outcome = fuzz(reader, cases, seed=0)
    assert outcome.accepted >= cases / 20
    assert outcome.refused + outcome.in_part >= cases / 5


def test_a_game_ten_times_as_long_takes_ten_times_the_work_to_load(tmp_path):
    def calls(hands):
        path = long_game_file(tmp_path, hands)
        load_game(path)  # fills the caches
        with cProfile.Profile() as profile:
            assert len(load_game(path).results) == hands
        return pstats.Stats(profile).total_calls

    assert calls(80) <= 10 * calls(8)
