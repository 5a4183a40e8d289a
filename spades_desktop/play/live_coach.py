"""The coach during play: it analyses a person's decisions as they arise, and is the Tutor."""

from contextlib import suppress

from spades_desktop.coach.analysis import Analysis
from spades_desktop.coach.review import choices
from spades_desktop.coach.verdicts import is_costly
from spades_desktop.engine import Game, Look, Move, Seat, View
from spades_desktop.play.analyses import Analyses
from spades_desktop.play.worker_process import JobFailed


class LiveCoach:
    def __init__(self, analyses: Analyses) -> None:
        self._analyses = analyses
        self._doubted: set[tuple[View, Move]] = set()

    def catch_up(self, game: Game, seat: Seat) -> None:
        """Starts on the decisions already made in a hand that is resumed."""
        if game.state.turn is not None:
            for turn in choices(game, -1, seat):
                self._analyses.start(turn.seen, turn.move)

    def see_turn(self, seen: View, *, with_hints: bool) -> None:
        """Starts to analyse a turn early. Without hints, only a face-up choice is worth it."""
        if with_hints or (seen.hand is not None and len(seen.legal) > 1):
            self._analyses.start(seen)

    def see_move(self, seen: View, move: Move) -> None:
        if _is_a_decision(seen, move):
            self._analyses.start(seen, move)

    def leave_hand(self) -> None:
        self._doubted.clear()
        self._analyses.drop_unfinished()

    def if_ready(self, seen: View, move: Move | None = None) -> Analysis | None:
        """Returns an analysis only if it is done, as it may be far back in the queue."""
        with suppress(JobFailed):
            return self._analyses.ready(seen, move)
        return None

    def would_check(self, seen: View, move: Move) -> bool:
        """Whether the Tutor would check the move. It asks only once about each."""
        return _is_a_decision(seen, move) and (seen, move) not in self._doubted

    def doubts(self, analysis: Analysis, move: Move) -> bool:
        if costly := is_costly(analysis, move):
            self._doubted.add((analysis.reason.seen, move))
        return costly


def _is_a_decision(seen: View, move: Move) -> bool:
    return move != Look() and len(seen.legal) > 1
