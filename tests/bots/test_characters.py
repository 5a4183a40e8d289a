from itertools import islice

import pytest

from spades_desktop.bots.characters import BY_LEVEL, Character, decide_as
from spades_desktop.bots.habits import Habit, by_habit
from spades_desktop.bots.levels import Level, decide, valued_move
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import (
    RULES_500,
    Bid,
    Nil,
    Phase,
    Play,
    Record,
    Suit,
    beats,
    replay,
    view,
)
from tests.support.games import cards, totals
from tests.support.house_rules import turns_under_many_rules
from tests.support.positions import position

SHOWS = {
    Habit.CAREFUL_BIDS: lambda seen, usual, own: own == Bid(usual.tricks - 1),
    Habit.BOLD_BIDS: lambda seen, usual, own: own == Bid(usual.tricks + 1),
    Habit.FOND_OF_NIL: lambda seen, usual, own: own == Nil(),
    Habit.LEADS_TRUMPS: lambda seen, usual, own: (
        not seen.trick.cards and own.card.suit is Suit.SPADES
    ),
    Habit.OUT_TO_SET: lambda seen, usual, own: (
        not seen.trick.cards or beats(own.card, seen.trick.best)
    ),
}


def turns(deals, *, bids_only):
    for seed in range(deals):
        game, _ = replay(Record(RULES_500)).deal_next(seed)
        while game.state.phase is Phase.BIDDING or not (bids_only or game.state.turn is None):
            seen = view(game.state, game.state.turn)
            yield seen
            game, _ = game.apply(seen.seat, decide(Level.MEDIUM, seen, 0))


def test_each_level_has_three_characters_with_different_habits():
    assert [len({each.habit for each in BY_LEVEL[level]}) for level in Level] == [3] * 4


@pytest.mark.parametrize("character", Character)
def test_a_character_departs_from_its_level_and_only_in_its_own_way(character):
    in_bidding = character.habit not in (Habit.LEADS_TRUMPS, Habit.OUT_TO_SET)
    quick = Level.HARD if character.level is Level.EXPERT else character.level

    def departures():
        for seen in turns(30 if in_bidding else 5, bids_only=in_bidding):
            usual, values = valued_move(quick, seen, 0)
            if (own := by_habit(character.habit, character.level, seen, usual, values)) != usual:
                yield seen, usual, own

    found = list(islice(departures(), 3))
    assert found and all(SHOWS[character.habit](*departure) for departure in found)


def test_no_habit_plays_a_card_that_breaks_a_rule_of_thumb():
    seen = position("QS 9S 4S AH JH 2H KD 8D 3D AC 9C 6C 4C", "3 3 3 3", "3H 5H 9H")
    duck, jack, ace = (Play(*cards(code)) for code in ("2H", "JH", "AH"))
    assert by_habit(Habit.OUT_TO_SET, Level.HARD, seen, duck, {duck: 0, jack: -2, ace: -1}) == jack


def test_no_habit_shows_when_the_game_is_about_to_end():
    hand, values = "AS 9S 4S AH 5H 2H KD 8D 3D QC 9C 6C 4C", {Bid(3): 0, Bid(2): -1}
    early, late = position(hand, ""), position(hand, "", start=totals(470, 400))
    assert by_habit(Habit.CAREFUL_BIDS, Level.HARD, early, Bid(3), values) == Bid(2)
    assert by_habit(Habit.CAREFUL_BIDS, Level.HARD, late, Bid(3), values) == Bid(3)


@pytest.mark.parametrize("character", [c for c in Character if c.level is not Level.EXPERT])
def test_a_character_moves_legally_under_any_rules(character):
    every = 7 if character.level is Level.HARD else 1
    for state, _ in islice(turns_under_many_rules(hands=6, slips=0.1), 0, None, every):
        seen = view(state, state.turn)
        assert seen.why_illegal(decide_as(character, seen, 0)) is None


@pytest.mark.parametrize("character", Character)
def test_no_habit_bids_away_sure_tricks(character):
    seen = position("AS KS QS JS 5H 4H 2H 5D 3D 2D 4C 3C 2C", "3 3 2")
    assert decide_as(character, seen, 0).tricks >= min(4, decide(character.level, seen, 0).tricks)


def test_the_defaults_are_a_hard_partner_and_medium_opponents():
    assert [each.level for each in Lineup().clockwise] == [Level.MEDIUM, Level.HARD, Level.MEDIUM]


@pytest.mark.parametrize("partner", Level)
@pytest.mark.parametrize("opponents", Level)
def test_levels_alone_seat_three_different_characters_of_those_levels(partner, opponents):
    seated = Lineup.usual(partner, opponents).clockwise
    assert [each.level for each in seated] == [opponents, partner, opponents]
    assert len(set(seated)) == 3


def test_the_weakest_opponent_stands_for_them_all():
    lineup = Lineup(Character.OWL, Character.PIG, Character.FOX)
    assert lineup.weakest_rival(partners=True) is Level.HARD
    assert lineup.weakest_rival(partners=False) is Level.EASY
