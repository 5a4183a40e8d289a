"""Kills the program again and again in one data folder, and checks what survives."""

import random
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

from spades_desktop.bots.characters import Character
from spades_desktop.coach.schedule import learning_from
from spades_desktop.engine import Seat, view
from spades_desktop.play.kinds import Challenge, Daily, LadderMatch, kind_of
from spades_desktop.progress.daily import characters_margins
from spades_desktop.progress.statistics import lost_by_hand
from spades_desktop.storage import Paths, Store
from spades_desktop.storage.games import read_game
from tests.support.fuzzed_codes import invitations
from tests.support.saved_games import scanned
from tests.support.witness import progress, witnessed

KINDS = ("game", "daily", "ladder", "challenge", "drills")
_MOST_STEPS = {"daily": 100}  # enough to finish hands, whose lines and reviews are then saved
_USUAL_MOST_STEPS = 8


def kill_repeatedly(folder, seed, kinds=KINDS, stays=0.7):
    """Yields a tally after each kill. Raises ``AssertionError`` at the first loss.

    A run goes on with the last game with the chance ``stays``, or else begins the next kind.
    """
    rng, tally, beginnings = random.Random(seed), Counter(), 0
    (folder / "settings.json").write_text('{"partner": "medium", "lessons_offered": true}')
    unfinished = None  # the game, its progress and its kind, that Continue must return to
    while True:
        started, resumes = time.time(), unfinished and rng.random() < stays
        kind = unfinished[2] if resumes else kinds[beginnings % len(kinds)]
        options, route = ((), None) if resumes else _beginning(kind, beginnings, rng)
        beginnings += not resumes
        with witnessed(folder, *options, slow_disk=rng.random() < 0.5, route=route) as program:
            if resumes and rng.random() < 0.1:
                tally["while starting"] += 1
            elif kind == "drills":
                _answer(program, rng.randint(1, 3))
            else:
                resumed = program.play_until(lambda seen: seen.game)
                if resumes:
                    assert resumed.game == unfinished[0], f"Continue did not open {unfinished[0]}"
                    assert resumed.progress >= unfinished[1], f"{resumed} is before {unfinished}"
                    tally["resumed"] += 1
                _play(program, rng.randrange(_MOST_STEPS.get(kind, _USUAL_MOST_STEPS)))
            time.sleep(rng.uniform(0, 0.05))
            assert not program.kill(), "a worker was left behind"
        assert not (folder / "logs").exists(), "an error was logged"
        tally.update(["kills", f"in {kind}"])
        tally["with a worker"] += bool(program.latest and program.latest.worker)
        drafts = folder.glob("games/**/.*")  # a save's temporary files
        tally["in mid-save"] += any(draft.stat().st_mtime >= started for draft in drafts)
        for game_id, shown in program.furthest.items():
            saved, game = read_game(folder / "games" / f"{game_id}.json")
            assert progress(view(game.state, Seat.S)) >= shown, f"{game_id} lost {shown}"
            over = kind_of(saved).is_over(game)
            unfinished = None if over else (game_id, shown, kind)
            tally["games finished"] += over
        _check_progress(folder, program.marks)
        tally["drills marked"] += len(program.marks)
        yield tally


def _beginning(kind, beginnings, rng):
    """The program's options, and the route to take."""
    if kind == "game":
        rules = rng.choice(("250", "500", "koz-maca", "call-break"))
        return ("--rules", rules, "--seed", rng.randrange(10**6)), None
    invitation = replace(rng.choice(invitations()), number=rng.randrange(10**6))
    routes = {
        "daily": ("CALENDAR", date.today() - timedelta(beginnings)),
        "ladder": ("play", LadderMatch(rng.choice(list(Character))).new_game()),
        "challenge": ("play", Challenge.new_game(invitation)),
        "drills": ("DRILL_ROUND", None),
    }
    return (), routes[kind]


def _play(program, steps):
    """Or until the table is left, as after a daily deal Enter begins no other game."""
    for _ in range(steps):
        before = dict(program.furthest)
        program.play_until(lambda seen, before=before: program.furthest != before or not seen.game)


def _answer(program, drills):
    program.play_until(lambda _: len(program.marks) >= drills)


def _check_progress(folder, marks):
    """Reads every file, with a cache of its own, so that the next run finds what the kill left."""
    paths = replace(Paths.under(folder), cache=folder / "checked")
    with closing(Store(paths)) as store:
        learning = learning_from(store.answers.all())
        assert all(learning[drill].answers >= answers for drill, answers in marks)
        games = scanned(store).summaries()
        lost_by_hand(store, games)
        dailies = [game for game in games if isinstance(game.kind, Daily)]
        assert len(dailies) == len({game.kind for game in dailies}), "a day has a second attempt"
        assert not any(game.assisted for game in dailies), "a first attempt no longer counts"
        for game in dailies:
            characters_margins(store, game.kind.day, game)
        assert store.history.problems() == []
