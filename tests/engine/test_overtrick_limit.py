"""Scoring in Koz Maça and Call Break, and the rules that cannot go together."""

from dataclasses import replace

import pytest

from spades_desktop.engine import CALL_BREAK, KOZ_MACA, BadRules, Bid, Nil, Rules, Seat, Total
from spades_desktop.engine.scoring import score_side


@pytest.mark.parametrize(
    ("rules", "before", "call", "tricks", "after"),
    [
        (KOZ_MACA, (0, 0), Bid(4), 6, (42, 2)),
        (KOZ_MACA, (0, 0), Bid(4), 7, (-40, 0)),
        (KOZ_MACA, (42, 2), Bid(4), 9, (2, 2)),
        (KOZ_MACA, (0, 0), Nil(), 2, (-50, 0)),
        (KOZ_MACA, (0, 0), Nil(), 5, (-50, 0)),
        (replace(KOZ_MACA, missed_contract="zero"), (0, 0), Bid(1), 4, (0, 0)),
        (CALL_BREAK, (31, 1), Bid(3), 2, (1, 1)),
        (CALL_BREAK, (0, 0), Bid(3), 9, (36, 6)),
    ],
)
def test_a_seats_score(rules, before, call, tricks, after):
    assert score_side(rules, Total(*before), [(Seat.N, call)], [tricks]).total == Total(*after)


@pytest.mark.parametrize(
    "fields",
    [
        {"must_beat": "always-trump", "first_trick_spades": False},
        {"first_lead": "all-low-clubs", "must_beat": "trump-to-win"},
        {"first_lead": "all-low-clubs", "first_trick_spades": True},
        {"overtrick_limit": 3, "missed_contract": "short"},
        {"blind_six": 100, "partners": False},
        {"blind_six": 100, "bidding": "whiz"},
        {"blind_six": 100, "min_contract": 7},
    ],
)
def test_fields_that_clash_are_both_named(fields):
    with pytest.raises(BadRules) as caught:
        Rules(blind_nil=None, **fields)
    assert all(field in str(caught.value) for field in fields)
