"""A finished hand as the stops of a scrubber: any bids, any exchange, and each trick."""

from dataclasses import dataclass
from itertools import groupby

from spades_desktop.engine import Game, Hand, Move, Phase, Seat, State, Trick


@dataclass(frozen=True)
class Stop:
    phase: Phase
    trick_number: int | None  # from 1; None for the bids and the exchange
    moves: dict[int, tuple[Seat, Move]]  # by their place in the hand's record
    hands: tuple[Hand, ...]  # by seat, without the cards of this trick
    trick: Trick | None
    after: State


def stops(game: Game, hand_index: int) -> list[Stop]:
    steps = list(game.steps(hand_index))
    states = [*(state for state, _, _ in steps), game.states[hand_index]]
    found = []
    for (phase, tricks_done), group in groupby(
        range(len(steps)), key=lambda place: (states[place].phase, len(states[place].tricks))
    ):
        places = list(group)
        before, after = states[places[0]], states[places[-1] + 1]
        moves = {place: steps[place][1:] for place in places}
        if phase is Phase.PLAY:
            found.append(Stop(phase, tricks_done + 1, moves, after.hands, after.tricks[-1], after))
        else:
            found.append(Stop(phase, None, moves, before.hands, None, after))
    return found
