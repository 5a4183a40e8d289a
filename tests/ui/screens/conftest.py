from contextlib import ExitStack

import pytest

from spades_desktop.bots.levels import Level
from spades_desktop.storage import Speed
from tests.support.table import quick_coach
from tests.support.window import opened


@pytest.fixture(autouse=True)
def quick_review():
    with quick_coach():
        yield


@pytest.fixture
def start(tmp_path):
    """Each call closes the app if it is open, and opens it again on the same data folder."""
    with ExitStack() as running:

        def start(**options):
            running.close()
            quick = {"partner": Level.MEDIUM, "speed": Speed.INSTANT}
            app = running.enter_context(opened(tmp_path, **(quick | options)))
            while app.top.animating:
                app.frame()
            return app

        yield start
