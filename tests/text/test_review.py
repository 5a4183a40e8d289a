"""What is said of a judged move is true of its analysis."""

from dataclasses import replace

import pytest

from spades_desktop.coach.analysis import Analysis, Chances, Option
from spades_desktop.coach.reasons import Means, Reason, Way
from spades_desktop.coach.verdicts import HandReview, Verdict
from spades_desktop.engine import RULES_500, SOLO, Bid, Nil
from spades_desktop.progress.drill_round import Marked
from spades_desktop.text.chances import chance_columns
from spades_desktop.text.drill_round import word_opinion
from spades_desktop.text.people import COMPASS
from spades_desktop.text.review import without_errors
from tests.support.positions import position

HAND = "QS 9S 4S KH 8H 3H AD 7D 6D 5D 4D 3D 2D"


def option(seen, move, cost=0.0, *, clear=False, made=0.9, nils=None):
    sides = len(seen.rules.sides)
    chances = Chances((1 / sides,) * sides, (made,) * sides, nils or {}, (1,) * sides, (0,) * sides)
    return Option((move,), cost, clear, chances, (Reason(seen, move, Means(Way.HONOURS)),))


def three_beats_four(cost, *, clear):
    seen = position(HAND, "")
    best = option(seen, Bid(3))
    return Analysis((best, option(seen, Bid(4), cost, clear=clear)), best.reasons[0])


@pytest.mark.parametrize(
    ("cost", "words"), [(80, "You faced 1 decision where a wrong move"), (1, "Little hung")]
)
def test_little_hung_on_a_hand_only_if_no_error_could_be_made(cost, words):
    review = HandReview((Verdict(0, Bid(3), three_beats_four(cost, clear=True)),))
    assert not review.well_played
    assert without_errors(review).startswith(words)


@pytest.mark.parametrize(
    ("clear", "words"), [(True, "Bidding 3 is a little better"), (False, "not clearly worse")]
)
def test_a_drill_owns_up_to_a_small_cost_that_is_beyond_doubt(clear, words):
    verdict = Verdict(0, Bid(4), three_beats_four(3, clear=clear))
    assert words in word_opinion(Marked(verdict, True, verdict.reason, counted=True))


@pytest.mark.parametrize(
    ("rules", "bids", "with_nil", "headings_left_out"),
    [
        (SOLO, "nil 3", 0.6, {"North is set"}),
        (RULES_500, "nil 3", 0.6, set()),
        (RULES_500, "3 3", 1, set()),
    ],
)
def test_a_nil_without_a_contract_is_not_sure_to_be_made(rules, bids, with_nil, headings_left_out):
    seen = position(HAND, bids, rules=rules)
    nils = {seat: 0.8 for seat in seen.bidding_order if seen.bid_nil(seat)}
    number = option(seen, Bid(3), nils=nils)
    nil = option(seen, Nil(), made=1, nils=nils | {seen.seat: 0.6})
    analysis = Analysis((number, nil), number.reasons[0])
    columns = chance_columns(analysis, analysis.reason, replace(COMPASS, you=seen.seat), most=20)
    figures = {column.heading: column.figures for column in columns}
    assert figures["You make it"] == [0.9, with_nil]
    assert not headings_left_out & figures.keys()
