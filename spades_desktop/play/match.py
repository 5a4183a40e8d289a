"""A match without a window: it takes a person's moves, makes the others', and saves each one.

Whoever shows it calls ``watch`` once, and ``advance`` whenever it is ready for more.
"""

from dataclasses import dataclass, replace

from spades_desktop.bots.levels import Level, decide, seed_for
from spades_desktop.coach.advice import Advice, advise, analyse
from spades_desktop.engine import Cause, Game, Move, Phase, Refusal, Seat, View, replay, view
from spades_desktop.engine.events import Event
from spades_desktop.play.claim import can_claim
from spades_desktop.play.failures import FailedTask, Task
from spades_desktop.play.kinds import kind_of
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.play.live_coach import LiveCoach
from spades_desktop.play.seen_deals import DealClaims, with_deals_known
from spades_desktop.play.services import Services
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
from spades_desktop.play.watcher import Watcher
from spades_desktop.play.worker import Ticket
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.storage import Receipt, SavedGame


@dataclass(frozen=True)
class Objection:
    """Why a person's move was not made: the rules refuse it, a lesson corrects it, or both."""

    refusal: Refusal | None
    correction: str


class Match:
    status: Status

    def __init__(self, saved: SavedGame, services: Services, kind: Kind | None = None) -> None:
        """Deals, or else goes on from the record. Only a match that is not kept needs ``kind``."""
        self.saved, self.kind = saved, kind or kind_of(saved)
        self.game = replay(saved.record)
        self._store, self._worker, self._report = services.store, services.worker, services.report
        self._lines, self._coach = services.lines, LiveCoach(services.reviews.analyses)
        self._turns = Turns(saved.seating, self.kind, services)
        self._history = UndoHistory(saved.seating.own_seat, self._turns.plays_itself)
        self._watchers: list[Watcher] = []
        self._dealing: tuple[Event, ...] = ()  # the events of the last deal made here
        self._receipt: Receipt | None = None  # of the latest step
        self.status = HandOver()
        if self.game.states:
            self._go_to(self.game)
            if self.kind.reviewed:
                self._coach.catch_up(self.kind.game_to_judge(self.game), saved.seating.own_seat)
        else:
            self.next_hand()

    def watch(self, seat: Seat | None) -> Watcher:
        """A watcher for a seat, or for none. Its first step is the deal, or the position now."""
        watcher, is_fresh = Watcher(seat), not self.game.record.hands[-1].moves
        watcher.see(self.game.state, self._dealing if is_fresh else (), self._receipt)
        self._watchers.append(watcher)
        return watcher

    @property
    def view(self) -> View:
        """What this computer's player may know."""
        return view(self.game.state, self.saved.seating.own_seat)

    @property
    def played_out(self) -> bool:
        return self.kind.is_over(self.game)

    def advance(self) -> None:
        """Make the next move that is not a person's, or take in a hint, if it is ready."""
        match self.status:
            case Automatic(seat, move, claimed):
                self._go_to(*self.game.apply(seat, move), claimed=claimed)
            case Thinking(seat, ticket) as thinking if ticket.done:
                self._go_to(*self.game.apply(seat, self._bots_move(thinking)))
            case Asking(hint=hint) as asking if hint and hint.done:
                self.status = Asking(asking.seat, advice=self._take_hint(asking))
            case Asking(seat, hint) if hint and self._coach.if_ready(view(self.game.state, seat)):
                self._become(Asking(seat))  # the analysis begun with the turn has come in first
                self.ask_for_hint()
            case Checking(ticket=ticket) as checking if ticket.done:
                self._take_check(checking)

    def attempt(self, seat: Seat, move: Move) -> Objection | None:
        """Makes a person's move, or says why not."""
        seen, lesson = view(self.game.state, seat), self.kind.lesson
        refusal = Refusal(Cause.GAME_OVER) if self.saved.conceded else seen.why_illegal(move)
        objection = Objection(refusal, lesson.correction(seen, move) if lesson else "")
        if objection.refusal or objection.correction:
            return objection
        if self.kind.helps and self._store.settings.tutor and self._coach.would_check(seen, move):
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
            self._coach.leave_hand()
            game, self._dealing = self.game.deal_next(self.kind.game_number(self.saved))
            self._go_to(game, self._dealing)

    def carry_on(self) -> None:
        if isinstance(self.status, LessonPause):
            self._become(self._turns.begin(self.game))

    def concede(self) -> None:
        self._keep(replace(self.saved, conceded=True))
        self._become(MatchOver())

    def close(self) -> None:
        """Drops whatever is being thought about."""
        self._coach.leave_hand()
        self._become(MatchOver())

    def mark_deals_known(self) -> SavedGame:
        self._keep(with_deals_known(self.saved, self.game))
        return self.saved

    @property
    def can_hint(self) -> bool:
        return self.kind.helps and isinstance(self.status, Asking)

    def ask_for_hint(self) -> None:
        if self.can_hint and isinstance(asking := self.status, Asking) and not asking.hint:
            seen = view(self.game.state, asking.seat)
            if analysis := self._coach.if_ready(seen):
                hint = Ticket.answered(Advice.of(analysis))
            else:
                hint = self._worker.submit(advise, Level.EXPERT, seen, seed_for(seen))
            self.status = replace(asking, hint=hint)

    @property
    def can_claim(self) -> bool:
        asked = self.status.seat if isinstance(self.status, Asking) else None
        return self.kind.shortcuts and asked is not None and can_claim(view(self.game.state, asked))

    def claim(self) -> None:
        if self.can_claim:
            self._become(self._turns.begin(self.game, claimed=True))

    @property
    def can_undo(self) -> bool:
        claimed = isinstance(self.status, Automatic) and self.status.claimed
        over = isinstance(self.status, MatchOver)
        return self.kind.helps and not (claimed or over) and self._history.can_undo(self.game)

    def undo(self) -> None:
        """Goes back to the last decision, or only withdraws a move that the Tutor is holding up."""
        if isinstance(self.status, Checking | Doubting):
            self.think_again()
        elif self.can_undo:
            self.saved = replace(self._with_help(), undos=self.saved.undos + 1)
            self._go_to(self._history.undo(self.game))

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo and self.game.state.phase is not Phase.OVER

    def redo(self) -> None:
        if self.can_redo:
            self._go_to(self._history.redo(self.game))

    def _make(self, seat: Seat, move: Move) -> None:
        if self._is_coached(seat):
            self._coach.see_move(self.kind.position_to_judge(view(self.game.state, seat)), move)
        self._history.forget()
        self._go_to(*self.game.apply(seat, move), by_a_person=True)

    def _check(self, seen: View, move: Move) -> None:
        if analysis := self._coach.if_ready(seen, move):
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
            if self._coach.doubts(analysis, move):
                self._keep(self._with_help())
                self._become(Doubting(seat, move, analysis))
                return
        self._make(seat, move)

    def _go_to(
        self,
        game: Game,
        events: tuple[Event, ...] = (),
        *,
        claimed: bool = False,
        by_a_person: bool = False,
    ) -> None:
        """Saves, and starts on the next move while this one is still being shown."""
        self.game, self.saved = game, replace(self.saved, record=game.record)
        if self.kind.kept and (not events or events is self._dealing or game.state.turn is None):
            self._note_deals()
        self._receipt = self._keep(self.saved)
        for watcher in self._watchers:
            watcher.see(game.state, events, self._receipt, claimed=claimed, by_a_person=by_a_person)
        self._become(self._turns.lesson_pause(game) or self._turns.begin(game, claimed=claimed))

    def _note_deals(self) -> None:
        """Marks each hand whose deal had been seen, as a hand is dealt, resumed or finished."""
        saved = self.saved
        self._store.seen.look_again()
        if saved.deals_known:
            saved = with_deals_known(saved, self.game)
        repeated = DealClaims.of(saved, self.game).repeated_hands(self._store.seen)
        self.saved = replace(saved, assisted_hands=saved.assisted_hands | repeated)
        if self.kind.duplicate:
            self._lines.prepare(self.saved)

    def _keep(self, saved: SavedGame) -> Receipt | None:
        self.saved = saved
        return self._store.games.save(saved) if self.kind.kept else None

    def _become(self, status: Status) -> None:
        match self.status:
            case Thinking(ticket=ticket) | Checking(ticket=ticket) | Asking(hint=ticket) if ticket:
                ticket.cancel()
        self.status = status
        if isinstance(status, Asking) and self._is_coached(status.seat):
            seen = self.kind.position_to_judge(view(self.game.state, status.seat))
            self._coach.see_turn(seen, with_hints=self.kind.helps)

    def _is_coached(self, seat: Seat) -> bool:
        return self.kind.reviewed and seat is self.saved.seating.own_seat

    def _with_help(self) -> SavedGame:
        """The saved game with the current hand marked as assisted."""
        hands = self.saved.assisted_hands | {self.game.state.hand_number}
        return replace(self.saved, assisted_hands=hands)

    def _bots_move(self, thinking: Thinking) -> Move:
        """The bot's answer. If the bot failed, ``easy`` moves for it, as a retry would fail too."""
        try:
            return thinking.ticket.result
        except JobFailed as error:
            self._report(FailedTask(Task.MOVE, self.saved, thinking.seat, error))
            self.saved = self._with_help()  # the hand was not played against the bot that it names
            seen = view(self.game.state, thinking.seat)
            return decide(Level.EASY, seen, seed_for(seen))

    def _take_hint(self, asking: Asking) -> Advice | None:
        assert asking.hint
        try:
            advice = asking.hint.result
        except JobFailed as error:
            self._report(FailedTask(Task.HINT, self.saved, asking.seat, error))
            return asking.advice
        self._keep(self._with_help())
        return advice
