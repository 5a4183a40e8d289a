"""The coach has an answer at every kind of position, whatever the rules."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades_desktop.bots.levels import Level
from spades_desktop.coach import judge
from spades_desktop.coach.advice import advise, analyse
from spades_desktop.coach.reasons import Aim
from spades_desktop.coach.review import review_hand
from spades_desktop.engine import RULES_500, SEATS, view
from spades_desktop.text.people import COMPASS
from spades_desktop.text.reasons import word_reason
from tests.support.games import any_rules, random_games, totals
from tests.support.positions import position

LOW_CLUB = replace(RULES_500, first_lead="low-club")


@pytest.fixture(autouse=True, scope="module")
def few_deals():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(judge, "_deal_count", lambda *_: 4)
        yield


def kind_of(seen):
    """Positions of one kind take the same path through the coach."""
    opens = not seen.plays
    return seen.phase, seen.hand is None, len(seen.legal) == 1, opens, bool(seen.trick.cards)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("clubs", ["9C 3C 2C", "4C 3C 2C", "9C 4C 2C"])
def test_the_lowest_club_is_advised_though_it_touches_another(level, clubs):
    seen = position(f"AS 9S 4S AH 5H 2H KD 8D 3D 2D {clubs}", "3 3 3 3", rules=LOW_CLUB)
    move, reason, _ = advise(level, seen, 0)
    assert str(move) == "play 2C" and reason.aim in (None, Aim.FORCED)


@settings(max_examples=12)
@given(rules=any_rules, seed=st.integers(0, 10**6), deficit=st.sampled_from([0, 160]))
def test_every_kind_of_position_has_a_hint_and_a_price_for_the_move_made(rules, seed, deficit):
    *_, game = random_games(rules, seed, 1, totals(ns=-deficit))
    turns = [(view(state, seat), move) for state, seat, move in game.steps(0)]
    for seen, move in {kind_of(seen): (seen, move) for seen, move in turns}.values():
        analysis = analyse(seen, seed, move)
        assert analysis.best in seen.legal and analysis.option_for(move).cost >= 0
        for reason in (analysis.reason, analysis.reason_about(move)):
            assert word_reason(reason, replace(COMPASS, you=seen.seat))


@settings(max_examples=4)
@given(rules=any_rules, seed=st.integers(0, 10**6), seat=st.sampled_from(SEATS))
def test_a_hand_of_random_moves_can_be_reviewed(rules, seed, seat):
    *_, game = random_games(rules, seed, 1)
    review = review_hand(game, 0, seat)
    made = [move for mover, move in game.record.hands[0].moves if mover is seat]
    assert review.verdicts and all(verdict.move in made for verdict in review.verdicts)
    assert review.points_lost >= sum(error.cost for error in review.errors) >= 0
