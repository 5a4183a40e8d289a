"""Keeps the player's rating up to date, and has the hands that it lacks analysed.

Nothing is kept but a cache: the rating follows from the games and what their decisions cost.
"""

import time
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from spades_desktop.coach.rating import HALF_LIFE, Loss, Rating, ratings_after
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.play.reviews import Reviews
from spades_desktop.progress.history import History
from spades_desktop.progress.summary import Summary
from spades_desktop.storage.cache import read_cache, write_cache

MOST_HANDS = 2000  # how far back the rating's history goes
HANDS_THAT_WEIGH = 5 * HALF_LIFE  # all older ones together are 3% of it, so are not analysed
_SECONDS_A_POLL = 0.004
_TREND_POINTS, _HANDS_A_POINT = 8, 5
_GOING_ON, _WAITING = True, False  # what a step of the work says


class _Hand(NamedTuple):
    game: Summary
    position: int  # in its game, from 0


class RatedHand(NamedTuple):
    played: float  # when, in Unix seconds
    rating: Rating  # after it


class Ratings:
    """The rating and its history. The work is done only in ``poll``, so never during a hand."""

    def __init__(self, reviews: Reviews, history: History) -> None:
        self._reviews, self._games, self._store = reviews, history, reviews.store
        self._cache = self._store.paths.cache / "rating-1.json"
        self.trend = read_cache(self._cache, tuple[int, ...]) or ()  # recent values, oldest first
        self.history: list[RatedHand] = []  # oldest first
        self.waiting = 0  # hands that will count once they are analysed
        self.lost: dict[str, Loss] = {}  # in each hand that counts, by its key, oldest first
        self._given_up = False  # an analysis failed, and one report of that is enough
        self._scans: int | None = None  # the history's count, when the work began
        self._published: int | None = None  # the same, when it last had something to show
        self._steps: Iterator[bool] = iter(())
        self._has_news = False

    @property
    def ready(self) -> bool:
        return self._published is not None

    @property
    def now(self) -> Rating | None:
        return self.history[-1].rating if self.history else None

    @property
    def is_current(self) -> bool:
        """Whether it has taken in the games that the latest scan found."""
        return self._published == self._games.scans

    def without(self, keys: Collection[str]) -> Rating | None:
        """What the rating would be without the hands that have these keys."""
        others = [loss for key, loss in self.lost.items() if key not in keys]
        return [None, *ratings_after(others)][-1]

    def poll(self) -> bool:
        """Works for a moment, and says whether there is more to show."""
        if self._games.scanning:
            return False
        if self._scans != self._games.scans:
            self._scans, self._steps = self._games.scans, self._work()
        self._has_news, deadline = False, time.perf_counter() + _SECONDS_A_POLL
        while next(self._steps, _WAITING) and time.perf_counter() < deadline:
            pass
        return self._has_news

    def _work(self) -> Iterator[bool]:
        decisions, lost = self._store.decisions, {}
        hands = dict(islice(self._rated_hands(), MOST_HANDS))
        for key in hands:
            if stored := decisions.of(key):
                lost[key] = Loss(stored.points_lost, stored.weight)
            yield _GOING_ON
        missing = [key for key in islice(hands, HANDS_THAT_WEIGH) if key not in lost]
        while True:
            self.waiting = 0 if self._given_up else len(missing)
            self._publish({key: lost[key] for key in reversed(hands) if key in lost}, hands)
            if not self.waiting:
                return
            yield _WAITING
            key = missing.pop(0)
            if not decisions.of(key):  # a review may have come to it meanwhile
                yield from self._analyse(hands[key])
            if stored := decisions.of(key):
                lost[key] = Loss(stored.points_lost, stored.weight)

    def _rated_hands(self) -> Iterator[tuple[str, _Hand]]:
        """The finished hands that had no help, latest first, each with its key."""
        for game in self._games.summaries():
            for position in reversed(range(len(game.hand_keys))):
                if game.kind.rated and position + 1 not in game.assisted_hands:
                    yield game.hand_keys[position], _Hand(game, position)

    def _analyse(self, hand: _Hand) -> Iterator[bool]:
        try:
            saved, game = self._games.load(hand.game.id)
        except BAD_RECORD:  # the next scan names it
            return
        if hand.position < len(game.results):  # or else the file has been replaced
            job = self._reviews.of(saved, game, hand.position, saved.seating.own_seat)
            while not ((progress := job.poll()).review or progress.failed):
                yield _WAITING
            self._given_up = progress.failed

    def _publish(self, lost: dict[str, Loss], hands: dict[str, _Hand]) -> None:
        ratings = zip(lost, ratings_after(lost.values()), strict=True)
        self.history = [RatedHand(hands[key].game.updated, r) for key, r in ratings if r]
        self.lost, self._published, self._has_news = lost, self._scans, True
        recent = self.history[::-_HANDS_A_POINT][:_TREND_POINTS]
        trend = tuple(hand.rating.value for hand in reversed(recent))
        if trend != self.trend:
            self.trend = trend
            write_cache(self._cache, trend, self._store.saver)
