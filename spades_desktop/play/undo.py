"""Going back and forth between one person's decisions in a hand."""

from collections.abc import Callable, Iterator

from spades_desktop.engine import BlindNil, BlindSix, Game, Look, Move, Seat, View, view

_Moves = tuple[tuple[Seat, Move], ...]


class UndoHistory:
    def __init__(self, seat: Seat, is_automatic: Callable[[View], bool]) -> None:
        """Undo steps over the moves that ``is_automatic``, as they would be made again at once."""
        self._seat, self._is_automatic = seat, is_automatic
        self._undone: list[_Moves] = []

    def can_undo(self, game: Game) -> bool:
        return game.state.turn is not None and next(self._decisions(game), None) is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self, game: Game) -> Game:
        """The game at the last decision. Cards once seen stay seen."""
        moves = game.record.hands[-1].moves
        *_, last = self._decisions(game)
        if moves[last][1] in (BlindNil(), BlindSix()):
            self.forget()
        else:
            self._undone.append(moves)
        game = game.with_moves(moves[:last])
        if self._seat in game.state.face_down:
            game, _ = game.apply(self._seat, Look())
        return game

    def redo(self, game: Game) -> Game:
        return game.with_moves(self._undone.pop())

    def forget(self) -> None:
        self._undone.clear()

    def _decisions(self, game: Game) -> Iterator[int]:
        """The places of the person's decisions among the last hand's moves."""
        for place, (state, seat, move) in enumerate(game.steps(-1)):
            if seat is self._seat and move != Look() and not self._is_automatic(view(state, seat)):
                yield place
