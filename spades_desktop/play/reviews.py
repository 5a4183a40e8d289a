"""Reviews that are under way or recently done, shared by the hand's sheet and the review."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from spades_desktop.coach.review import review_hand
from spades_desktop.coach.verdicts import HandReview
from spades_desktop.engine import Game, Seat
from spades_desktop.play.failures import FailedTask, Report, Task
from spades_desktop.play.worker import Ticket, Worker
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.storage import SavedGame, Store

_REMEMBERED = 30


class ReviewProgress(NamedTuple):
    share: float = 0
    review: HandReview | None = None
    failed: bool = False


class ReviewJob:
    """The review of one hand, on its way."""

    def __init__(
        self,
        ticket: Ticket[HandReview],
        arrived: Callable[[HandReview], None],
        failed: Callable[[JobFailed], None],
    ) -> None:
        self._ticket, self._arrived, self._failed = ticket, arrived, failed
        self._outcome: ReviewProgress | None = None

    def poll(self) -> ReviewProgress:
        if self._outcome is None and self._ticket.done:
            try:
                review = self._ticket.result
            except JobFailed as error:
                self._outcome = ReviewProgress(failed=True)
                self._failed(error)
            else:
                self._outcome = ReviewProgress(1, review)
                self._arrived(review)
        return self._outcome or ReviewProgress(self._ticket.progress)

    def cancel(self) -> None:
        self._ticket.cancel()


class Reviews:
    def __init__(self, worker: Worker, store: Store, report: Report) -> None:
        self._worker, self._store, self._report = worker, store, report
        self._known: dict[Hashable, ReviewJob] = {}

    def of(self, saved: SavedGame, game: Game, index: int, seat: Seat) -> ReviewJob:
        """Any other review that is unfinished gives way to this one."""
        key = (saved.id, index, seat, game.record.hands[index])
        job = self._known.pop(key, None)
        done = []
        for other_key, other in self._known.items():
            if other.poll().review:
                done.append((other_key, other))
            else:
                other.cancel()
        job = job or self._begin(saved, game, index, seat)
        self._known = dict([*done[-_REMEMBERED:], (key, job)])
        return job

    def _begin(self, saved: SavedGame, game: Game, index: int, seat: Seat) -> ReviewJob:
        def join_the_statistics(review: HandReview) -> None:
            if saved.id in self._store.games:
                self._store.note_points_lost(saved.id, index, review.points_lost)

        def report(error: JobFailed) -> None:
            self._report(FailedTask(Task.REVIEW, saved, seat, error))

        ticket = self._worker.submit(review_hand, game, index, seat, reports=True)
        return ReviewJob(ticket, join_the_statistics, report)
