"""A position to solve, and what counts as solving it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from spades_desktop.coach.analysis import Analysis
from spades_desktop.coach.review import Turn
from spades_desktop.coach.suit_swaps import card_swaps, swapped_move, swapped_record
from spades_desktop.coach.verdicts import grade_of
from spades_desktop.engine import Game, Look, Move, Record, View, replay, view


@dataclass(frozen=True)
class Puzzle:
    record: Record  # it stops at the decision
    mistake: Move  # what was played there, or what tempts a beginner

    @classmethod
    def at(cls, game: Game, index: int, turn: Turn) -> Self:
        """The position before a move of a game's hand, with that move as the mistake."""
        *earlier, hand = game.record.hands[: index + 1]
        record = replace(
            game.record, hands=(*earlier, replace(hand, moves=hand.moves[: turn.recorded]))
        )
        return cls(_with_cards_seen(record), turn.move)

    @cached_property
    def seen(self) -> View:
        """The view of the seat that is to move."""
        state = replay(self.record).state
        assert state.turn is not None
        return view(state, state.turn)

    def disguised(self, showing: int) -> Self:
        """The puzzle with its side suits exchanged, differently each time that it is shown."""
        swaps = card_swaps(self.record.rules)
        swap = swaps[showing % len(swaps)]
        return type(self)(swapped_record(self.record, swap), swapped_move(self.mistake, swap))


def is_right(analysis: Analysis, move: Move) -> bool:
    """Whether the review would let the move pass. The analysis must have valued it."""
    option = analysis.option_for(move)
    assert option, "the move was not analysed"
    return grade_of(option) is None


def _with_cards_seen(record: Record) -> Record:
    """Turns up the cards of the seat on turn, as a record may leave out its look."""
    game = replay(record)
    seat = game.state.turn
    return game.apply(seat, Look())[0].record if seat in game.state.face_down else record
