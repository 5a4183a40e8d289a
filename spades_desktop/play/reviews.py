"""The review of a hand and of a game, as they are put together from analyses."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean
from typing import NamedTuple

from spades_desktop.coach.rating import weight_of
from spades_desktop.coach.review import Turn, choices, others_effect
from spades_desktop.coach.topics import topic_of
from spades_desktop.coach.verdicts import HandReview, Verdict
from spades_desktop.engine import Game, Rules, Seat
from spades_desktop.play.analyses import Analyses
from spades_desktop.play.failures import FailedTask, Report, Task
from spades_desktop.play.kinds import kind_of
from spades_desktop.play.worker import Ticket, Worker
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.storage import SavedGame, Store
from spades_desktop.storage.decisions import StoredDecision, StoredHand
from spades_desktop.storage.hand_keys import finished_hand_keys, hand_keys

_REMEMBERED = 12  # hands


class ReviewProgress(NamedTuple):
    share: float = 0
    review: HandReview | None = None
    failed: bool = False


class ReviewJob:
    """The review of one hand. It goes on for as long as it is polled."""

    def __init__(
        self,
        analyses: Analyses,
        turns: list[Turn],
        on_done: Callable[[HandReview], float | None],
        on_failure: Callable[[JobFailed], None],
    ) -> None:
        self._analyses, self._on_done, self._on_failure = analyses, on_done, on_failure
        self._waiting = turns
        self._verdicts: list[Verdict] = []
        self._outcome: ReviewProgress | None = None
        self.lost_before: float | None = None  # by a stored review that this one has replaced

    def poll(self) -> ReviewProgress:
        if self._outcome is None:
            try:
                self._collect()
            except JobFailed as error:
                self._outcome = ReviewProgress(failed=True)
                self._on_failure(error)
        done = len(self._verdicts)
        return self._outcome or ReviewProgress(done / (done + len(self._waiting)))

    def _collect(self) -> None:
        self._analyses.work_on((turn.seen, turn.move) for turn in self._waiting)
        while self._waiting:
            turn = self._waiting[0]
            if not (analysis := self._analyses.ready(turn.seen, turn.move)):
                return
            self._verdicts.append(Verdict(turn.place, turn.move, analysis))
            self._waiting = self._waiting[1:]
        review = HandReview(tuple(self._verdicts))
        self._outcome = ReviewProgress(1, review)
        self.lost_before = self._on_done(review)


@dataclass
class Reviews:
    """Starts the reviews of hands, and remembers the latest so that screens can share them."""

    analyses: Analyses
    worker: Worker
    store: Store
    report: Report
    _jobs: dict[Hashable, ReviewJob] = field(default_factory=dict)

    def of(self, saved: SavedGame, game: Game, index: int, seat: Seat) -> ReviewJob:
        """The review of one hand. In a kept game, the player's decisions are stored after it."""
        name = (saved.id, index, seat, game.record.hands[index])
        if name not in self._jobs:
            turns = choices(kind_of(saved).game_to_judge(game), index, seat)
            keep = partial(self._keep, saved, game, index, seat)
            failed = partial(self.report_failure, saved, seat)
            recent = list(self._jobs.items())[-_REMEMBERED:]
            self._jobs = dict([*recent, (name, ReviewJob(self.analyses, turns, keep, failed))])
        return self._jobs[name]

    def report_failure(self, saved: SavedGame, seat: Seat, error: JobFailed) -> None:
        self.report(FailedTask(Task.REVIEW, saved, seat, error))

    def _keep(
        self, saved: SavedGame, game: Game, index: int, seat: Seat, review: HandReview
    ) -> float | None:
        """Stores the player's review. If it replaces one that differs, returns that one's loss."""
        is_the_player = seat is saved.seating.own_seat and not saved.seating.only_guests
        if not (is_the_player and self.store.games.holds(saved.id)):
            return None
        key = list(hand_keys(game.record))[index]
        known = self.store.decisions.of(key)
        others, weight = known.others if known else None, weight_of(game.record.rules)
        hand = StoredHand(_decisions(review), others, weight)
        if hand != known:
            self.store.decisions.note(key, hand)
        if known and round(known.points_lost) != round(hand.points_lost):
            return known.points_lost
        return None


def margin_of(rules: Rules, points: list[int], seat: Seat) -> int:
    """The points of the seat's side, less those of the average rival. ``points`` is by side."""
    side = rules.side_of(seat)
    return round(points[side] - fmean(points[rival] for rival in rules.rivals_of(side)))


class Split(NamedTuple):
    """The player's margin over the average rival, and the three parts that add up to it."""

    margin: int
    cards: int
    own_play: int
    others_play: int


class GameReview:
    """The player's finished hands, from the store or else analysed in turn while it is polled."""

    def __init__(self, reviews: Reviews, saved: SavedGame, game: Game) -> None:
        self._reviews, self._saved, self._game = reviews, saved, game
        self._seat, self._to_judge = saved.seating.own_seat, kind_of(saved).game_to_judge(game)
        self._keys = finished_hand_keys(game)
        self.hands: dict[int, StoredHand] = {}  # by index, as far as they are known
        self.failed = False
        self._index = 0  # the first hand that is not complete
        self._own: ReviewJob | None = None
        self._others: Ticket[float] | None = None

    @property
    def share(self) -> float:
        return self._index / len(self._keys) if self._keys else 1

    @property
    def split(self) -> Split | None:
        """The margin's three parts, once every hand is analysed. The cards' is what is left."""
        if self._index < len(self._keys):
            return None
        record = self._game.record
        scores = zip(self._game.totals, record.start, strict=True)
        margin = margin_of(
            record.rules, [now.score - then.score for now, then in scores], self._seat
        )
        own = -round(sum(hand.points_lost for hand in self.hands.values()))
        others = round(sum(hand.others or 0 for hand in self.hands.values()))
        return Split(margin, margin - own - others, own, others)

    def poll(self) -> bool:
        """Carries the analysis forward, and says whether there is more to show."""
        if self.failed or self._index == len(self._keys):
            return False
        known = self.hands.get(self._index)
        hand = self._complete(known) if known else self._own_decisions()
        if hand:
            self.hands[self._index] = hand
            if hand.others is not None:
                self._index, self._own, self._others = self._index + 1, None, None
        return self.failed or hand is not None

    def pause(self) -> None:
        """Gives way to other work, until the review is polled again."""
        if self._others:
            self._others.cancel()
        self._others = None

    def _own_decisions(self) -> StoredHand | None:
        if self._own is None:
            if stored := self._reviews.store.decisions.of(self._keys[self._index]):
                return stored
            self._own = self._reviews.of(self._saved, self._game, self._index, self._seat)
        _, review, self.failed = self._own.poll()
        weight = weight_of(self._game.record.rules)
        return StoredHand(_decisions(review), weight=weight) if review else None

    def _complete(self, hand: StoredHand) -> StoredHand | None:
        reviews = self._reviews
        self._others = self._others or reviews.worker.submit(
            others_effect, self._to_judge, self._index, self._seat, reports=True
        )
        if not self._others.done:
            return None
        try:
            hand = StoredHand(hand.decisions, round(self._others.result, 1), hand.weight)
        except JobFailed as error:
            self.failed = True
            reviews.report_failure(self._saved, self._seat, error)
            return None
        if reviews.store.games.holds(self._saved.id):
            reviews.store.decisions.note(self._keys[self._index], hand)
        return hand


def _decisions(review: HandReview) -> tuple[StoredDecision, ...]:
    return tuple(
        StoredDecision(
            verdict.place,
            round(verdict.cost, 1),
            verdict.aim,
            verdict.grade is not None,
            str(verdict.analysis.best),
            topic_of(verdict.reason),
        )
        for verdict in review.verdicts
    )
