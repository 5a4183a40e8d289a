import operator
import os
import sys
import time
from subprocess import PIPE

import psutil
import pytest

from spades_desktop.play.worker import Worker
from spades_desktop.play.worker_process import JobFailed
from tests.support.desktop import alive, eventually, running
from tests.support.jobs import count_for_ever, spin_until, turns_spun_in, value_in


@pytest.fixture
def jobs():
    jobs = Worker()
    yield jobs
    jobs.close()


@pytest.fixture
def background(jobs):
    background = Worker(background=True, beside=jobs)
    yield background
    background.close()


def answer(ticket):
    eventually(lambda: ticket.done, "an answer", pause=0.01)
    return ticket.result


def test_one_worker_answers_all_and_outlives_a_job_that_raises(jobs):
    worker = answer(jobs.submit(os.getpid))
    with pytest.raises(JobFailed, match="ZeroDivisionError"):
        answer(jobs.submit(operator.truediv, 1, 0))
    assert answer(jobs.submit(os.getpid)) == worker != os.getpid()


def test_a_worker_killed_in_thought_is_replaced_and_the_job_is_done(jobs):
    worker = answer(jobs.submit(os.getpid))
    ticket = jobs.submit(time.sleep, 0.3)
    psutil.Process(worker).kill()
    assert answer(ticket) is None
    assert answer(jobs.submit(os.getpid)) != worker


def test_a_job_that_kills_every_worker_fails_rather_than_hangs(jobs):
    with pytest.raises(JobFailed, match="keeps stopping"):
        answer(jobs.submit(os._exit, 1))


def test_cancelled_jobs_give_way_and_never_answer(jobs):
    under_way = jobs.submit(count_for_ever, reports=True)
    queued = jobs.submit(time.sleep, 600)
    eventually(lambda: under_way.progress == 0.5, "progress")
    queued.cancel()
    under_way.cancel()
    assert answer(jobs.submit(operator.add, 1, 2)) == 3
    assert not (under_way.done or queued.done)


def test_a_background_job_stands_still_for_an_urgent_one_and_then_goes_on(
    jobs, background, tmp_path
):
    spinning = background.submit(spin_until, tmp_path / "stop")
    eventually(lambda: answer(jobs.submit(turns_spun_in, 0))[0], "the background job to start")
    before, meanwhile = answer(jobs.submit(turns_spun_in, 0.1))
    assert meanwhile == 0
    eventually(lambda: answer(jobs.submit(turns_spun_in, 0))[0] > before, "it to go on")
    (tmp_path / "stop").touch()
    assert answer(spinning) > before


def test_an_urgent_job_is_never_handed_a_half_imported_module(jobs, background, tmp_path):
    (tmp_path / "slow_module.py").write_text(
        "import pathlib, time\n"
        "pathlib.Path(__file__).with_name('begun').touch()\n"
        "for _ in range(50): time.sleep(0.01)\n"
        "VALUE = 7\n"
    )
    background.submit(value_in, tmp_path, "slow_module")
    eventually((tmp_path / "begun").exists, "the import to begin", pause=0.01)
    assert answer(jobs.submit(value_in, tmp_path, "slow_module")) == 7


def test_both_jobs_are_done_when_their_shared_process_is_killed(jobs, background, tmp_path):
    worker = answer(jobs.submit(os.getpid))
    assert answer(background.submit(os.getpid)) == worker
    tickets = [each.submit(spin_until, tmp_path / "stop") for each in (background, jobs)]
    psutil.Process(worker).kill()
    (tmp_path / "stop").touch()
    for ticket in tickets:
        answer(ticket)
    assert answer(jobs.submit(os.getpid)) == answer(background.submit(os.getpid)) != worker


def test_a_busy_worker_is_the_only_child_and_does_not_outlive_a_killed_game():
    script = """if True:
        import os, time
        from spades_desktop.play.worker import Worker
        jobs = Worker(background=True)
        ready = jobs.submit(os.getpid)
        jobs.submit(time.sleep, 600)
        while not ready.done: time.sleep(0.01)
        print(ready.result, flush=True)
        time.sleep(600)"""
    with running([sys.executable, "-c", script], stdout=PIPE) as game:
        worker = psutil.Process(int(game.stdout.readline()))
        assert worker.parent().children() == [worker]
        children = game.children(recursive=True)
        game.kill()
        assert children
        eventually(lambda: not alive(children), "the workers to end", seconds=10)
