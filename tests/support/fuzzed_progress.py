"""Damages one of the files of a player's progress, and then works out all that depends on it."""

import atexit
import json
import shutil
from contextlib import closing
from datetime import date
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from spades_desktop.bots.characters import Character
from spades_desktop.coach.schedule import Answer, Mark
from spades_desktop.formats.reading import Unreadable
from spades_desktop.play.analyses import Analyses
from spades_desktop.play.kinds import Daily
from spades_desktop.play.reviews import Reviews
from spades_desktop.play.standings import CharacterLines, Standings
from spades_desktop.progress import daily
from spades_desktop.progress.drill_round import Round
from spades_desktop.progress.drills import DrillBook
from spades_desktop.progress.losses import recent_losses
from spades_desktop.progress.rating import Ratings
from spades_desktop.progress.statistics import Statistic, lost_by_hand, statistics
from spades_desktop.storage import Paths, Store
from spades_desktop.storage.daily_lines import StoredLine
from spades_desktop.storage.decisions import StoredHand
from spades_desktop.text.learning import on_what_is_due
from spades_desktop.text.statistics import word_what_to_work_on
from tests.support.drills import error, fussy_places, note_errors
from tests.support.kinds import TODAY, daily_record, put_daily, quick_characters
from tests.support.saved_games import scanned
from tests.support.table import quick_coach
from tests.support.workers import InlineWorker

_ATTEMPT = "1700000000.000"
_GAME = f"daily-{TODAY}"


@cache
def _sound_folder():
    """A daily deal with its lines, its mistakes, answers to them, and so a rating."""
    holder = TemporaryDirectory()
    atexit.register(holder.cleanup)
    put_daily(Path(holder.name), TODAY, started=float(_ATTEMPT))
    with quick_characters(), closing(Store(Paths.under(Path(holder.name)))) as store:
        saved, game = scanned(store).load(_GAME)
        Standings(CharacterLines(store.daily_lines, InlineWorker(), None), saved, game).poll()
        for index in range(len(game.results)):
            places = fussy_places(daily_record(TODAY), index)
            key = note_errors(store, _GAME, index, *map(error, places))
            store.answers.note(Answer(f"{key}/{places[0]}", 0, date(2026, 1, 1), Mark.WRONG))
    return holder


class ProgressFile:
    """The first file that ``pattern`` finds in the games' folder."""

    def __init__(self, pattern):
        self._pattern = pattern

    def samples(self):
        return [json.loads(self._path(Path(_sound_folder().name)).read_bytes())]

    def read(self, path):
        """Raises ``Unreadable`` if the home screen would name it. Even so, all else must work."""
        folder = path.with_name("data")
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(_sound_folder().name, folder)
        damaged = shutil.copy(path, self._path(folder))
        with quick_coach(), quick_characters(), closing(Store(Paths.under(folder))) as store:
            _work_everything_out(store)
            problems = store.problems()
            _add_to_each_file(store, damaged.stem)
        assert store.trouble is None
        if problems:
            assert not problems[0].whole_file or damaged.read_bytes() == path.read_bytes()
            raise Unreadable(str(problems[0].cause))

    def _path(self, folder):
        return min((folder / "games").glob(self._pattern))


def _work_everything_out(store):
    games, worker = scanned(store).summaries(), InlineWorker()
    totals = statistics(games, lost_by_hand(store, games))
    for amount in (measure.of(totals) for measure in Statistic):
        round(amount or 0)  # as a chart does
    losses = recent_losses(store, games)
    assert word_what_to_work_on(losses) and round(sum(losses.points.values())) >= 0
    book = DrillBook(store.history)
    assert on_what_is_due(book.due)
    Round(book.next_round()[:2], store, Analyses(worker), None).take_next()
    ratings = Ratings(Reviews(Analyses(worker), worker, store, None), store.history)
    while not ratings.ready or ratings.waiting:
        ratings.poll()
    assert ratings.now
    daily.final_rank(store, TODAY, games[0])
    for letter in "0123456789abcdef":
        store.seen.read(letter)


def _add_to_each_file(store, name):
    store.answers.note(Answer("another", 0, TODAY, Mark.RIGHT))
    store.decisions.note(name, StoredHand(()))
    store.seen.claim(name, "another")
    lines = CharacterLines(store.daily_lines, InlineWorker(), None)
    assert all(lines.ready(Daily(TODAY), _ATTEMPT, 0, character) for character in Character)
    store.daily_lines.note(TODAY, _ATTEMPT, 9, Character.FOX, StoredLine(0, ""))
