from dataclasses import replace

import pytest

from spades_desktop.engine import RULES_250, RULES_500, SOLO, Bid, BlindNil, Nil, Seat, Team, Total
from spades_desktop.engine.scoring import game_winner, score_side
from tests.support.games import totals

NIL, BLIND = Nil(), BlindNil()


def sheet(rules, before, bids, tricks):
    calls = [Bid(bid) if isinstance(bid, int) else bid for bid in bids]
    taken = (tricks[0], 0, tricks[-1], 0)
    return score_side(
        rules, Total(*before), list(zip((Seat.N, Seat.S), calls, strict=False)), taken
    )


@pytest.mark.parametrize(
    ("rules", "before", "bids", "tricks", "after"),
    [
        (RULES_250, (0, 0), (3, 7), (4, 5), (72, 2)),
        (RULES_250, (0, 0), (2, 5), (2, 2), (-50, 0)),
        (RULES_250, (0, 0), (NIL, 4), (0, 4), (90, 0)),
        (RULES_250, (0, 0), (4, NIL), (4, 0), (90, 0)),
        (RULES_250, (0, 0), (NIL, 4), (1, 3), (-10, 0)),
        (RULES_250, (0, 0), (NIL, NIL), (0, 2), (2, 2)),
        (RULES_250, (0, 0), (3, 0), (1, 2), (3, 3)),
        (RULES_250, (208, 8), (2, 4), (3, 4), (151, 1)),
        (RULES_500, (0, 0), (BLIND, 5), (0, 6), (251, 1)),
        (RULES_500, (0, 0), (NIL, 5), (0, 4), (50, 0)),
        (RULES_500, (-48, 2), (2, 2), (6, 6), (-100, 0)),
        (RULES_500, (109, 9), (1, 1), (7, 6), (-60, 0)),
        (SOLO, (100, 4), (3,), (5,), (82, 1)),
        (SOLO, (0, 0), (NIL,), (2,), (-48, 2)),
        (replace(RULES_500, bag_points=-10), (0, 0), (3, 2), (4, 3), (30, 2)),
        (replace(RULES_500, missed_contract="short"), (0, 0), (4, 3), (3, 2), (-20, 0)),
    ],
)
def test_worked_examples(rules, before, bids, tricks, after):
    assert sheet(rules, before, bids, tricks).total == Total(*after)


@pytest.mark.parametrize(
    ("change", "bids", "tricks", "after"),
    [
        ({"min_contract": 4}, (1, 1), (2, 2), (40, 0)),
        ({"min_contract": 4}, (1, 1), (2, 1), (-40, 0)),
        ({"min_contract": 4}, (NIL, 2), (0, 3), (60, 0)),
        ({"min_contract": 4}, (NIL, NIL), (0, 0), (200, 0)),
        ({"nil_tricks_count": False}, (NIL, 4), (1, 3), (-139, 1)),
        ({"nil_tricks_count": False}, (NIL, 4), (2, 5), (-57, 3)),
        ({"nil_tricks_count": False}, (NIL, NIL), (0, 2), (2, 2)),
        ({"ten_for_200": True}, (5, 5), (6, 5), (201, 1)),
        ({"ten_for_200": True}, (6, 6), (6, 6), (200, 0)),
        ({"ten_for_200": True}, (5, 5), (4, 5), (-100, 0)),
        ({"ten_for_200": True}, (5, 4), (5, 5), (91, 1)),
        ({"bag_limit": None}, (1, 1), (7, 6), (31, 11)),
        ({"bag_limit": 5, "bag_penalty": 50}, (1, 1), (7, 6), (-69, 1)),
        ({"bag_points": 0}, (1, 1), (7, 6), (-80, 1)),
        ({"bag_points": -10, "nil_tricks_count": False}, (NIL, 4), (1, 3), (-150, 1)),
        ({"missed_contract": "zero"}, (4, 3), (3, 2), (0, 0)),
        ({"missed_contract": "short", "nil_tricks_count": False}, (NIL, 4), (2, 3), (-108, 2)),
        ({"missed_contract": "short", "min_contract": 4}, (1, 1), (1, 0), (-30, 0)),
    ],
)
def test_house_rules(change, bids, tricks, after):
    assert sheet(replace(RULES_500, **change), (0, 0), bids, tricks).total == Total(*after)


@pytest.mark.parametrize(
    ("rules", "scores", "hands", "winner"),
    [
        (RULES_250, (250, 249), 5, Team.NS),
        (RULES_250, (249, -249), 5, None),
        (RULES_250, (-250, -240), 5, Team.EW),
        (RULES_250, (260, 270), 5, Team.EW),
        (RULES_250, (-260, -270), 5, Team.NS),
        (RULES_250, (260, 260), 5, None),
        (RULES_250, (-260, -260), 5, None),
        (RULES_500, (-900, 499), 30, None),
        (replace(RULES_500, hand_limit=3), (10, 20), 2, None),
        (replace(RULES_500, hand_limit=3), (10, 20), 3, Team.EW),
        (replace(RULES_500, hand_limit=3), (20, 20), 3, None),
        (replace(RULES_500, hand_limit=3), (30, 20), 4, Team.NS),
        (replace(RULES_500, win_at=None, hand_limit=3), (9000, 20), 2, None),
        (replace(RULES_500, win_at=None, hand_limit=3), (9000, 20), 3, Team.NS),
    ],
)
def test_the_end(rules, scores, hands, winner):
    assert game_winner(rules, totals(*scores), hands) is winner
