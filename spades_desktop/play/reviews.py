"""Reviews that are under way or recently done, shared by the hand's sheet and the review."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from spades_desktop.coach.review import review_hand
from spades_desktop.coach.verdicts import HandReview
from spades_desktop.engine import Game
from spades_desktop.play.sides import PLAYER
from spades_desktop.play.worker import Ticket, Worker
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.storage import SavedGame, Store

FAILED = "This hand could not be analysed."

_REMEMBERED = 30

Report = Callable[[Exception, str], None]


class Status(NamedTuple):
    progress: float = 0
    review: HandReview | None = None
    failed: bool = False


class ReviewJob:
    """The review of one hand, on its way."""

    def __init__(
        self, ticket: Ticket[HandReview], arrived: Callable[[HandReview], None], report: Report
    ) -> None:
        self._ticket, self._arrived, self._report = ticket, arrived, report
        self._outcome: Status | None = None

    def poll(self) -> Status:
        if self._outcome is None and self._ticket.done:
            try:
                review = self._ticket.result
            except JobFailed as failure:
                self._outcome = Status(failed=True)
                self._report(failure, FAILED)
            else:
                self._outcome = Status(1, review)
                self._arrived(review)
        return self._outcome or Status(self._ticket.progress)

    def cancel(self) -> None:
        self._ticket.cancel()


class Reviews:
    def __init__(self, analyst: Worker, store: Store, report: Report) -> None:
        self._analyst, self._store, self._report = analyst, store, report
        self._known: dict[Hashable, ReviewJob] = {}

    def of(self, saved: SavedGame, game: Game, index: int) -> ReviewJob:
        """Any other analysis that is unfinished gives way to this one."""
        key = (saved.id, index, game.record.hands[index])
        analysis = self._known.pop(key, None)
        done = []
        for other_key, other in self._known.items():
            if other.poll().review:
                done.append((other_key, other))
            else:
                other.cancel()
        analysis = analysis or self._begin(saved, game, index)
        self._known = dict([*done[-_REMEMBERED:], (key, analysis)])
        return analysis

    def _begin(self, saved: SavedGame, game: Game, index: int) -> ReviewJob:
        game_id, kept = saved.id, not saved.practice and saved.id in self._store.games

        def join_the_statistics(review: HandReview) -> None:
            if kept:
                self._store.note_points_lost(game_id, index, review.points_lost)

        ticket = self._analyst.submit(review_hand, game, index, PLAYER, reports=True)
        return ReviewJob(ticket, join_the_statistics, self._report)
