"""Reviews a finished hand."""

from collections.abc import Callable
from typing import NamedTuple

from spades_desktop.bots.levels import seed_for
from spades_desktop.coach.advice import analyse
from spades_desktop.coach.verdicts import HandReview, Verdict
from spades_desktop.engine import Game, Look, Move, Seat, State, View, view

Progress = Callable[[float], None]


class Turn(NamedTuple):
    place: int  # among the hand's moves, looks left out
    recorded: int  # among all of the hand's moves, looks included
    state: State
    seen: View  # by the seat that moved
    move: Move

    @property
    def is_a_choice(self) -> bool:
        return len(self.seen.legal) > 1


def turns(game: Game, index: int) -> list[Turn]:
    """Every move of a hand but the looks: nobody is faulted for wanting to see the cards."""
    found: list[Turn] = []
    for recorded, (state, seat, move) in enumerate(game.steps(index)):
        if move != Look():
            found.append(Turn(len(found), recorded, state, view(state, seat), move))
    return found


def choices(game: Game, index: int, seat: Seat) -> list[Turn]:
    return [turn for turn in turns(game, index) if turn.seen.seat is seat and turn.is_a_choice]


def review_hand(game: Game, index: int, seat: Seat) -> HandReview:
    """Judges each of the seat's choices, with the hints' seed so that no hint is faulted."""
    return HandReview(
        tuple(
            Verdict(place, move, analyse(seen, seed_for(seen), move))
            for place, _, _, seen, move in choices(game, index, seat)
        )
    )


def others_effect(
    game: Game, index: int, seat: Seat, *, progress: Progress = lambda share: None
) -> float:
    """The points that the other seats' decisions added to the margin of the seat's side."""
    from spades_desktop.coach.judge import rough_cost

    rules, effect = game.record.rules, 0.0
    side = rules.side_of(seat)
    theirs = [
        turn for turn in turns(game, index) if turn.seen.seat is not seat and turn.is_a_choice
    ]
    for done, (*_, seen, move) in enumerate(theirs, start=1):
        share = -1 if seen.seat in side.seats else 1 / len(rules.rivals_of(side))
        effect += share * rough_cost(seen, move, seed_for(seen))
        progress(done / len(theirs))
    return effect
