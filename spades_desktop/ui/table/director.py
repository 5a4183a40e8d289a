"""Keeps a game moving: asks the bots, makes the automatic moves, and feeds the timeline."""

from collections.abc import Iterator
from dataclasses import replace

from spades_desktop.bots.levels import Level, decide
from spades_desktop.coach.advice import Advice, advise
from spades_desktop.engine import Look, Move, Phase, Seat, View, view
from spades_desktop.play.claim import can_claim
from spades_desktop.play.session import Session, Step, is_forced
from spades_desktop.play.sides import PLAYER
from spades_desktop.play.worker import Ticket
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.storage import BlindNilQuestion, Speed
from spades_desktop.storage.settings import FAR_BEHIND
from spades_desktop.text.people import COMPASS
from spades_desktop.text.refusals import word_refusal
from spades_desktop.ui.table.guide import Guide
from spades_desktop.ui.table.timeline import Beat, Picture, Timeline
from spades_desktop.ui.toolkit.shell import Shell

_PACES = {Speed.SLOW: 1.6, Speed.NORMAL: 1.0, Speed.FAST: 0.5, Speed.INSTANT: 0.0}
_CLAIM_PACE = 0.25


class Director:
    def __init__(self, shell: Shell, session: Session, guide: Guide | None) -> None:
        self.shell, self.session, self.guide = shell, session, guide
        self.advice: Advice | None = None
        self._bot: Ticket[Move] | None = None
        self._hint: Ticket[Advice] | None = None
        self._automatic: tuple[Seat, Move] | None = None
        self._claimed = False
        first = session.open()
        empty = replace(Picture.at_rest(session.view), held=(0,) * 4, turn=None)
        self.timeline = Timeline(empty)
        self._follow(first)

    @property
    def view(self) -> View:
        return self.session.view

    @property
    def pace(self) -> float:
        return _PACES[self.shell.speed] * (_CLAIM_PACE if self._claimed else 1)

    @property
    def asking(self) -> bool:
        """Whether the table is at rest, and waits for the player's move."""
        return self.timeline.still and self._automatic is None and self.view.turn is PLAYER

    @property
    def hand_over(self) -> bool:
        return self.timeline.still and self.view.phase is Phase.OVER

    @property
    def hinting(self) -> bool:
        return self._hint is not None

    @property
    def can_undo(self) -> bool:
        return not (self.guide or self._claimed) and self.session.can_undo

    @property
    def can_claim(self) -> bool:
        return self.asking and not self.guide and can_claim(self.view)

    def advance(self, dt: float, *, hurry: bool = False) -> Iterator[Beat]:
        return self.timeline.advance(dt, self.pace, hurry=hurry)

    def move_on(self) -> None:
        """Make the next move that is not the player's to choose, if it is ready."""
        turn = self.view.turn
        if self._automatic:
            self._follow(self.session.move(*self._automatic))
        elif self._bot and self._bot.done and turn is not None:
            self._follow(self.session.move(turn, self._answer(self._bot, turn)))

    def attempt(self, move: Move) -> str | None:
        """Make the player's move, or say why not."""
        refusal = self.view.why_illegal(move)
        objection = self.guide.objection(self.view, move) if self.guide else None
        if refusal:
            return f"{word_refusal(refusal, COMPASS)}. {objection or ''}".strip()
        if objection:
            return objection
        self._follow(self.session.move(PLAYER, move))
        return None

    def next_hand(self) -> None:
        self._claimed = False
        self._follow(self.session.deal())

    def claim(self) -> None:
        if self.can_claim:
            self._claimed = True
            self._follow(None)

    def undo(self) -> None:
        if self.can_undo:
            self._follow(self.session.undo(skip_forced=self.shell.settings.play_forced))

    def redo(self) -> None:
        if self.session.can_redo:
            self._follow(self.session.redo())

    def ask_for_hint(self) -> None:
        if self.asking and not (self.guide or self._hint):
            self._hint = self.shell.thinker.submit(advise, *self.session.question(PLAYER))

    def take_hint(self) -> Advice | None:
        """The hint that was asked for, at the moment when it arrives."""
        if not (self._hint and self._hint.done):
            return None
        hint, self._hint = self._hint, None
        try:
            advice = hint.result
        except JobFailed as failure:
            self.shell.report(failure, "The hint failed.")
            return None
        if self.advice is None:
            self.session.count_hint()
        self.advice = advice
        return advice

    def stop_thinking(self) -> None:
        for ticket in (self._bot, self._hint):
            if ticket:
                ticket.cancel()
        self._bot = self._hint = self.advice = None

    def _answer(self, ticket: Ticket[Move], seat: Seat) -> Move:
        """A bot that fails on a position would do so again, and the game could never go on."""
        try:
            return ticket.result
        except JobFailed as failure:
            name = self.shell.settings.names.of(seat)
            self.shell.report(failure, f"{name}’s bot failed, so the easy one made this move.")
            _, seen, seed = self.session.question(seat)
            return decide(Level.EASY, seen, seed)

    def _follow(self, step: Step | None) -> None:
        """Queue a step, and start on the next move while its cards are still moving."""
        if step:
            self.timeline.add(step)
        self.stop_thinking()
        turn = self.view.turn
        self._automatic = self._obvious_move()
        if self._automatic is None and turn is not None and turn is not PLAYER:
            self._bot = self.shell.thinker.submit(decide, *self.session.question(turn))

    def _obvious_move(self) -> tuple[Seat, Move] | None:
        state = self.session.game.state
        if state.turn is None:
            return None
        if PLAYER in state.face_down and not self._offers_blind_nil():
            return PLAYER, Look()
        seen, bot = view(state, state.turn), state.turn is not PLAYER
        if self.guide:
            scripted = self.guide.scripted(self.view) if bot else None
            return (state.turn, scripted) if scripted else None
        if self._claimed or (is_forced(seen) and (bot or self.shell.settings.play_forced)):
            return state.turn, seen.legal[-1]
        return None

    def _offers_blind_nil(self) -> bool:
        wish = self.shell.settings.blind_nil
        if wish is BlindNilQuestion.WHEN_BEHIND:
            return self.view.points_behind(PLAYER.team) >= FAR_BEHIND
        return wish is BlindNilQuestion.ALWAYS
