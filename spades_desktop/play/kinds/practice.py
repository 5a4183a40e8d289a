"""Another try at one hand of a game."""

from dataclasses import replace

from spades_desktop.engine import HandResult, Move, Seat
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.storage import SavedGame, Seating


class Practice(Kind, frozen=True):
    real_result: HandResult

    kept = False

    @staticmethod
    def new_game(
        saved: SavedGame, hand_index: int, seat: Seat, moves: tuple[tuple[Seat, Move], ...]
    ) -> SavedGame:
        """One deal of a game, after ``moves``, at the score that it had."""
        *earlier, hand = saved.record.hands[: hand_index + 1]
        record = replace(saved.record, hands=(*earlier, replace(hand, moves=moves)))
        return SavedGame.new(record, Seating.alone(saved.seating.lineup, seat), saved.seed)

    @property
    def original(self) -> HandResult:
        return self.real_result
