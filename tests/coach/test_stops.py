from dataclasses import replace

import pytest

from spades_desktop.coach.stops import stops
from spades_desktop.engine import SUICIDE, Phase, Rules
from tests.support.games import random_games

BIDS, EXCHANGE = (Phase.BIDDING, None), (Phase.EXCHANGE, None)
TRICKS = [(Phase.PLAY, number) for number in range(1, 14)]


@pytest.mark.parametrize(
    ("rules", "before_the_play"),
    [
        (Rules(), [BIDS]),
        (replace(SUICIDE, nil_exchange=1), [BIDS, EXCHANGE]),
        (Rules(first_hand_bids_itself=True, first_lead="low-club"), []),
    ],
)
def test_the_stops_hold_every_move_once(rules, before_the_play):
    *_, game = random_games(rules, seed=1, hands=1)
    found = stops(game, 0)
    assert [(stop.phase, stop.trick_number) for stop in found] == before_the_play + TRICKS
    assert (
        tuple(move for stop in found for move in stop.moves.values()) == game.record.hands[0].moves
    )
