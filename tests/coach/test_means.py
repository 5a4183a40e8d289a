"""Every fact that a card's reason may state, whatever the aim and the card compared with."""

import random
from dataclasses import replace

import pytest

from spades_desktop.coach.means import means_of
from spades_desktop.coach.reasons import Aim, Evidence, Measure, Reason, Way
from spades_desktop.engine import SEATS, Phase, Play, view
from spades_desktop.text.people import COMPASS
from spades_desktop.text.reasons import word_clue, word_plan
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
        ("3 3 3 3", "AH", "3H 8H", None, "cannot be won, lose it with a low card"),
        ("3 3 3 3", "AH", "8H 3H", None, "later it might win an unwanted trick"),
        ("3 3 3 3", "AH", "3H KH", Aim.MAKE, "cannot be won, so keep the king for a later trick"),
        ("3 3 3 3", "5H", "KH 3H", Aim.FEWER_BAGS, "keep the three to lose with"),
        ("3 3 3 3", "5H", "3H KH", None, "Second hand low"),
        ("3 3 3 3", "5H 6H", "KH 8H", Aim.MAKE, "Third hand high"),
        ("3 3 3 3", "QH 6H", "3H KH", Aim.MAKE, "Your partner’s queen is winning"),
        ("3 3 3 3", "AH 6H", "3H KH", Aim.SET, "Your partner’s ace is winning"),
        ("3 3 3 3", "AH", "3H KH", Aim.FEWER_BAGS, "cannot be won, so keep the king"),
        ("3 nil 3 3", "5H", "3H KH", None, "Duck under"),
        ("nil 3 3 3", "2H", "KH 3H", None, "keep the three to play under the nil"),
        ("3 3 nil 3", "AH", "8H 3H", None, "keep the three to play under the nil"),
        ("3 3 3 3", "5C", "QS 2D", Aim.BAG_THEM, "so trump now"),
        ("3 3 3 3", "5C", "2D 4S", Aim.FEWER_BAGS, "Do not trump"),
        ("3 3 3 3", "5C", "AD 4S", Aim.FEWER_BAGS, "Throw a dangerous card"),
        ("3 3 3 3", "QH", "8H KH", Aim.FEWER_BAGS, "the highest card that still loses"),
        ("3 3 3 3", "5C", "QS 4S", Aim.SET, "the four of spades would be easier to beat"),
        ("3 3 nil 3", "5C", "2D 4S", Aim.BREAK_NIL, "a trump would shelter it"),
        ("3 nil 3 3", "", "3H KH", Aim.BREAK_NIL, "Lead low at East’s nil"),
        ("3 3 nil 3", "", "KH 3H", Aim.NIL, "so that your partner’s nil can play under it"),
        ("3 3 3 3", "", "7D KH", Aim.MAKE, "Keep the king of hearts back"),
        ("3 3 3 3", "", "8H 7D", None, "a quiet lead"),
        ("2 5 3 2", "", "8H 7D", None, "Lead through strength"),
    ],
)
def test_it_is_the_fact_that_parts_the_two_cards(bids, trick, choice, aim, words):
    seen = position(HAND, bids, trick)
    move, against = (Play(*cards(code)) for code in choice.split())
    evidence = next((each for each in possible_evidence(seen) if each.aim is aim), None)
    means = means_of(seen, move, against, evidence)
    reason = Reason(seen, move, means, aim or Aim.EVEN, against, evidence)
    assert words in word_plan(reason, replace(COMPASS, you=seen.seat))


def reason_for(seen, code, other=None):
    move, evidence = Play(*cards(code)), next(possible_evidence(seen))
    against = other and Play(*cards(other))
    return Reason(seen, move, means_of(seen, move, against, evidence), Aim.MAKE, against, evidence)


def test_a_finesse_names_the_card_that_is_kept_and_the_one_that_is_feared():
    seen = position(HAND.replace("KH 8H", "AH QH"), "3 3 3 3", "5H 6H")
    words = word_plan(reason_for(seen, "QH", "AH"), COMPASS)
    assert words == "Finesse: keep the ace, and hope that the king is not in the last hand."


@pytest.mark.parametrize(
    ("hand", "played", "choice", "clue"),
    [
        (
            "QS 9S KH 8H AD 7D 6D 5D 4D 3D 2D",
            "3H 2S 4H 5H, 3C 4C 5C 4S",
            "7D KH",
            "East has no hearts, having trumped trick 1.",
        ),
        (
            "QS 9S KH 8H AD 7D 6D 5D 4D 3D 2D",
            "3H 2H 4H AH, 3C 4S 4C 5C",
            "KH 7D",
            "The ace of hearts went in trick 1.",
        ),
        (HAND, "", "AD 7D", "The bids add up to 12, so every trick counts."),
    ],
)
def test_the_clue_says_what_could_be_known_and_from_where(hand, played, choice, clue):
    seen = position(hand, "3 3 3 3", played)
    assert word_clue(reason_for(seen, *choice.split()), COMPASS) == clue
