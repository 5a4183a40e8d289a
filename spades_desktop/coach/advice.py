"""A level's move, with the reason for it."""

from typing import NamedTuple

from spades_desktop.bots.levels import Level, decide, forecast
from spades_desktop.coach.reasons import Reason, explain
from spades_desktop.engine import Move, Phase, View


class Advice(NamedTuple):
    move: Move
    reason: Reason


def advise(level: Level, view: View, seed: int) -> Advice:
    move = decide(level, view, seed)
    return Advice(move, reason_for(level, view, move, seed))


def reason_for(level: Level, view: View, move: Move, seed: int) -> Reason:
    """For any legal move. A bid's figures are the level's own."""
    bids_on_its_cards = view.phase is Phase.BIDDING and view.hand is not None
    return explain(view, move, forecast(level, view, seed) if bids_on_its_cards else None)
