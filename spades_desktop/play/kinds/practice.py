"""Another try at one hand of a game."""

from dataclasses import replace

from spades_desktop.engine import SEATS, HandResult, Move, Seat
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.storage import SavedGame, Seating


class Practice(Kind, frozen=True):
    real_result: HandResult | None  # None for a position that was never played out
    open_cards: bool = False

    kept = False

    @staticmethod
    def new_game(
        saved: SavedGame, hand_index: int, seat: Seat, moves: tuple[tuple[Seat, Move], ...] = ()
    ) -> SavedGame:
        """One deal of a game, after ``moves``. The player changes places with ``seat``."""
        *earlier, hand = saved.record.hands[: hand_index + 1]
        record = replace(saved.record, hands=(*earlier, replace(hand, moves=moves)))
        own = saved.seating.own_seat
        usual, swap = Seating.alone(saved.seating.lineup, own).occupants, {own: seat, seat: own}
        seating = Seating(tuple(usual[swap.get(each, each)] for each in SEATS))
        return SavedGame.new(record, seating, saved.seed)

    @property
    def original(self) -> HandResult | None:
        return self.real_result

    @property
    def shows_every_hand(self) -> bool:
        return self.open_cards
