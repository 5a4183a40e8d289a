from dataclasses import replace
from itertools import permutations

import pytest

from spades_desktop.engine import JOKERS_AND_DEUCES, RULES_250, RULES_500, Phase, apply, view
from spades_desktop.play.claim import can_claim
from tests.support.games import random_games


def takes_all(state, seat):
    """On every line of play."""
    if state.turn is None:
        return True
    for move in view(state, state.turn).legal:
        after, _ = apply(state, state.turn, move)
        lost = len(after.tricks) > len(state.tricks) and after.tricks[-1].winner is not seat
        if lost or not takes_all(after, seat):
            return False
    return True


@pytest.mark.parametrize("rules", [RULES_250, RULES_500, JOKERS_AND_DEUCES])
def test_a_claim_holds_whatever_is_played_and_whoever_holds_which_cards(rules):
    claims = 0
    for seed in range(60):
        for game in random_games(rules, seed, hands=1):
            state, seat = game.state, game.state.turn
            if (
                state.phase is Phase.PLAY
                and len(state.tricks) == 11
                and can_claim(view(state, seat))
            ):
                claims += 1
                others = [each for each in range(4) if each != seat]
                for order in permutations(others):
                    hands = list(state.hands)
                    for to, source in zip(others, order, strict=True):
                        hands[to] = state.hands[source]
                    if list(map(len, hands)) == list(map(len, state.hands)):
                        assert takes_all(replace(state, hands=tuple(hands)), seat)
    assert claims >= 5
