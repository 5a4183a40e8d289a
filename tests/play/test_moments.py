import itertools
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades_desktop.engine import KOZ_MACA, RULES_250, RULES_500, Game, Phase, Record, Seat, Team
from spades_desktop.play.highlights import Ending, moments_of_a_hand, why_it_ended
from spades_desktop.play.moments import MomentKind, moments_of_a_trick
from spades_desktop.text.moments import bag_warning, word_moment
from spades_desktop.text.people import COMPASS, People
from spades_desktop.text.results import why_it_is_over
from tests.support.games import any_rules, dealt, played, random_games, totals
from tests.support.saved_games import bots_record

PEOPLE = People(COMPASS.names, Seat.S)


@given(any_rules, st.integers(0, 10**6))
def test_each_turning_point_is_staged_once_and_agrees_with_the_sheet(rules, seed):
    states = [game.state for game in random_games(rules, seed, hands=1)]
    staged = [
        moment
        for before, after in itertools.pairwise(states)
        if len(after.tricks) > len(before.tricks)
        for moment in moments_of_a_trick(before, after)
    ]
    scored = moments_of_a_hand(rules, states[-1].result)
    for side in rules.sides:
        for kind in MomentKind:
            mine, due = (
                [m for m in each if (m.side, m.kind) == (side, kind)] for each in (staged, scored)
            )
            assert bool(mine) == bool(due)
            if kind is not MomentKind.BAG_PENALTY:
                assert len(mine) == len(due)
            if not (kind is MomentKind.SET and rules.missed_contract == "short"):
                assert sum(m.points for m in mine) == sum(m.points for m in due)


@pytest.mark.parametrize(
    ("bags", "taken", "warning"),
    [
        (7, 2, ""),
        (8, 2, "2 more bags cost you 100."),
        (8, 3, "One more bag costs you 100."),
        (9, 1, ""),
        (9, 3, ""),
    ],
)
def test_the_warning_comes_when_the_next_trick_is_a_bag_near_the_penalty(bags, taken, warning):
    game = played(dealt(start=totals(ns_bags=bags)), "E bid 3, S bid 1, W bid 3, N bid 1")
    table = replace(game.state, taken=(0, 0, taken, 0))
    assert table.phase is Phase.PLAY and bag_warning(table, Team.NS) == warning


def test_the_warning_comes_one_trick_before_the_overtrick_limit():
    opening = played(dealt(KOZ_MACA), "E bid 3, S bid 2, W bid 3, N bid 3").state
    tables = [replace(opening, taken=(0, 0, taken, 0)) for taken in range(7)]
    assert [taken for taken in range(7) if bag_warning(tables[taken], Seat.S)] == [4]
    [moment] = moments_of_a_trick(tables[4], tables[5])
    assert word_moment(moment, tables[5], PEOPLE) == (
        "You are set",
        "Too many tricks for a contract of 2. You lose 20.",
    )


@pytest.mark.parametrize(
    ("start", "limit", "ending", "words"),
    [
        (totals(900, 0), None, Ending.TARGET, "You reached 250 in 1 hand."),
        (totals(0, -900), None, Ending.FLOOR, "They fell to −250, which ends the game."),
        (totals(40, -200), 1, Ending.HAND_LIMIT, "You were in front when the game stopped"),
    ],
)
def test_the_ending_says_why(start, limit, ending, words):
    [hand] = bots_record(replace(RULES_500, hand_limit=1)).hands
    rules = replace(RULES_500, win_at=250, lose_at=RULES_250.lose_at, hand_limit=limit)
    game = Game(Record(rules, start)).deal(hand.dealer, hand.deal)[0].with_moves(hand.moves)
    assert why_it_ended(game) is ending
    assert why_it_is_over(game, PEOPLE).startswith(words)
