"""Keeps the player's rating up to date, and has the hands that it lacks analysed.

Nothing is kept but a cache: the rating follows from the games and what their decisions cost.
"""

import time
from collections.abc import Collection, Generator, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from spades_desktop.coach.rating import Rating, ratings_after
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.play.reviews import Reviews
from spades_desktop.storage import PERSON_SEAT
from spades_desktop.storage.decisions import StoredHand

MOST_HANDS = 2000  # the latest: older ones would count for nothing, and are not analysed

_SECONDS_A_POLL = 0.004
_TREND_POINTS, _HANDS_A_POINT = 8, 5
_GOING_ON, _WAITING = True, False  # what a step of the work says


class _Hand(NamedTuple):
    key: str
    game_id: str
    position: int  # in its game, from 0
    played: float  # when its game last was


class RatedHand(NamedTuple):
    key: str
    played: float
    rating: Rating  # after it


class Ratings:
    """It works only while it is polled, so never during a hand."""

    def __init__(self, reviews: Reviews) -> None:
        self._reviews, self._store = reviews, reviews.store
        self.ready = False  # until then, all below is empty
        self.history: list[RatedHand] = []  # oldest first
        self.hands = 0  # that count
        self.waiting = 0  # hands that will count once they are analysed
        self._lost: dict[str, float] = {}  # by the hand's key
        self._given_up = False  # an analysis failed, and one report of that is enough
        self._scans: int | None = None  # the store's count, when the work began
        self._steps: Iterator[bool] = iter(())
        self._has_news = False

    @property
    def now(self) -> Rating | None:
        return self.history[-1].rating if self.history else None

    def before(self, keys: Collection[str]) -> Rating | None:
        """As it stood before the hands with these keys, if they are the latest."""
        return next((hand.rating for hand in reversed(self.history) if hand.key not in keys), None)

    def start_again(self) -> None:
        """The games have changed. A scan of their folder is noticed without this."""
        self._scans = None

    def poll(self) -> bool:
        """Work for a moment, and say whether there is more to show."""
        if self._store.games.scanning:
            return False
        if self._scans != self._store.scans:
            self._scans, self._steps = self._store.scans, self._work()
        self._has_news, deadline = False, time.perf_counter() + _SECONDS_A_POLL
        while next(self._steps, _WAITING) and time.perf_counter() < deadline:
            pass
        return self._has_news

    def _work(self) -> Iterator[bool]:
        decisions = self._store.decisions
        for stored in () if self.ready else decisions.files():
            self._learn(stored)
            yield _GOING_ON
        self._learn(decisions.noted)
        self._store.games.catch_up()
        hands = list(islice(self._unassisted_hands(), MOST_HANDS))
        missing = [hand for hand in hands if hand.key not in self._lost]
        while True:
            self._publish(hands, 0 if self._given_up else len(missing))
            if not self.waiting:
                return
            yield _WAITING
            hand = missing.pop(0)
            if found := decisions.of(hand.key) or (yield from self._analysed(hand)):
                self._learn({hand.key: found})

    def _learn(self, stored: Mapping[str, StoredHand]) -> None:
        self._lost.update((key, hand.points_lost) for key, hand in stored.items())

    def _unassisted_hands(self) -> Iterator[_Hand]:
        """The finished ones, latest first. One that two copies of a game share comes once."""
        keys, met = self._store.games.hand_keys(), set()
        for game in self._store.games.summaries():
            for position in () if game.assisted else reversed(range(game.tally.hands)):
                if (key := keys[game.id][position]) not in met:
                    met.add(key)
                    yield _Hand(key, game.id, position, game.updated)

    def _analysed(self, hand: _Hand) -> Generator[bool, None, StoredHand | None]:
        try:
            saved, game = self._store.games.load(hand.game_id)
        except BAD_RECORD:  # the next scan names it
            return None
        if hand.position >= len(game.results):  # the file has been replaced
            return None
        job = self._reviews.of(saved, game, hand.position, PERSON_SEAT)
        while not ((progress := job.poll()).review or progress.failed):
            yield _WAITING
        self._given_up = progress.failed
        return self._store.decisions.of(hand.key)

    def _publish(self, hands: list[_Hand], waiting: int) -> None:
        known = [hand for hand in reversed(hands) if hand.key in self._lost]
        ratings = ratings_after(self._lost[hand.key] for hand in known)
        self.history = [
            RatedHand(hand.key, hand.played, rating)
            for hand, rating in zip(known, ratings, strict=True)
            if rating
        ]
        self.hands, self.waiting = len(known), waiting
        self.ready = self._has_news = True
        recent = self.history[::-_HANDS_A_POINT][:_TREND_POINTS]
        self._store.rating.note(tuple(hand.rating.value for hand in reversed(recent)))
