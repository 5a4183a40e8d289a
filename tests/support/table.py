"""Sits a driver down at the table, and plays there."""

import time
from contextlib import contextmanager
from unittest import mock

from spades_desktop.bots.levels import Level
from spades_desktop.coach.advice import advise
from spades_desktop.engine import RULES_500, Phase, Record
from spades_desktop.storage import USUAL_SEAT, Speed
from spades_desktop.ui.render.places import Place
from spades_desktop.ui.table.screen import TableScreen
from tests.support.analyses import fussy_analysis
from tests.support.saved_games import game_from
from tests.support.window import opened


def _medium_hint(level, seen, seed):
    return advise(Level.MEDIUM, seen, seed)._replace(analysis=fussy_analysis(seen, seed))


@contextmanager
def quick_coach():
    """Hints and reviews without the expert's search, which takes seconds."""
    with (
        mock.patch("spades_desktop.play.analyses.analyse", fussy_analysis),
        mock.patch("spades_desktop.play.match.analyse", fussy_analysis),
        mock.patch("spades_desktop.play.reviews.others_effect", lambda *hand, progress: 5.0),
        mock.patch("spades_desktop.play.match.advise", _medium_hint),
    ):
        yield


@contextmanager
def seated(folder, rules=RULES_500, *, record=None, seed=1, seat=USUAL_SEAT, **options):
    """At a new game, or at ``record``, with medium bots and no animation unless asked."""
    options = {"partner": Level.MEDIUM, "speed": Speed.INSTANT, **options}
    with quick_coach(), opened(folder, **options) as app:
        saved = game_from(record or Record(rules), app.settings, seed, seat)
        app.context.play(saved)
        yield app


def table_of(app):
    return next(each for each in reversed(app.shell.screens) if isinstance(each, TableScreen))


def wait(app, dt=0.5, seconds=20):
    """Let time pass until the player is asked something, or another screen opens."""
    deadline = time.monotonic() + seconds
    while isinstance(app.top, TableScreen) and (app.top.decision is None or app.top.animating):
        assert time.monotonic() < deadline, "the table is stuck"
        app.frame(dt=dt)
        time.sleep(0.0003)  # lets the saver's thread run


def enter_until(app, reached):
    """Answer everything with Enter until ``reached(view)``, or the table is covered."""
    wait(app)
    while isinstance(app.top, TableScreen) and not reached(app.top.match.view):
        app.press("return")
        wait(app)


def playing(seen):
    return seen.phase is Phase.PLAY


def point_on(app, card):
    """A point on the part of the card that is always in sight."""
    scene = app.top.scene
    pose = next(each.target for each in scene.hands[Place.BOTTOM] if each.card == card)
    return round(pose.x - 0.38 * pose.width), round(pose.y)
