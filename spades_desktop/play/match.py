"""A match without a window: it takes a person's moves, makes the others', and saves each one.

Whoever shows it calls ``advance`` when ready for more, and ``take_steps`` for what has happened.
"""

from dataclasses import dataclass, replace

from spades_desktop.bots.levels import Level, decide, seed_for
from spades_desktop.coach.advice import Advice, advise, analyse
from spades_desktop.engine import Game, Move, Phase, Refusal, Seat, View, replay, view
from spades_desktop.engine.events import Event, seen_by
from spades_desktop.play.analyses import Analyses
from spades_desktop.play.assistance import with_deals_known
from spades_desktop.play.claim import can_claim
from spades_desktop.play.failures import FailedTask, Report, Task
from spades_desktop.play.modes import NORMAL, Mode
from spades_desktop.play.onlooker import Onlooker
from spades_desktop.play.seating import Seating
from spades_desktop.play.status import (
    Asking,
    Automatic,
    Checking,
    Doubting,
    HandOver,
    LessonPause,
    MatchOver,
    Status,
    Thinking,
)
from spades_desktop.play.turns import Turns
from spades_desktop.play.undo import UndoHistory
from spades_desktop.play.worker import Ticket, Worker
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.storage import Receipt, SavedGame, Store
from spades_desktop.storage.occasions import is_played_out


@dataclass(frozen=True)
class Step:
    """What the watcher saw happen, and where it led. Show it only once it is ``saved``."""

    events: tuple[Event, ...]
    view: View
    receipt: Receipt | None  # None in a match that is not kept
    claimed: bool = False
    jump: bool = False  # an undo, a redo or a resume: it does not follow from the step before

    @property
    def saved(self) -> bool:
        return self.receipt is None or self.receipt.settled


@dataclass(frozen=True)
class Objection:
    """Why a person's move was not made: the rules refuse it, a lesson corrects it, or both."""

    refusal: Refusal | None
    correction: str


class Match:
    status: Status

    def __init__(
        self,
        saved: SavedGame,
        seating: Seating,
        mode: Mode = NORMAL,
        *,
        store: Store,
        worker: Worker,
        report: Report,
        analyses: Analyses | None = None,
    ) -> None:
        """Deals, or else goes on from the record.

        With ``analyses``, a person's decisions are analysed as they arise, and the Tutor can work.
        """
        self._onlooker = Onlooker(analyses) if analyses and mode.free_play else None
        self.saved, self.seating, self.mode = saved, seating, mode
        self.game = replay(saved.record)
        self._store, self._worker, self._report = store, worker, report
        self._turns = Turns(seating, mode, store, worker)
        self._history = UndoHistory(seating.watcher, self._turns.plays_itself)
        self._steps: list[Step] = []
        self.status = HandOver()
        if self.game.states:
            self._go_to(self.game)
            if self._onlooker:
                self._onlooker.catch_up(self.game, self.watcher)
        else:
            self.next_hand()

    @property
    def watcher(self) -> Seat:
        return self.seating.watcher

    @property
    def view(self) -> View:
        return view(self.game.state, self.watcher)

    @property
    def played_out(self) -> bool:
        return is_played_out(self.game, self.mode.occasion)

    def take_steps(self) -> list[Step]:
        """Those made since the last call."""
        steps, self._steps = self._steps, []
        return steps

    def advance(self) -> None:
        """Make the next move that is not a person's, or take in a hint, if it is ready."""
        match self.status:
            case Automatic(seat, move, claimed):
                self._go_to(*self.game.apply(seat, move), claimed=claimed)
            case Thinking(seat, ticket) as thinking if ticket.done:
                self._go_to(*self.game.apply(seat, self._bots_move(thinking)))
            case Asking(hint=hint) as asking if hint and hint.done:
                self.status = Asking(asking.seat, advice=self._take_hint(asking))
            case Checking(ticket=ticket) as checking if ticket.done:
                self._take_check(checking)

    def attempt(self, move: Move) -> Objection | None:
        """Make the move for the person who is being asked, or say why not."""
        seat = self.status.seat if isinstance(self.status, Asking) else self.watcher
        seen, lesson = view(self.game.state, seat), self.mode.lesson
        objection = Objection(
            seen.why_illegal(move), lesson.correction(seen, move) if lesson else ""
        )
        if objection.refusal or objection.correction:
            return objection
        tutored = self.mode.helps and self._store.settings.tutor
        if tutored and self._onlooker and self._onlooker.would_check(seen, move):
            self._check(seen, move)
        else:
            self._make(seat, move)
        return None

    def insist(self) -> None:
        if isinstance(doubting := self.status, Doubting):
            self._make(doubting.seat, doubting.move)

    def think_again(self) -> None:
        if isinstance(held_up := self.status, Checking | Doubting):
            self._become(Asking(held_up.seat))

    def next_hand(self) -> None:
        if isinstance(self.status, HandOver):
            self._history.forget()
            if self._onlooker:
                self._onlooker.leave_hand()
            self._go_to(*self.game.deal_next(self.saved.seed))

    def carry_on(self) -> None:
        if isinstance(self.status, LessonPause):
            self._become(self._turns.begin(self.game))

    def concede(self) -> None:
        self._keep(replace(self.saved, conceded=True))
        self._become(MatchOver())

    def close(self) -> None:
        """Drops whatever is being thought about."""
        if self._onlooker:
            self._onlooker.leave_hand()
        self._become(MatchOver())

    @property
    def counts_as_unassisted(self) -> bool:
        """If so, the person is to be told before any help is given."""
        return self.mode.kept and not self.saved.assisted

    def mark_deals_known(self) -> SavedGame:
        self._keep(with_deals_known(self.saved))
        return self.saved

    @property
    def can_hint(self) -> bool:
        return self.mode.helps and isinstance(self.status, Asking)

    def ask_for_hint(self) -> None:
        if self.can_hint and isinstance(asking := self.status, Asking) and not asking.hint:
            seen = view(self.game.state, asking.seat)
            if analysis := self._onlooker and self._onlooker.at_hand(seen):
                hint = Ticket.answered(Advice(analysis.best, analysis.reason))
            else:
                hint = self._worker.submit(advise, Level.EXPERT, seen, seed_for(seen))
            self.status = replace(asking, hint=hint)

    @property
    def can_claim(self) -> bool:
        return self.mode.free_play and isinstance(self.status, Asking) and can_claim(self.view)

    def claim(self) -> None:
        if self.can_claim:
            self._become(self._turns.begin(self.game, claimed=True))

    @property
    def can_undo(self) -> bool:
        claimed = isinstance(self.status, Automatic) and self.status.claimed
        over = isinstance(self.status, MatchOver)
        return self.mode.helps and not (claimed or over) and self._history.can_undo(self.game)

    def undo(self) -> None:
        """A move that the Tutor is holding up is only withdrawn."""
        if isinstance(self.status, Checking | Doubting):
            self.think_again()
        elif self.can_undo:
            self.saved = replace(self.saved, undos=self.saved.undos + 1)
            self._go_to(self._history.undo(self.game))

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo and self.game.state.phase is not Phase.OVER

    def redo(self) -> None:
        if self.can_redo:
            self._go_to(self._history.redo(self.game))

    def _make(self, seat: Seat, move: Move) -> None:
        """A person's move."""
        if self._onlooker:
            self._onlooker.see_move(view(self.game.state, seat), move)
        self._history.forget()
        self._go_to(*self.game.apply(seat, move))

    def _check(self, seen: View, move: Move) -> None:
        if not self.saved.tutored:  # even its silence says that the move was sound
            self._keep(replace(self.saved, tutored=True))
        if analysis := self._onlooker and self._onlooker.at_hand(seen, move):
            ticket = Ticket.answered(analysis)
        else:
            ticket = self._worker.submit(analyse, seen, seed_for(seen), move)
        self._become(Checking(seen.seat, move, ticket))
        self.advance()

    def _take_check(self, checking: Checking) -> None:
        seat, move = checking.seat, checking.move
        try:
            analysis = checking.ticket.result
        except JobFailed as error:
            self._report(FailedTask(Task.TUTOR, self.saved, seat, error))
        else:
            if self._onlooker and self._onlooker.doubts(analysis, move):
                self._become(Doubting(seat, move, analysis))
                return
        self._make(seat, move)

    def _go_to(self, game: Game, events: tuple[Event, ...] = (), *, claimed: bool = False) -> None:
        """Saves, and starts on the next move while this one is still being shown."""
        self.game = game
        receipt = self._keep(replace(self.saved, record=game.record))
        seen = seen_by(self.watcher, events)
        self._steps.append(Step(seen, self.view, receipt, claimed, jump=not events))
        self._become(self._turns.lesson_pause(game) or self._turns.begin(game, claimed=claimed))

    def _keep(self, saved: SavedGame) -> Receipt | None:
        self.saved = saved
        return self._store.save_game(saved) if self.mode.kept else None

    def _become(self, status: Status) -> None:
        match self.status:
            case Thinking(ticket=ticket) | Checking(ticket=ticket) | Asking(hint=ticket) if ticket:
                ticket.cancel()
        self.status = status
        if self._onlooker and isinstance(status, Asking):
            self._onlooker.see_turn(view(self.game.state, status.seat))

    def _bots_move(self, thinking: Thinking) -> Move:
        """A bot that fails on a position would do so again, and the game could never go on."""
        try:
            return thinking.ticket.result
        except JobFailed as error:
            self._report(FailedTask(Task.MOVE, self.saved, thinking.seat, error))
            seen = view(self.game.state, thinking.seat)
            return decide(Level.EASY, seen, seed_for(seen))

    def _take_hint(self, asking: Asking) -> Advice | None:
        """Asking again in the same position is not a second hint."""
        assert asking.hint
        try:
            advice = asking.hint.result
        except JobFailed as error:
            self._report(FailedTask(Task.HINT, self.saved, asking.seat, error))
            return asking.advice
        if asking.advice is None:
            self._keep(replace(self.saved, hints=self.saved.hints + 1))
        return advice
