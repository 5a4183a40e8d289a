"""A few drills in a row, without a window: it sets each, judges the answer and keeps it."""

from dataclasses import dataclass, replace

from spades_desktop.bots.lineup import Lineup
from spades_desktop.coach.analysis import Analysis
from spades_desktop.coach.puzzles import Puzzle, is_right
from spades_desktop.coach.reasons import Reason
from spades_desktop.coach.review import Turn, choices
from spades_desktop.coach.schedule import Answer, Learning, Mark
from spades_desktop.coach.verdicts import Verdict
from spades_desktop.engine import Game, Move, replay
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.play.analyses import Analyses
from spades_desktop.play.failures import FailedTask, Report, Task
from spades_desktop.play.kinds import kind_of
from spades_desktop.play.stock_drills import StockDrill
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.progress import daily
from spades_desktop.progress.drills import Drill, OwnMistake
from spades_desktop.storage import Receipt, SavedGame, Seating, Store
from spades_desktop.storage.hand_keys import hand_keys


@dataclass(frozen=True)
class MarkedAnswer:
    """The coach's view of one answer."""

    verdict: Verdict
    right: bool
    reason: Reason
    counted: bool  # it was the first answer this time, and so is stored


@dataclass
class PosedDrill:
    """A drill as it is put to the player this time."""

    drill: Drill
    puzzle: Puzzle
    saved: SavedGame  # the position, with the characters round it
    is_swapped: bool
    learning: Learning
    first: MarkedAnswer | None = None
    receipt: Receipt | None = None  # of the first answer


class Round:
    def __init__(
        self, drills: list[Drill], store: Store, analyses: Analyses, report: Report
    ) -> None:
        self._store, self._analyses, self._report = store, analyses, report
        self._waiting = list(filter(None, map(self._pose, drills)))
        self.shown: list[PosedDrill] = []
        self.failed = False  # an analysis has failed
        self._look_ahead()

    @property
    def length(self) -> int:
        return len(self.shown) + len(self._waiting)

    @property
    def marks(self) -> list[MarkedAnswer]:
        """The marks of the first answers so far."""
        return [posed.first for posed in self.shown if posed.first]

    @property
    def has_more(self) -> bool:
        return bool(self._waiting) and not self.failed

    def take_next(self) -> PosedDrill | None:
        """The next drill, once it is ready. A new mistake is first checked again, or dropped."""
        while self.has_more:
            posed = self._waiting[0]
            drill, mistake = posed.drill, posed.puzzle.mistake
            if drill.is_own and drill.is_new:
                if (analysis := self._analysis(posed, mistake)) is None:
                    return None
                if is_right(analysis, mistake):
                    self._keep(self._waiting.pop(0), Mark.DROPPED)
                    continue
            self.shown.append(self._waiting.pop(0))
            self._look_ahead()
            return posed
        return None

    def mark(self, move: Move) -> MarkedAnswer | None:
        """Judges a legal move in the latest position. None until that is done and saved."""
        posed = self.shown[-1]
        mistake = posed.puzzle.mistake
        of_the_mistake, analysis = self._analysis(posed, mistake), self._analysis(posed, move)
        if of_the_mistake is None or analysis is None:
            return None
        right = is_right(analysis, move)
        if right and not is_right(of_the_mistake, mistake):
            reason = of_the_mistake.reason_about(mistake)  # what the drill is about
        else:
            reason = analysis.reason_about(move)
        marked = MarkedAnswer(
            Verdict(0, move, analysis), right, reason, counted=posed.first is None
        )
        if posed.receipt is None:
            self._keep(posed, _mark_for(posed.drill, right=right))
        if posed.receipt and not posed.receipt.settled:
            return None
        posed.first = posed.first or marked
        return marked

    def stop(self) -> None:
        self._waiting = []
        self._analyses.drop_unfinished()

    def _keep(self, posed: PosedDrill, mark: Mark) -> None:
        answer = Answer(posed.drill.id, posed.learning.answers, daily.today(), mark)
        posed.learning = posed.learning.after(answer)
        posed.receipt = self._store.answers.note(answer)

    def _look_ahead(self) -> None:
        """Starts to analyse this drill and the next, so the coach thinks while the player does."""
        for posed in self.shown[-1:] + self._waiting[:1]:
            self._analyses.start(posed.puzzle.seen, posed.puzzle.mistake)

    def _analysis(self, posed: PosedDrill, move: Move) -> Analysis | None:
        seen = posed.puzzle.seen
        if self.failed:
            return None
        try:
            self._analyses.start(seen, move)
            return self._analyses.ready(seen, move)
        except JobFailed as error:
            self.failed = True
            self._report(FailedTask(Task.REVIEW, posed.saved, seen.seat, error))
            return None

    def _pose(self, drill: Drill) -> PosedDrill | None:
        if isinstance(drill.source, StockDrill):
            lineup, puzzle = self._store.settings.characters, drill.source.puzzle
        elif found := self._load(drill.id, drill.source):
            lineup, puzzle = found
        else:
            return None
        shown = puzzle.disguised(drill.learning.answers)
        saved = SavedGame.new(shown.record, Seating.alone(lineup, shown.seen.seat))
        return PosedDrill(drill, shown, saved, shown != puzzle, drill.learning)

    def _load(self, name: str, mistake: OwnMistake) -> tuple[Lineup, Puzzle] | None:
        """A mistake's table and position. None if its game has changed, or lacks the decision."""
        try:
            saved, game = self._store.games.read(mistake.game.id)
        except BAD_RECORD:
            return None
        if mistake.hand_key not in hand_keys(game.record):
            return None
        for turn in choices(game, mistake.hand_index, saved.seating.own_seat):
            if turn.place == mistake.place and turn.seen.hand:
                return saved.seating.lineup, _puzzle(saved, game, mistake.hand_index, turn)
        self._store.answers.note(Answer(name, 0, daily.today(), Mark.DROPPED))
        return None


def _puzzle(saved: SavedGame, game: Game, index: int, turn: Turn) -> Puzzle:
    """The position at a turn. A daily deal's is set as a first hand, as it was judged."""
    if kind_of(saved).duplicate:
        game, index = replay(replace(game.record, hands=game.record.hands[index : index + 1])), 0
    return Puzzle.at(game, index, turn)


def _mark_for(drill: Drill, *, right: bool) -> Mark:
    if not right:
        return Mark.WRONG
    return Mark.KNOWN if drill.is_new and not drill.is_own else Mark.RIGHT
