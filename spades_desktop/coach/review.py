"""Reviews a finished hand. It takes seconds, so it runs in a worker; NumPy loads only there."""

from collections.abc import Callable

from spades_desktop.bots.levels import Level, decide, seed_for
from spades_desktop.coach.advice import reason_for
from spades_desktop.coach.reasons import fault
from spades_desktop.coach.verdicts import HandReview, Verdict
from spades_desktop.engine import HAND_SIZE, Game, HandResult, Move, Seat, State, View, apply, view

_SHARE_FOR_VERDICTS = 0.65

Progress = Callable[[float], None]


def review_hand(
    game: Game, index: int, reviewed: Seat, *, progress: Progress = lambda share: None
) -> HandReview:
    decisions = [
        (place, seen, move)
        for place, (state, seat, move) in enumerate(game.steps(index))
        # A look made out of turn is no decision yet.
        if seat is reviewed and len((seen := view(state, seat)).legal) > 1
    ]
    verdicts = []
    for place, seen, move in decisions:
        verdicts.append(_verdict(place, seen, move))
        progress(_SHARE_FOR_VERDICTS * len(verdicts) / len(decisions))
    return HandReview(tuple(verdicts), _four_experts(game.opening(index), progress))


def _verdict(place: int, seen: View, move: Move) -> Verdict:
    from spades_desktop.coach.judge import appraise

    seed = seed_for(seen)
    if mistake := appraise(seen, move, seed):
        better, cost = mistake
        return Verdict(place, move, better, fault(seen, move, better), cost)
    return Verdict(place, move, None, reason_for(Level.EXPERT, seen, move, seed))


def _four_experts(state: State, progress: Progress) -> HandResult:
    while (seat := state.turn) is not None:
        seen = view(state, seat)
        state, _ = apply(state, seat, decide(Level.EXPERT, seen, seed_for(seen)))
        progress(_SHARE_FOR_VERDICTS + (1 - _SHARE_FOR_VERDICTS) * len(state.tricks) / HAND_SIZE)
    assert state.result
    return state.result
