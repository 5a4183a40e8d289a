from dataclasses import replace

import pytest

from spades_desktop.bots.characters import Character, decide_as
from spades_desktop.bots.levels import Level, decide
from spades_desktop.coach.advice import analyse
from spades_desktop.engine import RULES_250, BlindSix, Look, Rules, Seat, view
from tests.support.games import dealt, played, totals

SIX = Rules(blind_six=0, blind_nil=None)
THINKERS = [Level.MEDIUM, Level.HARD, Level.EXPERT]


def east_to_bid(rules, theirs, ours):
    return view(dealt(rules, start=totals(theirs, ours)).state, Seat.E)


@pytest.mark.parametrize("level", THINKERS)
def test_it_is_called_where_only_120_points_can_win(level):
    assert decide(level, east_to_bid(SIX, 470, 400), 0) == BlindSix()


@pytest.mark.parametrize("level", THINKERS)
def test_it_is_not_called_where_it_lowers_the_chance_of_winning(level):
    at_the_floor = replace(SIX, lose_at=-200)
    assert decide(level, east_to_bid(at_the_floor, -130, -150), 0) == Look()
    blind_nil_is_better = replace(RULES_250, blind_six=100)
    assert decide(level, east_to_bid(blind_nil_is_better, 70, -40), 0) != BlindSix()


@pytest.mark.parametrize("character", Character)
def test_every_character_joins_its_partners_call_and_bids_against_one(character):
    game = played(dealt(Rules(blind_six=100), start=totals(100, 0)), "E bid blind 6, S look")
    south = view(game.state, Seat.S)
    assert decide_as(character, south, 0) in south.legal
    assert decide_as(character, view(played(game, "S bid 3").state, Seat.W), 0) == BlindSix()


def test_the_coach_weighs_all_three_choices_and_agrees_with_the_bots():
    seen = east_to_bid(Rules(blind_six=0), 470, 400)
    analysis = analyse(seen, 0)
    assert analysis.reason.move == BlindSix()
    assert {option.moves[0] for option in analysis.options} == set(seen.legal)
