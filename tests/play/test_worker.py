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
from tests.support.jobs import count_for_ever


@pytest.fixture
def jobs():
    jobs = Worker()
    yield jobs
    jobs.close()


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


def test_an_idle_background_worker_leaves_and_another_comes_when_needed(monkeypatch):
    monkeypatch.setattr("spades_desktop.play.worker.IDLE_SECONDS", 0.05)
    background = Worker(background=True)
    worker = answer(background.submit(os.getpid))
    eventually(lambda: not psutil.pid_exists(worker), "the worker to leave")
    assert answer(background.submit(os.getpid)) != worker
    background.close()


def test_a_busy_worker_does_not_outlive_a_killed_game():
    script = """if True:
        import os, time
        from spades_desktop.play.worker import Worker
        jobs = Worker(background=True)
        ready = jobs.submit(os.getpid)
        jobs.submit(time.sleep, 600)
        while not ready.done: time.sleep(0.01)
        print(flush=True)
        time.sleep(600)"""
    with running([sys.executable, "-c", script], stdout=PIPE) as game:
        game.stdout.readline()
        children = game.children(recursive=True)
        game.kill()
        assert children
        eventually(lambda: not alive(children), "the workers to end", seconds=10)
