"""North bids first, so West, of East-West, bids last."""

from itertools import product

import pytest

from spades_desktop.bots.levels import Level, decide
from spades_desktop.bots.neural.bid_guard import enough_to_win
from spades_desktop.engine import RULES_500, SOLO, Bid, Look
from tests.support.games import solo_totals, totals
from tests.support.positions import position

HAND = "AS 9S 4S AH 5H 2H KD 8D 3D QC 9C 6C 4C"
STRONG_LEVELS = [Level.HARD, Level.EXPERT]


@pytest.mark.parametrize(
    ("bids", "start", "enough"),
    [
        ("4 3 4", totals(300, 455), Bid(2)),
        ("4 3 4", totals(430, 455), Bid(3)),  # five would leave North-South in front
        ("4 3 nil", totals(390, 455), Bid(5)),  # their nil may hold
        ("4 nil 5", totals(300, 495), Bid(11)),  # and ours may not
        ("4 3 4", totals(300, 455, ew_bags=8), Bid(9)),  # any less may cost a bag penalty
        ("4 3 4", totals(300, 300), None),
        ("4 3", totals(495, 300), None),  # West has yet to bid
    ],
)
def test_the_lowest_bid_that_wins_the_game(bids, start, enough):
    assert enough_to_win(position(HAND, bids, start=start)) == enough


def test_without_partners_it_must_pass_every_rival():
    start = solo_totals(n=100, e=235, s=100, w=235)
    assert enough_to_win(position(HAND, "4 3 4", rules=SOLO, start=start)) == Bid(4)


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
