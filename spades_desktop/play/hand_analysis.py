"""A hand on the analysis board: the move on show, and all that is known of the hand so far."""

from collections.abc import Iterator

from spades_desktop.coach.review import Turn, turns
from spades_desktop.coach.verdicts import Verdict
from spades_desktop.engine import Game, Seat, State
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.play.reviews import ReviewProgress, Reviews
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.storage import SavedGame


class HandAnalysis:
    """The board's place in a hand, and the verdicts so far. The hand may be unfinished."""

    def __init__(
        self, reviews: Reviews, saved: SavedGame, game: Game, index: int, seat: Seat, kind: Kind
    ) -> None:
        self._reviews, self._saved = reviews, saved
        self.index, self.seat, self.final = index, seat, game.states[index]
        self.kind = kind
        self.turns = turns(self.kind.game_to_judge(game), index)
        self.verdicts: dict[int, Verdict] = {}  # by place, for any seat
        self.progress = ReviewProgress()
        self.failed = False
        self._own = [turn for turn in self.turns if turn.seen.seat is seat]
        self._job = reviews.of(saved, game, index, seat)
        # One past the last turn is the result.
        self.place = self._own[0].place if self.final.result else self.last_place
        self.poll()
        if self.final.result and (review := self.progress.review) and review.costliest:
            self.place = review.costliest.place

    @property
    def last_place(self) -> int:
        return len(self.turns) if self.final.result else len(self.turns) - 1

    @property
    def lost_before(self) -> float | None:
        """What an earlier version of the coach found the hand to lose, if that was different."""
        return self._job.lost_before

    @property
    def turn(self) -> Turn | None:
        return self.turns[self.place] if self.place < len(self.turns) else None

    @property
    def state(self) -> State:
        return self.turn.state if self.turn else self.final

    @property
    def errors(self) -> list[Verdict]:
        """The player's errors, as far as they are known."""
        known = (self.verdicts.get(turn.place) for turn in self._own)
        return [verdict for verdict in known if verdict and verdict.grade]

    @property
    def win_chances(self) -> dict[int, float]:
        """The chance of winning after each of the player's own moves, by its place."""
        if self.kind.duplicate:  # it is played for a margin
            return {}
        side = self.final.rules.side_of(self.seat)
        chances = {
            turn.place: self.verdicts[turn.place].option.chances.win[side]
            for turn in self._own
            if turn.place in self.verdicts
        }
        result = self.final.result
        if result and result.winner is not None:
            chances[len(self.turns)] = float(result.winner is side)
        return chances

    def go_to(self, place: int) -> None:
        self.place = max(0, min(self.last_place, place))

    def skip_a_trick(self, direction: int) -> None:
        """Goes on or back to the nearest start of a trick, of the bids or of the exchange."""
        starts = [0, *self._starts(), self.last_place][::direction]
        self.go_to(next((at for at in starts if (at - self.place) * direction > 0), self.place))

    def go_to_next_error(self) -> None:
        places = [verdict.place for verdict in self.errors]
        self.go_to(next((place for place in places if place > self.place), places[0]))

    def poll(self) -> bool:
        """Take in what has been analysed, and ask for more. Say whether anything is new."""
        if self.failed or (self.progress.review and len(self.verdicts) == len(self.turns)):
            return False
        analyses, before = self._reviews.analyses, (len(self.verdicts), self.progress)
        wanted = self._wanted()
        analyses.work_on((turn.seen, turn.move) for turn in wanted)
        self.progress = self._job.poll()
        self.failed = self.progress.failed
        try:
            for turn in () if self.failed else wanted:
                if analysis := analyses.ready(turn.seen, turn.move):
                    self.verdicts[turn.place] = Verdict(turn.place, turn.move, analysis)
        except JobFailed as error:
            self.failed = True
            self._reviews.report_failure(self._saved, self.seat, error)
        return self.failed or before != (len(self.verdicts), self.progress)

    def _wanted(self) -> list[Turn]:
        """The turns to analyse: the one on show, the player's own, then the rest from here on."""
        here, later = self.turns[self.place : self.place + 1], self.turns[self.place :]
        in_order = {turn.place: turn for turn in (*here, *self._own, *later, *self.turns)}
        return [turn for place, turn in in_order.items() if place not in self.verdicts]

    def _starts(self) -> Iterator[int]:
        for before, turn in zip(self.turns, self.turns[1:], strict=False):
            if (before.state.phase, before.state.tricks) != (turn.state.phase, turn.state.tricks):
                yield turn.place
