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
def thinker():
    thinker = Worker()
    yield thinker
    thinker.close()


def answer(ticket):
    eventually(lambda: ticket.done, "an answer", pause=0.01)
    return ticket.result


def test_one_worker_answers_all_and_outlives_a_job_that_raises(thinker):
    worker = answer(thinker.submit(os.getpid))
    with pytest.raises(JobFailed, match="ZeroDivisionError"):
        answer(thinker.submit(operator.truediv, 1, 0))
    assert answer(thinker.submit(os.getpid)) == worker != os.getpid()


def test_a_worker_killed_in_thought_is_replaced_and_the_job_is_done(thinker):
    worker = answer(thinker.submit(os.getpid))
    ticket = thinker.submit(time.sleep, 0.3)
    psutil.Process(worker).kill()
    assert answer(ticket) is None
    assert answer(thinker.submit(os.getpid)) != worker


def test_a_job_that_kills_every_worker_fails_rather_than_hangs(thinker):
    with pytest.raises(JobFailed, match="keeps stopping"):
        answer(thinker.submit(os._exit, 1))


def test_cancelled_jobs_give_way_and_never_answer(thinker):
    under_way = thinker.submit(count_for_ever, reports=True)
    queued = thinker.submit(time.sleep, 600)
    eventually(lambda: under_way.progress == 0.5, "progress")
    queued.cancel()
    under_way.cancel()
    assert answer(thinker.submit(operator.add, 1, 2)) == 3
    assert not (under_way.done or queued.done)


def test_an_idle_background_worker_leaves_and_another_comes_when_needed(monkeypatch):
    monkeypatch.setattr("spades_desktop.play.worker.IDLE_SECONDS", 0.05)
    analyst = Worker(background=True)
    worker = answer(analyst.submit(os.getpid))
    eventually(lambda: not psutil.pid_exists(worker), "the worker to leave")
    assert answer(analyst.submit(os.getpid)) != worker
    analyst.close()


def test_a_busy_worker_does_not_outlive_a_killed_game():
    script = """if True:
        import os, time
        from spades_desktop.play.worker import Worker
        thinker = Worker(background=True)
        ready = thinker.submit(os.getpid)
        thinker.submit(time.sleep, 600)
        while not ready.done: time.sleep(0.01)
        print(flush=True)
        time.sleep(600)"""
    with running([sys.executable, "-c", script], stdout=PIPE) as game:
        game.stdout.readline()
        children = game.children(recursive=True)
        game.kill()
        assert children
        eventually(lambda: not alive(children), "the workers to end", seconds=10)
