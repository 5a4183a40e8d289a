"""Every sentence about a card is checked against the full deal."""

import random
import re
from collections import Counter
from dataclasses import replace
from itertools import chain

import pytest

from spades_desktop.bots.levels import Level, decide
from spades_desktop.coach.reasons import explain, fault
from spades_desktop.coach.reasons.values import CardFault, Purpose, Slip
from spades_desktop.engine import JOKERS_AND_DEUCES, SOLO, Phase, Play, Rules, view
from spades_desktop.text.cards import card_name
from tests.support.claims import CLAIMS, FAULTS, OF_A_TEAM, Truth, said
from tests.support.games import cards, totals
from tests.support.house_rules import turns_under_many_rules
from tests.support.positions import position

HAND = "AS 9S 4S JH 5H 2H KD 8D 3D AC 9C 6C 4C"


def card_turns(hands, slips):
    for state, move in turns_under_many_rules(hands, slips):
        if state.phase is Phase.PLAY:
            yield state, move


def play(code):
    return Play(*cards(code))


def assert_is_a_sentence_about(truth):
    text, trick = truth.text, truth.state.trick
    assert re.fullmatch(r"[A-Z][^.{}]+\.", text) and len(text) < 170
    assert truth.stakes_are_right(), text
    assert truth.rules.partners or not OF_A_TEAM.search(text), text
    for title, named in re.findall(r"(North|East|South|West)’s (?!nil)(\w+)", text):
        assert title == trick.winner.title and named in card_name(trick.best), text


def test_each_reason_is_true_of_the_position():
    rng, kinds = random.Random(1), Counter()
    for state, move in chain(card_turns(hands=160, slips=0.06), card_turns(hands=40, slips=0.5)):
        seen = view(state, state.turn)
        nil_on_top = state.trick.cards and state.bid_nil(state.trick.winner)  # rare, so try all
        for explained in seen.legal if nil_on_top else {move, rng.choice(seen.legal)}:
            reason = explain(seen, explained)
            kind, text = reason.kind, said(reason)
            truth = Truth(state, explained.card, text)
            assert kind == Purpose.GENERIC or CLAIMS[kind](truth), (kind, text)
            assert card_name(explained.card, state.trick.led) in text
            assert_is_a_sentence_about(truth)
            kinds[kind] += 1
    assert kinds.total() > 10_000
    assert kinds.keys() == set(Purpose)


def test_each_fault_is_true_of_the_position():
    rng, kinds = random.Random(2), set()
    for state, _ in card_turns(hands=160, slips=0.06):
        seen = view(state, state.turn)
        if len(seen.legal) < 2:
            continue
        two = rng.sample(seen.legal, 2)
        for played, better in two, two[::-1]:
            reason = fault(seen, played, better)
            text = said(reason)
            truths = Truth(state, played.card, text), Truth(state, better.card, text)
            assert_is_a_sentence_about(truths[0])
            if isinstance(reason, CardFault):
                assert FAULTS[reason.kind](*truths), text
                kinds.add(reason.kind)
    assert kinds == set(Slip)


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_few_unforced_cards_get_a_generic_reason(level):
    views = [view(state, state.turn) for state, _ in card_turns(hands=20, slips=0.06)]
    kinds = [explain(seen, decide(level, seen, 0)).kind for seen in views if len(seen.legal) > 1]
    assert kinds.count(Purpose.GENERIC) <= len(kinds) / 10


def test_a_reason_names_the_seat_and_its_card():
    seen = position(HAND, "4 nil 4 3", "3H 9H 6H")
    assert said(explain(seen, play("JH"))) == "The jack covers East’s nine and saves the nil."


def test_a_promoted_deuce_is_called_by_its_face():
    hand = "2D 9S 4S JH 5H 3H KD 8D 3D AC 9C 6C 4C"
    rules = replace(JOKERS_AND_DEUCES, must_break_spades=False)
    seen = position(hand, "3 3 3 3", "3S 5S AS", rules=rules)
    text = said(explain(seen, Play(*cards("2D", rules.deck))))
    assert text.startswith("The two of diamonds is sure to take this trick from South’s ace")


@pytest.mark.parametrize(("bags", "cost"), [(9, "the bag that costs 100 points"), (8, "a bag")])
def test_a_fault_names_the_bag_that_brings_the_penalty(bags, cost):
    tricks = "AC 2C 3C 4C, KC 5C 7C 6C, 2D AD 4D 3D, 3H 4H 5H"
    hand = "AS 9S 4S JH 2H KD 8D 9C 8C TC"
    seen = position(hand, "1 3 1 3", tricks, start=totals(ns_bags=bags))
    assert f"the jack took {cost}" in said(fault(seen, play("JH"), play("2H")))


def test_a_nil_that_holds_a_sure_trick_is_not_called_safe():
    def kind(spades):
        hand = f"{spades} JH 5H 2H KD 8D 3D AC 9C 6C 4C"
        return explain(position(hand, "4 3 nil 3", "QH 9H"), play("JH")).kind

    assert kind("KS 9S 4S") == "nil_shed"
    assert kind("AS 9S 4S") == kind("KS QS 4S") == "keep_exit"


def test_in_solo_the_seat_opposite_is_an_opponent():
    def reason(rules, bids, card):
        return said(explain(position(HAND, bids, "3H 9H 6H", rules=rules), play(card)))

    assert reason(Rules(), "4 3 4 3", "2H").startswith("East’s nine wins the trick")
    assert reason(SOLO, "4 3 4 3", "JH") == (
        "The jack is sure to take this trick from East’s nine, and you need three more tricks."
    )
    assert reason(SOLO, "4 nil 4 3", "2H") == (
        "The two leaves East’s nine to win, which breaks the nil."
    )


def test_a_hand_that_bids_itself_wants_every_trick():
    seen = position(HAND, "", "3H 6H 9H", rules=Rules(first_hand_bids_itself=True))
    assert said(explain(seen, play("JH"))).endswith("and every trick of this hand scores.")
    assert said(fault(seen, play("2H"), play("JH"))).endswith("where every trick scores.")
