import os
import signal
from itertools import islice

from tests.support.kills import kill_repeatedly
from tests.support.witness import witnessed


def test_no_kill_loses_a_move_that_was_shown_or_leaves_a_worker(tmp_path):
    *_, tally = islice(kill_repeatedly(tmp_path, seed=2, kinds=["game"], stays=1), 12)
    assert tally["resumed"] >= 8
    assert tally["with a worker"] >= 4


def test_no_kill_loses_a_daily_deal_a_match_a_challenge_or_an_answer_to_a_drill(tmp_path):
    kinds = ["ladder", "drills", "challenge", "daily"]
    *_, tally = islice(kill_repeatedly(tmp_path, seed=2, kinds=kinds, stays=0), len(kinds))
    assert all(tally[f"in {kind}"] for kind in kinds) and tally["drills marked"]


def test_a_killed_search_worker_is_replaced_and_the_turn_goes_on(tmp_path):
    (tmp_path / "settings.json").write_text('{"partner": "expert", "opponents": "expert"}')
    with witnessed(tmp_path, "--rules", "500", "--seed", 1) as program:
        for _ in range(2):
            worker = program.play_until(lambda seen: seen.worker and not seen.waiting).worker
            os.kill(worker, signal.SIGKILL)
            assert program.play(6).worker not in (None, worker)
        program.quit()
