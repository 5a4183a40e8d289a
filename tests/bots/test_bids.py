"""North bids first, so West, of East-West, bids last."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from spades_desktop.bots.heuristic import estimate
from spades_desktop.bots.levels import Level, decide
from spades_desktop.bots.neural.deal_sampler import sample_deals
from spades_desktop.bots.neural.rollouts import after_moves
from spades_desktop.bots.neural.weights import shipped_network
from spades_desktop.engine import RULES_250, RULES_500, SOLO, Bid, Look, Nil
from spades_desktop.engine.scoring import score_side
from tests.support.games import solo_totals, totals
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


@pytest.mark.parametrize("level", STRONG_LEVELS)
@pytest.mark.parametrize(
    ("hand", "bids", "rules", "start"),
    [
        ("KS TS JH TH 7H 5H 4H QD TD 6D 4D KC 2C", "", RULES_500, totals(375, 468, 5, 8)),
        ("QS JS TS 7H 6H 5H AD JD 7D 4D JC 9C 6C", "", RULES_500, totals(411, 491, 1, 1)),
        ("TS 6S KH QH 9H 3H 2H JD 7D 4D 7C 4C 2C", "6", RULES_500, totals(446, 384, 6, 4)),
        ("3S AH TH 7H TD 9D 6D 5D 4D KC JC TC 8C", "5", RULES_500, totals(437, 433, 7, 3)),
        ("JS TS 8S 6S JH 9H 8H 5H 4H QC 9C 8C 5C", "", SOLO, solo_totals(154, 191, 181, 224)),
        ("TS 8S 4H TD 6D 5D 4D 3D 2D TC 7C 5C 2C", "", SOLO, solo_totals(227, 155, 219, 212)),
    ],
)
def test_does_not_bluff_near_the_end_of_the_game(level, hand, bids, rules, start):
    seen = position(hand, bids, rules=rules, start=start)
    call = decide(level, seen, 0)
    assert call == Nil() or call.tricks <= estimate(seen).tricks + 3


def test_the_search_expects_no_blind_nil_from_a_rival_who_would_look():
    """If it did, a bid that baits one would seem a fine move."""
    hand, start = "KS TS 9H 8H 7H 6H 5H QD 7D 5D QC 9C 8C", totals(203, 124, 3, 4)
    assert decide(Level.HARD, position(None, "5 4 2", start=start), 0) == Look()
    seen = position(hand, "5 4", start=start)
    deals = sample_deals(seen, 8, np.random.default_rng(0))
    assert not after_moves(shipped_network(RULES_500), seen, [Bid(2)], deals).blind.any()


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
