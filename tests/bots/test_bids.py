"""North bids first, so West, of East-West, bids last."""

from dataclasses import replace
from itertools import product

import pytest

from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import RULES_250, RULES_500, Bid, Look, Nil
from spades_desktop.engine.scoring import score_side
from tests.support.games import totals
from tests.support.positions import position

HAND = "AS 9S 4S AH 5H 2H KD 8D 3D QC 9C 6C 4C"
STRONG_LEVELS = [Level.HARD, Level.EXPERT]
LEVELS = [Level.MEDIUM, *STRONG_LEVELS]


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


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hand", "bids", "least"),
    [
        ("AS KS QS JS TS 9S 8S 7S 6S AH KH AD AC", "1 nil 1", 12),
        ("AS KS QS JS TS 9S 8S 7S AH AD KD AC 4C", "2 1 2", 11),
    ],
)
def test_bids_the_side_winners_of_a_hand_that_can_draw_every_trump(level, hand, bids, least):
    assert decide(level, position(hand, bids), 0).tricks >= least


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hand", "passed"),
    [
        ("AS 7H 6H 5H 4H 3H 2H 7C 6C 5C 4C 3C 2C", 1),
        ("AS KS 6H 5H 4H 3H 2H 5D 4D 3D 2D 3C 2C", 2),
    ],
)
def test_bids_nil_when_its_only_winners_can_be_passed(level, hand, passed):
    rules = replace(RULES_500, nil_exchange=passed, blind_nil=None)
    assert decide(level, position(hand, "3 5 3", rules=rules), 0) == Nil()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hand", "bids", "start"),
    [
        ("9S 4S 3S 9H 6H 3H TD 7D 4D 2D JC 6C 5C", "4 3 3", totals(439, 478, 9, 8)),
        ("4S 3S AH JH 9H 6H 2H 4D 3D KC 8C 4C 2C", "3 2 5", totals(419, 460, 9, 0)),
        ("6S 3S 2S TH 5H 3H 3D KC QC 9C 5C 4C 2C", "2 6 4", totals(419, 465, 9, 5)),
    ],
)
def test_finds_the_last_bid_that_wins_however_the_tricks_fall(level, hand, bids, start):
    """If East-West fall short, the tenth bag sinks North-South."""
    rules = replace(RULES_500, hand_limit=1)
    seen = position(hand, bids, rules=rules, start=start)
    calls = (*seen.bids[:3], decide(level, seen, 0))
    for ours in range(14):
        end = replace(seen, bids=calls, taken=(13 - ours, 0, 0, ours))
        ns, ew = (score_side(rules, start[s], end.calls(s), end.taken).total for s in rules.sides)
        assert ew.score > ns.score
