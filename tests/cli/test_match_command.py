import json
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.support.commands import SPADES, outside_bot, spades

CAUTIOUS = """
for line in sys.stdin:
    legal = json.loads(line)["legal"]
    print(next((move for move in ("look", "bid 3") if move in legal), legal[-1]), flush=True)
"""


@pytest.fixture
def two_hands(tmp_path):
    rules = tmp_path / "rules.json"
    rules.write_text('{"hand_limit": 2}')
    return rules


def without_times(output):
    figures = json.loads(output)
    for side in ("ns", "ew"):
        assert figures[side].pop("move_ms_mean") > 0 and figures[side].pop("move_ms_p99") > 0
    return figures


def test_the_figures_depend_on_the_seed_and_not_on_the_processes(tmp_path, two_hands):
    mixed = f"medium,{outside_bot(tmp_path, CAUTIOUS)}"
    call = "match", "--ns", mixed, "--ew", "easy", "--rules", two_hands, "--games", 7, "--json"
    alone, shared, other = (
        without_times(spades(*call, "--seed", seed, "--jobs", jobs).stdout)
        for seed, jobs in ((1, 1), (1, 2), (2, 1))
    )
    assert alone == shared
    assert alone["margin_per_hand"] != other["margin_per_hand"]
    assert alone["games"] == alone["ns"]["wins"] + alone["ew"]["wins"] == 8


def test_a_bot_draws_with_itself_as_the_deals_are_duplicated(two_hands):
    result = spades("match", "--ns", "medium", "--ew", "medium", "--rules", two_hands, "--games", 2)
    assert "Win rate        50.0%" in result.stdout and "Points a hand   +0.0" in result.stdout
    assert result.stderr == ""


@pytest.mark.parametrize(
    ("source", "jobs", "complaint"),
    [
        ("sys.exit('no weights found')", 1, "stopped without answering: no weights found"),
        ("input()", 2, "stopped without answering"),
        ("time.sleep(60)", 1, "gave no answer in 2 s"),
        ("input(); print('play AS')", 1, 'answered illegally with "play AS"'),
        ("while True: print('x' * 5000, end='')", 1, "answered illegally"),
    ],
)
def test_a_failing_bot_ends_the_match_with_a_line_that_names_it(tmp_path, source, jobs, complaint):
    bot = outside_bot(tmp_path, source)
    result = spades("match", "--ns", "easy", "--ew", bot, "--jobs", jobs, "--timeout", 2)
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert line.startswith(f"{bot[:200]}") and complaint in line


def test_a_missing_program_is_named():
    result = spades("match", "--ns", "easy", "--ew", "exec:./no-such-bot", "--jobs", 1)
    assert result.stderr.startswith("exec:./no-such-bot could not be started")


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_an_interrupt_leaves_no_traceback_and_no_process(tmp_path, jobs):
    started = tmp_path / "started"
    bot = outside_bot(tmp_path, f"input(); open({str(started)!r}, 'w'); time.sleep(60)")
    command = [*SPADES, "match", "--ns", "easy", "--ew", bot, "--jobs", jobs, "--timeout", "60"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a CI job may ignore it
    ) as match:
        while not started.exists() and match.poll() is None:
            time.sleep(0.05)
        family = psutil.Process(match.pid).children(recursive=True)
        match.send_signal(signal.SIGINT)
        assert (match.communicate(timeout=30)[1], match.returncode) == (b"", 130)
    _, alive = psutil.wait_procs(family, timeout=2)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)
