"""What is said of a judged move is true of its analysis."""

from dataclasses import replace

import pytest

from spades_desktop.coach.analysis import Analysis, Chances, Option
from spades_desktop.coach.reasons import Means, Reason, Way
from spades_desktop.coach.verdicts import HandReview, Verdict
from spades_desktop.engine import RULES_500, SOLO, Bid, Nil
from spades_desktop.progress.drill_round import MarkedAnswer
from spades_desktop.text.chances import chances_with
from spades_desktop.text.drill_round import word_opinion
from spades_desktop.text.people import COMPASS
from spades_desktop.text.review import review_summary, without_errors
from tests.support.positions import position

HAND = "QS 9S 4S KH 8H 3H AD 7D 6D 5D 4D 3D 2D"


def option(seen, move, cost=0, *, made=0.9, nils=None):
    sides = len(seen.rules.sides)
    chances = Chances((1 / sides,) * sides, (made,) * sides, nils or {}, (1,) * sides, (0,) * sides)
    return Option((move,), cost, chances, (Reason(seen, move, Means(Way.COUNT)),))


def three_beats_four(cost):
    seen = position(HAND, "")
    best = option(seen, Bid(3))
    return Analysis((best, option(seen, Bid(4), cost)), best.reasons[0])


@pytest.mark.parametrize(
    ("cost", "words"), [(80, "You faced 1 decision where a wrong move"), (1, "Little hung")]
)
def test_little_hung_on_a_hand_only_if_no_error_could_be_made(cost, words):
    review = HandReview((Verdict(0, Bid(3), three_beats_four(cost)),))
    assert not review.well_played
    assert without_errors(review).startswith(words)


@pytest.mark.parametrize(
    ("cost", "words"), [(3, "Bidding 3 is a little better"), (0, "not clearly worse")]
)
def test_a_drill_owns_up_to_a_small_cost_that_is_beyond_doubt(cost, words):
    verdict = Verdict(0, Bid(4), three_beats_four(cost))
    assert words in word_opinion(MarkedAnswer(verdict, True, verdict.reason, counted=True))


def test_the_summary_counts_every_point_that_the_rating_does():
    small, large = (Verdict(0, Bid(4), three_beats_four(cost)) for cost in (3, 15))
    assert review_summary(HandReview((small, small))) == "No errors, 6 points lost"
    assert review_summary(HandReview((small, large))) == "1 error, 18 points lost"


@pytest.mark.parametrize(("rules", "bids"), [(SOLO, "nil 3"), (RULES_500, "3 3")])
def test_a_nils_row_gives_the_nils_chance_and_not_the_partners_contract(rules, bids):
    seen = position(HAND, bids, rules=rules)
    nils = {seat: 0.8 for seat in seen.bidding_order if seen.bid_nil(seat)}
    number = option(seen, Bid(3), nils=nils)
    nil = option(seen, Nil(), 29, made=0.98, nils=nils | {seen.seat: 0.36})
    analysis, people = Analysis((number, nil), number.reasons[0]), replace(COMPASS, you=seen.seat)
    figures = {each[0]: each[1] for each in chances_with(nil, analysis, people, for_a_win=True)}
    assert figures["Your nil holds"] == "36%" and "You make your bid" not in figures
