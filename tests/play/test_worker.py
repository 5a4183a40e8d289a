import importlib
import operator
import os
import sys
import time
from contextlib import closing
from subprocess import PIPE

import psutil
import pytest

from spades_desktop.play.worker import Worker
from spades_desktop.play.worker_process import JobFailed, NumPyUnusable
from tests.support.desktop import alive, eventually, running
from tests.support.jobs import count_for_ever


@pytest.fixture
def jobs():
    jobs = Worker()
    yield jobs
    jobs.close()


@pytest.fixture
def background():
    background = Worker(background=True)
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


def test_a_move_does_not_wait_for_an_analysis(jobs, background):
    analysis = background.submit(count_for_ever, reports=True)
    eventually(lambda: analysis.progress == 0.5, "the analysis to start")
    assert answer(jobs.submit(operator.add, 1, 2)) == 3
    assert not analysis.done


def test_only_the_background_worker_has_a_low_priority(jobs, background):
    def priority(worker):
        return psutil.Process(answer(worker.submit(os.getpid))).nice()

    ours = psutil.Process().nice()
    low = psutil.BELOW_NORMAL_PRIORITY_CLASS if psutil.WINDOWS else min(ours + 10, 19)
    assert (priority(jobs), priority(background)) == (ours, low)


def test_a_busy_worker_does_not_outlive_a_killed_game():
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
        children = game.children(recursive=True)
        game.kill()
        assert worker in children
        eventually(lambda: not alive(children), "the workers to end", seconds=10)


def test_a_failure_says_when_numpy_cannot_load(jobs, tmp_path, monkeypatch):
    (tmp_path / "numpy.py").write_text("raise RuntimeError('this machine lacks X86_V2')")
    with pytest.raises(JobFailed) as other_failure:
        answer(jobs.submit(operator.truediv, 1, 0))
    assert type(other_failure.value) is JobFailed
    monkeypatch.syspath_prepend(tmp_path)
    with closing(Worker()) as on_an_old_computer, pytest.raises(NumPyUnusable, match="X86_V2"):
        answer(on_an_old_computer.submit(importlib.import_module, "numpy"))
