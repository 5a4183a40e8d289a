"""Every fact that a card's reason may state, whatever the aim and the card compared with."""

import random
from dataclasses import replace

import pytest

from spades_desktop.coach.means import means_of
from spades_desktop.coach.reasons import Aim, Evidence, Measure, Reason, Way
from spades_desktop.engine import SEATS, Phase, Play, view
from spades_desktop.text.people import COMPASS
from spades_desktop.text.reasons.means import word_means
from tests.support.claims import FACTS, untruths
from tests.support.games import cards
from tests.support.house_rules import turns_under_many_rules
from tests.support.positions import position


def possible_evidence(seen):
    own = seen.rules.side_of(seen.seat)
    rival = seen.rules.rivals_of(own)[0]
    yield Evidence(Aim.MAKE, Measure.MADE, own, 0.9, 0.5)
    yield Evidence(Aim.SET, Measure.MADE, rival, 0.5, 0.9)
    yield Evidence(Aim.FEWER_BAGS, Measure.BAGS, own, 1, 2)
    yield Evidence(Aim.BAG_THEM, Measure.PENALTY, rival, 0.9, 0.5)
    for seat in filter(seen.nil_stands, SEATS):
        aim = Aim.NIL if seat in own.seats else Aim.BREAK_NIL
        yield Evidence(aim, Measure.NIL_HOLDS, seat, 0.9, 0.5)


def test_each_is_true_of_the_full_deal():
    rng, ways = random.Random(1), set()
    for state, _ in turns_under_many_rules(40, slips=0.2):
        seen = view(state, state.turn)
        if state.phase is Phase.PLAY and len(seen.legal) > 1:
            for evidence in (None, *possible_evidence(seen)):
                move, against = map(Play, rng.sample(seen.playable, 2))
                means = means_of(seen, move, against, evidence)
                aim = evidence.aim if evidence else Aim.EVEN
                assert not untruths(state, Reason(seen, move, means, aim, against, evidence))
                ways.add(means.way)
    of_a_choice_of_cards = {way for way in Way if way.value >= Way.LEAVES_NIL_WINNING.value}
    assert of_a_choice_of_cards - ways == set()
    assert set(FACTS) == set(Way)


HAND = "QS 9S 4S KH 8H 3H AD 7D 6D 5D 4D 3D 2D"


@pytest.mark.parametrize(
    ("bids", "trick", "choice", "aim", "words"),
    [
        ("3 3 3 3", "AH", "3H 8H", None, "No legal card goes over North’s ace, so a low one"),
        ("3 3 3 3", "AH", "8H 3H", None, "shed the eight, and keep the three"),
        ("3 3 3 3", "5H", "KH 3H", Aim.FEWER_BAGS, "keeps the three to lose with"),
        ("3 3 3 3", "5C", "AD 4S", Aim.FEWER_BAGS, "the four of spades would trump it"),
        ("3 3 3 3", "5C", "QS 4S", Aim.SET, "the queen of spades is harder to beat"),
        ("3 3 nil 3", "5C", "2D 4S", Aim.BREAK_NIL, "trumping with the four of spades would help"),
        ("3 nil 3 3", "", "3H KH", Aim.BREAK_NIL, "East’s nil has little room under the three"),
        ("3 3 3 3", "", "7D KH", Aim.MAKE, "for someone else to lead up to"),
        ("3 3 3 3", "", "8H 7D", Aim.MAKE, "a quiet lead from three hearts"),
    ],
)
def test_it_is_the_fact_that_parts_the_two_cards(bids, trick, choice, aim, words):
    seen = position(HAND, bids, trick)
    move, against = (Play(*cards(code)) for code in choice.split())
    evidence = next((each for each in possible_evidence(seen) if each.aim is aim), None)
    means = means_of(seen, move, against, evidence)
    reason = Reason(seen, move, means, aim or Aim.EVEN, against, evidence)
    assert words in word_means(reason, replace(COMPASS, you=seen.seat))


@pytest.mark.parametrize(
    ("trick", "code", "words"),
    [
        ("", "AH", "The ace is the highest heart left."),
        ("", "KH", "The king is higher than any heart still out."),
        ("5H", "KH", "The king is higher than any heart still out, so only a trump can beat it."),
    ],
)
def test_a_card_under_the_hands_own_is_not_called_the_highest_left(trick, code, words):
    seen = position(HAND.replace("8H", "AH"), "3 3 3 3", trick)
    move, against = (Play(*cards(each)) for each in (code, "3H"))
    means = means_of(seen, move, against, next(possible_evidence(seen)))
    assert word_means(Reason(seen, move, means), COMPASS) == words
