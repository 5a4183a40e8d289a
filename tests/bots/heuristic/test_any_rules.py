"""Both levels under rules that nobody tuned them for."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades_desktop.bots.heuristic import easy_move, estimate, medium_move
from spades_desktop.engine import HAND_SIZE, SHIPPED_RULES, Phase, Total, view
from tests.support.games import any_rules, random_games


def check_every_turn(rules, seed, start=()):
    for game in random_games(rules, seed, start=start):
        if game.state.turn is None:
            continue
        seen = view(game.state, game.state.turn)
        assert seen.why_illegal(easy_move(seen, seed)) is None
        assert seen.why_illegal(medium_move(seen)) is None
        if seen.phase is Phase.BIDDING:
            tricks, nil_chance = estimate(seen)
            assert 0 <= tricks <= HAND_SIZE and 0 <= nil_chance <= 1


@settings(max_examples=40, deadline=None, derandomize=True)
@given(any_rules, st.integers(0, 10**6), st.lists(st.integers(-40, 45), min_size=4, max_size=4))
def test_moves_are_legal_after_any_play_under_any_rules(rules, seed, scores):
    check_every_turn(rules, seed, tuple(Total(5 * scores[side]) for side in rules.sides))


@pytest.mark.parametrize("name", SHIPPED_RULES)
def test_moves_are_legal_under_each_shipped_set(name):
    check_every_turn(SHIPPED_RULES[name], seed=1)
