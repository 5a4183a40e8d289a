import os
from datetime import date

import pytest
from hypothesis import HealthCheck, settings

from spades_desktop.storage import Paths, Store
from spades_desktop.text.catalogue import language, switch_to

os.environ.update(OPENBLAS_NUM_THREADS="1", LANG="C.UTF-8", LANGUAGE="")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that lacks a tool")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    lacks_a_tool = report.skipped and "Skipped: needs" in str(report.longrepr)
    if lacks_a_tool and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", str(report.longrepr)
    return report


@pytest.fixture(autouse=True)
def in_english():
    yield
    switch_to(language("en"))


@pytest.fixture
def reopen(tmp_path):
    """Each call closes the last store, and opens the same folder as a new run of the app would."""
    stores = []

    def reopen():
        if stores:
            stores[-1].close()
        stores.append(Store(Paths.under(tmp_path)))
        return stores[-1]

    yield reopen
    for store in stores[-1:]:
        store.close()


@pytest.fixture(autouse=True)
def one_day(monkeypatch):
    """The game's date stands still during a test, even one that runs across midnight."""
    day = date.today()
    monkeypatch.setattr("spades_desktop.progress.daily.today", lambda: day)
