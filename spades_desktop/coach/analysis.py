"""What the analysis of one decision finds. Plain values: the window never loads NumPy."""

from dataclasses import dataclass

from spades_desktop.coach.reasons import Reason
from spades_desktop.engine import Move, Seat


@dataclass(frozen=True)
class Chances:
    """What is likely after one move. The nils are by seat, and all else is by side."""

    win: tuple[float, ...]  # the game, in the end
    made: tuple[float, ...]  # a side without a contract cannot miss it
    nils: dict[Seat, float]  # that each holds
    bags: tuple[float, ...]  # how many, on average
    penalty: tuple[float, ...]


@dataclass(frozen=True)
class Option:
    moves: tuple[Move, ...]  # several if they are cards that touch
    cost: float  # whole points behind the best. Zero is a tie: any gap may be the sample's luck
    chances: Chances
    # For each of the moves: what the best one has over it or, if nothing, what it is good for.
    reasons: tuple[Reason, ...]


@dataclass(frozen=True)
class Analysis:
    options: tuple[Option, ...]  # the best, and then by cost
    reason: Reason  # for the best move

    @property
    def best(self) -> Move:
        return self.reason.move

    def option_for(self, move: Move) -> Option | None:
        """The move's option. Every legal card has one, but of bids and passes only the likely."""
        return next((option for option in self.options if move in option.moves), None)

    def reason_about(self, move: Move) -> Reason:
        """The reason that goes with a move, which must have an option."""
        return next(
            reason
            for option in self.options
            for each, reason in zip(option.moves, option.reasons, strict=True)
            if each == move
        )
