"""Random clicks, drags, keys, pastes, undos, resizes, changes of date and restarts."""

import os
import random
import signal
import time
from collections import Counter
from contextlib import closing, contextmanager, nullcontext, suppress
from datetime import timedelta
from unittest import mock

import pygame

from spades_desktop.bots.characters import Character
from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import RULES_250, SHIPPED_RULES, view
from spades_desktop.family import addresses
from spades_desktop.play.challenges import write_invitation
from spades_desktop.play.kinds.daily import DAILY_HANDS, Daily
from spades_desktop.progress.statistics import lost_by_hand
from spades_desktop.storage import Paths, Speed, Store
from spades_desktop.storage.games import read_game
from spades_desktop.text.catalogue import languages
from spades_desktop.ui.render.places import Place, seat_at
from spades_desktop.ui.screens.open_record import OpenScreen
from spades_desktop.ui.table.screen import TableScreen
from tests.support.drills import error, fussy_places, note_errors
from tests.support.family import LOOPBACK
from tests.support.fuzzed_codes import invitations, mistyped
from tests.support.kinds import TODAY, put_daily, put_ladder_match, quick_characters
from tests.support.saved_games import put_game, scanned
from tests.support.table import quick_coach, wait
from tests.support.window import keystroke, opened

_KEYS = {
    "return": 10, "left": 5, "right": 5, "up": 3, "down": 3, "tab": 4, "space": 4, "escape": 2,
    "u": 1, "r": 1, "h": 1, "a": 1, "n": 1, "1": 1, "3": 1, "page down": 1, "backspace": 1,
    **dict.fromkeys(["l", "g", "k", "m", "c", "t", "b", "s", "o", "end", "f1", "f2", "f3"], 0.15),
    "f11": 0.08,
}  # fmt: skip
_TYPED = ["a", "7", "İğ", "Ωж", "<b>", "\u200b", "\0", "\ufe0f", " ", "../", "😀"]
_SHARE_OF_ENTER = {"play": 0.85, "visit": 0.25}
_DOORS = ["daily", "ladder", "to_learn", "to_progress", "more_games", "players", "family"]
_CHECK_EVERY, _RESTART_EVERY = 100, 2500


def rampage(folder, events, seed, *, stand_ins=True):
    """Returns how many events each kind of screen got. Raises at the first fault.

    Without ``stand_ins`` the real bots and reviews run in their workers, which are killed at times.
    """
    rng, seen = random.Random(seed), Counter()
    _fill(folder)
    while seen.total() < events:
        speed = rng.choice([Speed.FAST, Speed.INSTANT, Speed.INSTANT])
        options = {"size": (900, 600), "seed": rng.randrange(10**6), "speed": speed}
        options["language"] = rng.choice(list(languages()))
        thinking = _quick_thinking() if stand_ins else nullcontext()
        with (
            _confined(folder),
            mock.patch.multiple(addresses, home_addresses=lambda: [LOOPBACK], USUAL_PORT=0),
            _clipboard_and_calendar(rng),
            thinking,
            opened(folder, inline=stand_ins, **options) as app,
        ):
            stop = min(events, seen.total() + _RESTART_EVERY)
            while app.program.running and seen.total() < stop:
                _spree(app, rng, seen)
                if not stand_ins and rng.random() < 0.05:
                    _kill_a_worker(app, rng)
                check_picture(app)
    assert not (folder / "logs").exists(), "a bot, a hint or a review failed"
    _check_what_was_kept(folder)
    return seen


def _fill(folder):
    """A player some days in, with mistakes to drill and a daily deal that is nearly over."""
    put_game(folder, "finished", RULES_250)
    put_game(folder, "unfinished", moves=50)
    put_game(folder, "with a duty", SHIPPED_RULES["koz-maca"], moves=30)
    put_game(folder, "damaged").write_bytes(b"{")
    put_ladder_match(folder, Character.RABBIT, seed=2)
    put_daily(folder, TODAY, hands=DAILY_HANDS - 1)
    with closing(Store(Paths.under(folder))) as store:
        record = store.games.read("finished")[0].record
        for index in range(len(record.hands)):
            note_errors(store, "finished", index, *map(error, fussy_places(record, index)))


def _check_what_was_kept(folder):
    with closing(Store(Paths.under(folder))) as store:
        games = scanned(store).summaries()
        store.answers.all()
        lost_by_hand(store, games)
        assert [problem.file for problem in store.history.problems()] == ["damaged.json"]
        dailies = [game for game in games if isinstance(game.kind, Daily)]
        assert len({game.kind for game in dailies}) == len(dailies), "a second attempt"
        for game in dailies:
            assert not game.assisted and game.tally.hands <= DAILY_HANDS, game


@contextmanager
def _clipboard_and_calendar(rng):
    """What is pasted is a challenge, often damaged. The date moves by a day or two at times."""
    today = TODAY

    def pasted():
        invitation = rng.choice(invitations())
        return rng.choice([write_invitation(invitation), mistyped(invitation, rng).decode()])

    def drifting():
        nonlocal today
        if rng.random() < 0.002:
            today = TODAY + timedelta(rng.randint(-2, 2))
        return today

    with (
        mock.patch("pygame.scrap.get_text", pasted),
        mock.patch("spades_desktop.progress.daily.today", drifting),
    ):
        yield


def _spree(app, rng, seen):
    """Blind chance would neither finish a game nor leave one, so each spree has a leaning."""
    leaning = rng.choice(["play", "wander", "browse", "visit"])
    if leaning in ("browse", "visit"):
        app.shell.go_home()
    if leaning == "visit":
        app.click(rng.choice(_DOORS))
    end = seen.total() + _CHECK_EVERY
    while seen.total() < end and app.program.running:
        at_table = isinstance(app.top, TableScreen)
        if leaning == "browse" and at_table and rng.random() < 0.3:
            app.shell.go_home()
        if rng.random() < _SHARE_OF_ENTER.get(leaning, 0):
            batch = [keystroke("return")]
        else:
            batch = [event for _ in range(rng.randint(1, 3)) for event in _gesture(app, rng)]
        seen[type(app.top).__name__] += len(batch)
        app.frame(*batch, dt=rng.choice([0.016, 0.1, 0.6, 0.6]))
        if leaning == "play" and rng.random() < 0.6:
            with mock.patch.object(app.shell, "_paint"):  # it would be most of the cost
                _let_the_bots_play(app)


def _let_the_bots_play(app):
    for _ in range(200):
        if not isinstance(app.top, TableScreen) or app.top.decision:
            return
        app.frame(dt=1)
        time.sleep(0.0005)  # lets the saver's thread run


def _kill_a_worker(app, rng):
    if pid := rng.choice([app.program.move_worker, app.program.review_worker]).pid:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)


def _confined(folder):
    """A file browser that stays in ``folder``."""
    enter = OpenScreen._enter

    def enter_within(screen, path):
        enter(screen, path if path.is_relative_to(folder) else folder)

    return mock.patch.object(OpenScreen, "_enter", enter_within)


@contextmanager
def _quick_thinking():
    def quickly(character, seen, seed):
        return decide(Level.EASY if character.level is Level.EASY else Level.MEDIUM, seen, seed)

    with (
        quick_coach(),
        quick_characters(),
        mock.patch("spades_desktop.play.turns.decide_as", quickly),
    ):
        yield


def check_picture(app):
    """Once still, the table shows the saved record, and the window holds no stale pixel."""
    app.frame(dt=0)  # the last frames may have gone unpainted
    wait(app)
    assert app.layout_faults() == []
    if isinstance(app.top, TableScreen):
        table, saved = app.top, app.top.match.saved
        seen = table.match.view
        if table.match.kind.kept:
            path = app.store.paths.games / f"{saved.id}.json"
            _, game = read_game(path)
            seen = view(game.state, table.watcher.seat)
        assert table.timeline.picture.view == seen
        assert {sprite.card for sprite in table.scene.hands[Place.BOTTOM]} == set(
            seen.hand or [None]
        )
        assert tuple(sprite.card for sprite in table.scene.trick) == seen.trick.cards
        assert all(
            len(hand) == seen.cards_held(seat_at(place, seen.seat))
            for place, hand in table.scene.hands.items()
        )
        drawn = app.pixels()
        app.shell.window.surface.fill("black")
        app.shell.frame([pygame.Event(pygame.WINDOWEXPOSED)], 0)  # and no event of the system's
        same = app.pixels() == drawn  # not in the assertion, which would print them all
        assert same, "the window differs from a fresh drawing"


def _gesture(app, rng):
    luck = rng.random()
    if luck < 0.003:
        app.shell.window.native.size = (rng.randint(960, 1400), rng.randint(460, 1000))
        return [pygame.Event(pygame.WINDOWSIZECHANGED)]
    if luck < 0.004:
        file = rng.choice(sorted(app.store.paths.data.glob("**/*.json")))
        return [pygame.Event(pygame.DROPFILE, file=str(file))]
    if luck < 0.015:
        return [keystroke("v", pygame.KMOD_CTRL)]
    if luck < 0.03:
        return [pygame.Event(pygame.TEXTINPUT, text=rng.choice(_TYPED))]
    if luck < 0.05:
        return [pygame.Event(pygame.MOUSEWHEEL, precise_y=rng.uniform(-4, 4))]
    if luck < 0.55:
        [name] = rng.choices(list(_KEYS), list(_KEYS.values()))
        mod = rng.choice([pygame.KMOD_SHIFT, pygame.KMOD_CTRL, *[0] * 18])
        return [keystroke(name, mod)]
    start = _point(app, rng)
    end = _point(app, rng) if luck < 0.65 else start
    steps = [
        (pygame.MOUSEBUTTONDOWN, start),
        (pygame.MOUSEMOTION, end),
        (pygame.MOUSEBUTTONUP, end),
    ]
    button = rng.choice([1] * 9 + [3])
    kept = steps[:2] if rng.random() < 0.05 else steps if end != start else steps[::2]
    return [pygame.Event(kind, pos=point, button=button) for kind, point in kept]


def _point(app, rng):
    """Mostly on a control, since most of a window is cloth."""
    controls = [control.rect for control in app.top.focus.controls.values() if control.rect]
    area = rng.choice(controls) if controls and rng.random() < 0.75 else app.shell.area
    return rng.randrange(area.left, area.right), rng.randrange(area.top, area.bottom)
