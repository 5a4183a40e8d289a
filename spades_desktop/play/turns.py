"""Who is to move in a match, and how that move is to be had."""

from dataclasses import dataclass

from spades_desktop.bots.characters import decide_as
from spades_desktop.bots.levels import seed_for
from spades_desktop.engine import Game, Look, View, view
from spades_desktop.play.automatic import offers_blind_nil, partner_may_bid_blind, plays_itself
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.play.services import Services
from spades_desktop.play.status import (
    Asking,
    Automatic,
    HandOver,
    LessonPause,
    MatchOver,
    Status,
    Thinking,
)
from spades_desktop.storage import Person, Seating


@dataclass(frozen=True)
class Turns:
    seating: Seating
    kind: Kind
    services: Services

    def lesson_pause(self, game: Game) -> LessonPause | None:
        if (lesson := self.kind.lesson) and game.state.turn is not None:
            done = lesson.moves_done(view(game.state, lesson.learner))
            if done in (0, len(lesson.script)):
                return LessonPause(lesson, concluded=done > 0)
        return None

    def begin(self, game: Game, *, claimed: bool = False) -> Status:
        """The next turn. If it is a bot's, the bot starts to think."""
        state, kind, settings = game.state, self.kind, self.services.store.settings
        if (seat := state.turn) is None:
            return HandOver() if kind.kept and not kind.is_over(game) else MatchOver()
        for unseen in self.seating.people if kind.shortcuts else ():
            seen = view(state, unseen)
            asks = seen.blind_six_is_open or offers_blind_nil(seen, settings)
            if not (asks or seen.why_illegal(Look())):
                return Automatic(unseen, Look())
        seen, occupant = view(state, seat), self.seating.occupants[seat]
        if claimed:
            return Automatic(seat, seen.legal[-1], claimed=True)
        if isinstance(occupant, Person):
            return Automatic(seat, seen.legal[0]) if self.plays_itself(seen) else Asking(seat)
        if kind.lesson and (scripted := kind.lesson.next_move(seen)):
            return Automatic(seat, scripted.move)
        if plays_itself(seen, forced_cards=True):
            return Automatic(seat, seen.legal[0])
        held_back = self._partners_a_person(seen) and not partner_may_bid_blind(seen, settings)
        if held_back and Look() in seen.legal:
            return Automatic(seat, Look())
        position = kind.position_to_judge(seen)
        ticket = self.services.worker.submit(decide_as, occupant, position, seed_for(position))
        return Thinking(seat, ticket)

    def plays_itself(self, seen: View) -> bool:
        forced_cards = self.kind.shortcuts and self.services.store.settings.play_forced
        return plays_itself(seen, forced_cards=forced_cards)

    def _partners_a_person(self, seen: View) -> bool:
        return seen.rules.partner_of(seen.seat) in self.seating.people
