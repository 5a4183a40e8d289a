"""North bids first, so West, of East-West, bids last."""

from itertools import product

import pytest

from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import RULES_250, RULES_500, Bid, Look, Nil
from tests.support.games import totals
from tests.support.positions import position

HAND = "AS 9S 4S AH 5H 2H KD 8D 3D QC 9C 6C 4C"
STRONG_LEVELS = [Level.HARD, Level.EXPERT]


@pytest.mark.parametrize("level", STRONG_LEVELS)
def test_does_not_throw_the_last_hand_away_on_a_hopeless_nil(level):
    seen = position("9S 5S 3S QH 5H 2H AD JD 3D AC 9C 6C 4C", "6 2 nil", start=totals(400, 490))
    assert decide(level, seen, 0) != Nil()


@pytest.mark.parametrize("level", STRONG_LEVELS)
def test_bids_no_more_than_the_win_needs(level):
    assert decide(level, position(HAND, "3 4 3", start=totals(300, 470)), 0) == Bid(1)


@pytest.mark.parametrize("level", STRONG_LEVELS)
@pytest.mark.parametrize("bids", ["", "4 nil 4", "5 3 5"])
def test_bids_at_least_its_sure_tricks(level, bids):
    seen = position("AS KS QS JS TS 6H 4H 3H 7D 3D 2D 5C 2C", bids)
    assert decide(level, seen, 0).tricks >= 5


def test_no_bids_of_the_opponents_draw_a_blind_nil_at_a_level_score():
    for north, east, south in product(range(1, 9), range(1, 5), range(1, 6)):
        seen = position(None, f"{north} {east} {south}", rules=RULES_500)
        assert decide(Level.HARD, seen, 0) == Look()


@pytest.mark.parametrize("level", STRONG_LEVELS)
def test_bids_what_the_win_needs_when_it_has_tricks_to_spare(level):
    seen = position(HAND.replace("9S", "KS").replace("KD", "AD"), "3 4 3", start=totals(300, 430))
    assert decide(level, seen, 0) == Bid(3)


@pytest.mark.parametrize("level", STRONG_LEVELS)
@pytest.mark.parametrize(("partners", "score", "total"), [(5, 236, 2), (5, 221, 3), (6, 231, 2)])
def test_a_low_total_that_wins_is_not_passed_over_for_a_nil(level, partners, score, total):
    hand = "9S 5S KH 9H 8H 5H 9D 8D 7D 6D 5D KC JC"
    seen = position(hand, f"1 {partners} 4", rules=RULES_250, start=totals(63, score))
    assert decide(level, seen, 0) == Bid(total)
