"""One game in progress: it applies the moves, keeps the history and saves every change."""

from dataclasses import dataclass, replace

from spades_desktop.bots.levels import Level, seed_for
from spades_desktop.engine import (
    BlindNil,
    Game,
    Look,
    Move,
    Phase,
    Record,
    Rules,
    Seat,
    View,
    replay,
    view,
)
from spades_desktop.engine.events import Event, seen_by
from spades_desktop.play.sides import PLAYER
from spades_desktop.storage import Receipt, SavedGame, Settings, Store, new_game_number

Moves = tuple[tuple[Seat, Move], ...]


@dataclass(frozen=True)
class Step:
    """What the player saw happen, and where it led. Show it only once it is ``saved``."""

    events: tuple[Event, ...]
    view: View
    receipt: Receipt
    jump: bool  # an undo, a redo or a resume, which has no events

    @property
    def saved(self) -> bool:
        return self.receipt.settled


def fresh_game(rules: Rules, settings: Settings, number: int | None = None) -> SavedGame:
    seed = new_game_number() if number is None else number
    return unplayed(Record(rules), settings, seed)


def unplayed(record: Record, settings: Settings, seed: int) -> SavedGame:
    return SavedGame.new(record, seed=seed, partner=settings.partner, opponents=settings.opponents)


def practice_game(saved: SavedGame, hand_index: int) -> SavedGame:
    """One deal of a game, from its start, at the score that it had then."""
    *earlier, hand = saved.record.hands[: hand_index + 1]
    record = replace(saved.record, hands=(*earlier, replace(hand, moves=())))
    return replace(saved, record=record, practice=True, conceded=False)


class Session:
    def __init__(self, saved: SavedGame, store: Store) -> None:
        self.saved = saved
        self.game = replay(saved.record)
        self._store = store
        self._undone: list[Moves] = []

    @property
    def view(self) -> View:
        return view(self.game.state, PLAYER)

    @property
    def moves(self) -> Moves:
        """Those of the present hand."""
        return self.game.record.hands[-1].moves

    def question(self, seat: Seat) -> tuple[Level, View, int]:
        """What a bot is given to decide a move: its level, its view and a seed."""
        state = self.game.state
        partner, opponents = self.saved.partner, self.saved.opponents
        level = Level.EXPERT if seat is PLAYER else partner if seat is PLAYER.partner else opponents
        seen = view(state, seat)
        return level, seen, seed_for(seen)

    def open(self) -> Step:
        """Deal, or else go on from the record, which is from now on kept as the player's own."""
        return self._advance(self.game, ()) if self.game.states else self.deal()

    def deal(self) -> Step:
        self._undone.clear()
        return self._advance(*self.game.deal_next(self.saved.seed))

    def move(self, seat: Seat, move: Move) -> Step:
        """Raises ``IllegalMove``."""
        outcome = self.game.apply(seat, move)
        if seat is PLAYER:
            self._undone.clear()
        return self._advance(*outcome)

    def count_hint(self) -> None:
        self.saved = replace(self.saved, hints=self.saved.hints + 1)
        self._store.save_game(self.saved)

    def concede(self) -> None:
        self.saved = replace(self.saved, conceded=True)
        self._store.save_game(self.saved)

    @property
    def can_undo(self) -> bool:
        decided = any(seat is PLAYER and move != Look() for seat, move in self.moves)
        return decided and self.game.state.phase is not Phase.OVER

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self, *, skip_forced: bool = False) -> Step:
        """Go back to the player's last decision. Cards once seen stay seen."""
        decisions = [
            index
            for index, (state, seat, move) in enumerate(self.game.steps(-1))
            if seat is PLAYER
            and move != Look()
            and not (skip_forced and is_forced(view(state, seat)))
        ]
        game = self.game.with_moves(self.moves[: decisions[-1]])
        if self.moves[decisions[-1]][1] == BlindNil():
            self._undone.clear()
        else:
            self._undone.append(self.moves)
        if PLAYER in game.state.face_down:
            game, _ = game.apply(PLAYER, Look())
        self.saved = replace(self.saved, undos=self.saved.undos + 1)
        return self._advance(game, ())

    def redo(self) -> Step:
        return self._advance(self.game.with_moves(self._undone.pop()), ())

    def _advance(self, game: Game, events: tuple[Event, ...]) -> Step:
        self.game = game
        self.saved = replace(self.saved, record=game.record)
        receipt = self._store.save_game(self.saved)
        return Step(seen_by(PLAYER, events), self.view, receipt, jump=not events)


def is_forced(seen: View) -> bool:
    return seen.phase is Phase.PLAY and len(seen.legal) == 1
