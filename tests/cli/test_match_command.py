import json

import pytest

from tests.support.commands import outside_bot, spades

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
    timeout = 2 if "sleep" in source else 60  # a slow start must not pass for a hang
    result = spades("match", "--ns", "easy", "--ew", bot, "--jobs", jobs, "--timeout", timeout)
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert line.startswith(f"{bot[:200]}") and complaint in line


def test_a_missing_program_is_named():
    result = spades("match", "--ns", "easy", "--ew", "exec:./no-such-bot", "--jobs", 1)
    assert result.stderr.startswith("exec:./no-such-bot could not be started")


def test_solo_is_played_by_two_seats_a_side():
    call = "--ns", "medium", "--ew", "medium", "--rules", "Solo", "--games", 2, "--json"
    figures = json.loads(spades("match", *call, "--seed", "12345 678").stdout)
    assert (figures["seed"], figures["win_rate"]["value"]) == (12345678, 0.5)
    assert figures["ns"]["contracts"] + figures["ns"]["nils"] == 2 * figures["hands"]
