"""Entering a hand from a real table."""

from dataclasses import replace
from itertools import chain
from random import Random

import pytest

from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import (
    MIRROR,
    RULES_250,
    RULES_500,
    Bid,
    BlindNil,
    Call,
    Nil,
    Pass,
    Phase,
    Play,
    Seat,
    Team,
    Total,
    replay,
    view,
)
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.play.study import Study
from spades_desktop.text.study import people_by_place, word_impossible
from tests.support.games import cards
from tests.support.house_rules import turns_under_many_rules
from tests.support.saved_games import bots_record

HAND = "AS QS 8S 5S AH KH 6H 9C 7C 4C 2C TD 3D"
WEST_LEADS = {Seat.W: Bid(3), Seat.N: Bid(3), Seat.E: Bid(2), Seat.S: Bid(4)}


def entered(study, codes="", bids=None):
    for seat, call in (bids or {}).items():
        study = study.with_bid(seat, call)
    for code in codes.split():
        study = study.with_card(*cards(code))
    return study


def holding(rules=RULES_500):
    return entered(Study.under(rules), HAND)


def refusal(change):
    with pytest.raises(BAD_RECORD) as caught:
        change()
    return word_impossible(caught.value, people_by_place(RULES_500))


def test_thirteen_cards_are_a_question_and_a_fourteenth_is_refused():
    study = holding()
    assert study.is_a_question and Bid(4) in study.seen.legal
    assert not entered(study, "AS").is_a_question
    assert refusal(lambda: entered(study, "KS")).startswith("A hand has 13 cards")


def test_another_seats_bid_came_before_the_players():
    study = entered(holding(), bids={Seat.E: Bid(2)})
    assert study.is_a_question and study.dealer is Seat.N
    study = entered(study, bids={Seat.W: Bid(3)})
    assert study.seen.turn is Seat.N and study.dealer is Seat.S


@pytest.mark.parametrize(
    ("played", "card", "words"),
    [
        ("", "AH", "Left does not hold"),
        ("KC", "KC", "Partner does not hold"),
        ("KC 3C AC", "AS", "You must follow clubs"),
        ("KC 3C AC", "QC", "You do not hold"),
        ("KC 2H AC 2C 5C 4C 6C", "QC", "Partner must follow clubs"),
        ("KC 2H 3H 2C 2D 4H", "5H", "no deal fits"),
    ],
)
def test_an_impossible_card_is_refused(played, card, words):
    study = entered(holding(), played, WEST_LEADS)
    assert words in refusal(lambda: entered(study, card))


def test_only_possible_bids_are_offered():
    study = entered(holding(), bids={Seat.N: Bid(9), Seat.E: Bid(1)})
    assert study.allows_bid(Seat.S, Bid(4)) and not study.allows_bid(Seat.S, Bid(5))
    mirror = holding(MIRROR)
    assert [n for n in range(14) if mirror.allows_bid(Seat.S, Bid(n))] == [4]
    assert not mirror.allows_bid(Seat.E, Bid(10)) and not mirror.allows_bid(Seat.S, Nil())
    assert not holding(RULES_250).allows_bid(Seat.E, BlindNil())


def test_an_impossible_score_is_refused():
    study = holding()
    assert "already over" in refusal(lambda: study.with_total(Team.NS, Total(500, 0)))
    assert "Bags start again" in refusal(lambda: study.with_total(Team.NS, Total(90, 10)))


def test_a_pass_is_asked_about_before_the_partners_cards_are_known():
    study = holding(RULES_250).with_total(Team.EW, Total(150, 0))
    study = entered(study, bids=WEST_LEADS | {Seat.N: BlindNil()})
    assert study.is_a_question and study.seen.phase is Phase.EXCHANGE
    study = entered(study, "TD 3D")
    assert "does not hold" in refusal(lambda: entered(study, "AS"))
    seen = entered(study, "KS AC").seen
    assert seen.phase is Phase.PLAY and set(cards("KS AC")) < set(seen.hand)


@pytest.mark.parametrize(
    ("rules", "bids", "played"),
    [
        (RULES_500, {}, ""),
        (RULES_500, {Seat.E: Nil()}, ""),
        (RULES_500, WEST_LEADS, "KC 2H AC"),
        (replace(RULES_500, first_lead="low-club"), WEST_LEADS, "2C"),
    ],
)
def test_playing_it_out_starts_from_the_position_entered(rules, bids, played):
    study = entered(holding(rules), played, bids)
    state = replay(study.new_game(Lineup(), Random(1)).record).state
    assert view(state, Seat.S) == study.seen


def test_any_real_hand_can_be_entered_move_by_move():
    study, asked = None, 0
    for state, move in turns_under_many_rules(30, slips=0.2):
        seat, real = state.turn, view(state, Seat.S)
        if state.bids_itself or state.rules.blind_six is not None or len(state.tricks) > 3:
            continue
        if not any(state.bids):
            study = replace(Study.under(state.rules, state.hands[Seat.S]), totals=state.totals)
            study = study.with_dealer(state.dealer)
        if study.needs_a_leader:
            study = study.with_leader(seat)
        if seat is Seat.S and real.hand:
            assert replace(study.seen, hand_number=state.hand_number) == real
            asked += 1
        if isinstance(move, Call):
            study = study.with_bid(seat, move).with_dealer(state.dealer)
        elif isinstance(move, Play):
            study = study.with_card(move.card)
        elif isinstance(move, Pass) and seat.team is Team.NS:
            passes = {Seat.S: state.passes[Seat.S], Seat.N: state.passes[Seat.N], seat: move.cards}
            unentered = [passes[each] for each in (Seat.S, Seat.N)][bool(study.passed) :]
            for card in chain(*unentered) if passes[Seat.S] else ():
                study = study.with_card(card)
    assert asked > 60


def test_a_click_after_the_last_trick_does_not_clear_the_hand():
    game = replay(bots_record())
    hand = game.record.hands[0]
    study = replace(Study.under(RULES_500, hand.deal[Seat.S]), dealer=hand.dealer)
    study = replace(study, bids=game.state.bids)
    for _, card in game.state.plays:
        study = study.with_card(card)
    assert refusal(lambda: study.with_card(study.cards[0])) == "The hand is over."
