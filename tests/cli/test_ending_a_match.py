"""However a match ends, it prints no traceback and leaves no process."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.support.commands import SPADES, outside_bot, spades

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")


@pytest.fixture
def bot(tmp_path):
    """It starts a helper and hangs. Each of the two leaves a file named by its process id."""
    (tmp_path / "ids").mkdir()
    source = f"""
import subprocess
if sys.argv[1:] != ["helper"]:
    subprocess.Popen([sys.executable, __file__, "helper"])
open(os.path.join({str(tmp_path / "ids")!r}, str(os.getpid())), "w").close()
time.sleep(60)"""
    return outside_bot(tmp_path, source)


def bot_ids(tmp_path):
    return [int(file.name) for file in (tmp_path / "ids").iterdir()]


def is_running(process_id):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(process_id).status() != psutil.STATUS_ZOMBIE
    return False


def soon(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


@contextmanager
def match_against(bot, jobs):
    """In a process group of its own, as under a shell, even where a CI job ignores signals."""

    def as_under_a_shell():
        os.setpgrp()
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    call = ["match", "--ns", "easy", "--ew", bot, "--jobs", str(jobs), "--timeout", "60"]
    prepare = None if sys.platform == "win32" else as_under_a_shell
    with subprocess.Popen([*SPADES, *call], stderr=subprocess.PIPE, preexec_fn=prepare) as match:
        try:
            yield match
        finally:
            match.kill()


def test_a_bot_that_timed_out_in_several_workers_is_ended(tmp_path, bot):
    result = spades("match", "--ns", bot, "--ew", "easy", "--jobs", 2, "--timeout", 4)
    assert "gave no answer in 4 s" in result.stderr
    assert bot_ids(tmp_path) and soon(lambda: not any(map(is_running, bot_ids(tmp_path))))


def test_a_bot_that_a_script_started_is_ended(tmp_path, bot):
    command = bot.removeprefix("exec:")
    script = tmp_path / ("start.bat" if sys.platform == "win32" else "start.sh")
    script.write_text(f"@{command}\n" if sys.platform == "win32" else f"#!/bin/sh\n{command}\n:\n")
    script.chmod(0o700)
    with match_against(f'exec:"{script}"', jobs=1):
        assert soon(lambda: len(bot_ids(tmp_path)) == 2)
    assert soon(lambda: not any(map(is_running, bot_ids(tmp_path))))


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    "ending",
    [
        "killed",
        *(pytest.param(name, marks=posix_only) for name in ("SIGINT", "SIGHUP", "SIGTERM")),
    ],
)
def test_a_match_that_is_ended_takes_every_process_with_it(tmp_path, bot, ending, jobs):
    with match_against(bot, jobs) as match:
        assert soon(lambda: len(bot_ids(tmp_path)) == 2 * jobs)
        family = [child.pid for child in psutil.Process(match.pid).children(recursive=True)]
        if ending == "killed":
            match.kill()
        else:
            os.killpg(match.pid, getattr(signal, ending))
        assert match.communicate(timeout=30)[1] == b""
    assert ending != "SIGINT" or match.returncode == 130
    assert soon(lambda: not any(map(is_running, [*family, *bot_ids(tmp_path)])))


@posix_only
@pytest.mark.parametrize("children", [1, 2, 3])
def test_ctrl_c_while_the_workers_start(tmp_path, bot, children):
    with match_against(bot, jobs=2) as match:
        assert soon(lambda: len(psutil.Process(match.pid).children()) >= children)
        os.killpg(match.pid, signal.SIGINT)
        assert (match.communicate(timeout=30)[1], match.returncode) == (b"", 130)
    assert soon(lambda: not any(map(is_running, bot_ids(tmp_path))))


@pytest.mark.parametrize("module", ["multiprocessing", "spades_desktop.engine", "tqdm"])
def test_ctrl_c_in_the_middle_of_an_import(module):
    script = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)

class Finaliser:  # in which an exception can only be printed
    def __del__(self):
        signal.raise_signal(signal.SIGINT)

sys.addaudithook(lambda event, what: event == "import" and what[0] == {module!r} and Finaliser())
from spades_desktop.cli import main
sys.exit(main())"""
    call = [sys.executable, "-c", script, "match", "--ns", "easy", "--ew", "easy", "--games", "2"]
    result = subprocess.run(call, capture_output=True, check=False)
    assert (result.returncode, result.stderr) == (130, b"")
