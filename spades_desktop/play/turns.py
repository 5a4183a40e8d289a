"""Who is to move in a match, and how that move is to be had."""

from dataclasses import dataclass

from spades_desktop.bots.characters import decide_as
from spades_desktop.bots.levels import seed_for
from spades_desktop.engine import Game, Look, View, view
from spades_desktop.play.automatic import offers_blind_nil, plays_itself
from spades_desktop.play.duplicate import without_the_score
from spades_desktop.play.modes import Mode
from spades_desktop.play.seating import Bot, Person, Script, Seating
from spades_desktop.play.status import (
    Asking,
    Automatic,
    HandOver,
    LessonPause,
    MatchOver,
    Status,
    Thinking,
)
from spades_desktop.play.worker import Worker
from spades_desktop.storage import Store
from spades_desktop.storage.occasions import is_played_out


@dataclass(frozen=True)
class Turns:
    seating: Seating
    mode: Mode
    store: Store
    worker: Worker

    def lesson_pause(self, game: Game) -> LessonPause | None:
        if (lesson := self.mode.lesson) and game.state.turn is not None:
            done = lesson.moves_done(view(game.state, self.seating.watcher))
            if done in (0, len(lesson.script)):
                return LessonPause(concluded=done > 0)
        return None

    def begin(self, game: Game, *, claimed: bool = False) -> Status:
        """The next turn. If it is a bot's, the bot starts to think."""
        state = game.state
        if (seat := state.turn) is None:
            more = self.mode.deals_on and not is_played_out(game, self.mode.occasion)
            return HandOver() if more else MatchOver()
        for unseen in sorted(state.face_down):
            is_person = isinstance(self.seating.occupants[unseen], Person)
            if is_person and not offers_blind_nil(view(state, unseen), self.store.settings):
                return Automatic(unseen, Look())
        seen = view(state, seat)
        if claimed:
            return Automatic(seat, seen.legal[-1], claimed=True)
        match self.seating.occupants[seat]:
            case Script(lesson) if scripted := lesson.next_move(seen):
                return Automatic(seat, scripted.move)
            case Bot(character) | Script(character=character) if not plays_itself(
                seen, forced_cards=True
            ):
                told = without_the_score(seen) if self.mode.duplicate else seen
                return Thinking(
                    seat, self.worker.submit(decide_as, character, told, seed_for(told))
                )
            case Person() if not self.plays_itself(seen):
                return Asking(seat)
        return Automatic(seat, seen.legal[0])

    def plays_itself(self, seen: View) -> bool:
        return plays_itself(
            seen, forced_cards=self.mode.free_play and self.store.settings.play_forced
        )
