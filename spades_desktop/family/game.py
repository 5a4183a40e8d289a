"""A match at the family table: its pace, what each screen has been shown, and who is ready."""

from collections import deque
from dataclasses import dataclass

from spades_desktop.engine import Look, Move, Phase, Refusal, Seat, Table, View, events
from spades_desktop.engine.events import Event
from spades_desktop.family.stand_ins import StandIns
from spades_desktop.play.match import Match
from spades_desktop.play.moments import Moment, moments_of_a_trick
from spades_desktop.play.reviews import ReviewJob, ReviewProgress, Reviews
from spades_desktop.play.status import Asking
from spades_desktop.play.watcher import Step

# Seconds at normal speed, for which the bots wait after an event.
_PAUSES: dict[type, float] = {
    events.Dealt: 2.0,
    events.BidMade: 0.9,
    events.Passed: 0.9,
    events.Played: 0.65,
    events.TrickWon: 0.9,
    events.HandScored: 0.8,
}
_MOMENT_PAUSE, _SHORTEST_TRICK_PAUSE = 2.0, 0.3


class TooLate(Exception):
    """The decision that a move answers has been made already."""


@dataclass(frozen=True)
class ShownPosition:
    """All that one screen may show."""

    view: View
    events: tuple[Event, ...] = ()
    holds_trick: bool = False  # the trick that was just won still lies on the table
    moment: Moment | None = None

    @property
    def at_the_sheet(self) -> bool:
        return self.view.phase is Phase.OVER and not self.holds_trick


class FamilyGame:
    """Runs a match at its own pace, so that no phone waits while the computer shows a menu."""

    def __init__(self, match: Match, reviews: Reviews, stand_ins: StandIns) -> None:
        self.match, self.stand_ins, self._reviews = match, stand_ins, reviews
        self.results = list(match.game.results)  # of the hands that have been shown to their end
        self.ready: set[Seat] = set()
        self.reviews: dict[Seat, ReviewProgress] = {}  # of the hand on the sheet, once finished
        self._watchers = {seat: match.watch(seat) for seat in (*match.saved.seating.people, None)}
        self._unsaved: dict[Seat | None, deque[Step]] = {seat: deque() for seat in self._watchers}
        self._shown = {
            seat: ShownPosition(watcher.view) for seat, watcher in self._watchers.items()
        }
        self._moment: Moment | None = None
        self._pause = 0.0
        self._jobs: dict[Seat, ReviewJob] = {}

    def position(self, seat: Seat | None) -> ShownPosition:
        """What a person's screen shows now, or with no seat the shared one."""
        shown = self._shown[seat]
        if self._pause > 0 and any(isinstance(each, events.TrickWon) for each in shown.events):
            return ShownPosition(shown.view, shown.events, True, self._moment)
        return shown

    def decision(self, seen: View) -> str:
        """Names a seat's next decision by the game, the hand and the moves that it has made."""
        made = sum(seat is seen.seat for seat, move in seen.moves)
        return f"{self.match.saved.id}/{seen.hand_number}/{made}"

    def attempt(self, seat: Seat, at: str, move: Move) -> Refusal | None:
        """Makes a phone's move, or says which rule it breaks. Raises ``TooLate``."""
        seen = self._watchers[seat].view
        if at != self.decision(seen) or (move == Look() and seen.hand is not None):
            raise TooLate
        if objection := self.match.attempt(seat, move):
            return objection.refusal
        if move != Look() and len(seen.legal) > 1:
            self._reviews.analyses.start(seen, move)  # so that the sheet need not wait for it
        return None

    def mark_ready(self, seat: Seat, at: str) -> None:
        """Marks a seat as ready. Raises ``TooLate`` unless ``at`` names the sheet on show."""
        seen = self._watchers[seat].view
        if at != self.decision(seen) or seen.phase is not Phase.OVER:
            raise TooLate
        self.ready.add(seat)

    @property
    def all_ready(self) -> bool:
        """Whether everyone who is playing their own cards has asked to go on."""
        playing = set(self.match.saved.seating.people) - self.stand_ins.seats
        return bool(self.ready) and self.ready >= playing

    @property
    def has_a_step_to_show(self) -> bool:
        return any(steps and steps[0].saved for steps in self._unsaved.values())

    def next_hand(self) -> None:
        self.ready, self.reviews, self._jobs = set(), {}, {}
        self.match.next_hand()

    def update(self, dt: float, pace: float) -> bool:
        """Lets time pass, with pauses ``pace`` times as long. Says if any screen has changed."""
        pause_ends, self._pause = 0 < self._pause <= dt, max(0.0, self._pause - dt)
        changed = self._show_saved_steps(pace)
        if not (self._pause or self._unsaved[None]):
            self._move_for_a_bot()
        return self._review() or changed or pause_ends

    def _show_saved_steps(self, pace: float) -> bool:
        changed = False
        for seat, watcher in self._watchers.items():
            steps = self._unsaved[seat]
            steps.extend(watcher.take_steps())
            while steps and steps[0].saved:
                step, before, changed = steps.popleft(), self._shown[seat], True
                if seat is None and step.events:
                    self._pause_after(step, before.view, pace)
                    self.results += (
                        e.result for e in step.events if isinstance(e, events.HandScored)
                    )
                self._shown[seat] = ShownPosition(step.view, step.events or before.events)
        return changed

    def _pause_after(self, step: Step, before: Table, pace: float) -> None:
        self._pause = pace * sum(_PAUSES.get(type(event), 0) for event in step.events)
        if any(isinstance(event, events.TrickWon) for event in step.events):
            moments = list(moments_of_a_trick(before, step.view))
            self._moment = max(moments, key=lambda each: abs(each.points), default=None)
            self._pause += pace * _MOMENT_PAUSE * len(moments)
            self._pause = max(self._pause, _SHORTEST_TRICK_PAUSE)

    def _move_for_a_bot(self) -> None:
        status = self.match.status
        if not isinstance(status, Asking):
            self.match.advance()
        elif status.seat in self.stand_ins.seats:
            seen = self._watchers[status.seat].view
            if move := self.stand_ins.move(seen):
                self.match.attempt(status.seat, move)

    def _review(self) -> bool:
        """Works on each person's review while the sheet shows. Says whether one has come."""
        match = self.match
        if not self.position(None).at_the_sheet or match.game.state.result is None:
            return False
        for seat in match.saved.seating.people:
            if seat not in self._jobs:
                index = len(match.game.states) - 1
                self._jobs[seat] = self._reviews.of(match.saved, match.game, index, seat)
            if seat not in self.reviews:
                progress = self._jobs[seat].poll()
                if progress.review or progress.failed:
                    self.reviews[seat] = progress
                    return True
        return False
