import runpy
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades_desktop.bots.levels import seed_for
from spades_desktop.coach.advice import analyse
from spades_desktop.coach.puzzles import Puzzle, is_right
from spades_desktop.coach.reasons import Aim, Evidence, Means, Measure, Reason, Way
from spades_desktop.coach.review import turns
from spades_desktop.coach.suit_swaps import card_swaps, swapped_record
from spades_desktop.coach.topics import Topic, topic_of
from spades_desktop.engine import Bid, Deck, Look, Nil, Rules, Seat, Suit, Team, replay
from spades_desktop.play.stock_drills import stock_drills
from spades_desktop.storage.hand_keys import hand_keys
from tests.support.analyses import fussy_analysis
from tests.support.games import any_rules, random_games
from tests.support.positions import position
from tests.support.saved_games import bots_record

BUILD = Path(__file__).parents[2] / "build"
HAND = "AS 4S 3S KH 9H 2H QD 8D 7D 6D 5C 4C 3C"


@pytest.mark.parametrize(
    ("deck", "first_lead", "ways"),
    [
        (Deck.STANDARD, "any", 6),
        (Deck.STANDARD, "low-club", 2),
        (Deck.JOKERS, "any", 2),
        (Deck.JOKERS, "low-club", 1),
        (Deck.JOKERS_DEUCE, "any", 2),
        (Deck.JOKERS_DEUCES, "any", 6),
        (Deck.JOKERS_DEUCES, "low-club", 2),
    ],
)
def test_only_suits_that_the_rules_treat_alike_are_swapped(deck, first_lead, ways):
    *swaps, last = card_swaps(Rules(deck=deck, first_lead=first_lead))
    assert len(swaps) + 1 == ways
    assert all(card == to for card, to in last.items())
    for swap in swaps:
        moved = [card for card, to in swap.items() if card != to]
        assert moved and all(card.suit is not Suit.SPADES for card in moved)


@given(any_rules, st.integers(0, 10**6))
def test_a_swapped_game_is_legal_and_scores_the_same(rules, seed):
    *_, game = random_games(rules, seed, hands=1)
    for swap in card_swaps(rules):
        assert replay(swapped_record(game.record, swap)).results == game.results


def test_a_puzzle_is_the_position_that_was_faced_even_if_the_record_leaves_out_looks():
    record = bots_record()
    [hand] = record.hands
    moves = tuple(each for each in hand.moves if each[1] != Look())
    game = replay(replace(record, hands=(replace(hand, moves=moves),)))
    for turn in turns(game, 0):
        assert Puzzle.at(game, 0, turn).seen == turn.seen


def test_each_showing_looks_different_and_keeps_the_mistake_legal():
    game = replay(bots_record())
    puzzle = Puzzle.at(game, 0, turns(game, 0)[9])
    shown = [puzzle.disguised(showing) for showing in range(5)]
    assert len({puzzle.seen.hand, *(each.seen.hand for each in shown)}) == 6
    assert all(each.mistake in each.seen.legal for each in shown)


@pytest.mark.parametrize(("cost", "right"), [(14, False), (4, False), (3, True), (0, True)])
def test_a_move_that_is_no_error_is_right(cost, right):
    analysis = fussy_analysis(position(HAND, "3 3 3 3"), 0)
    best, other, *_ = analysis.options
    other = replace(other, cost=cost)
    assert is_right(replace(analysis, options=(best, other)), other.moves[0]) is right


@pytest.mark.parametrize(
    ("bids", "moves", "aim", "subject", "topic"),
    [
        ("", (Bid(3), Bid(4)), Aim.FEWER_BAGS, Team.NS, Topic.BIDDING),
        ("", (Bid(1), Nil()), Aim.POINTS, Team.NS, Topic.NIL),
        ("", (Bid(1), Nil()), Aim.WIN, Team.NS, Topic.LAST_HAND),
        ("nil 3 3 3", None, Aim.NIL, Seat.N, Topic.NIL),
        ("3 3 nil 3", None, Aim.NIL, Seat.S, Topic.COVERING),
        ("3 nil 3 3", None, Aim.BREAK_NIL, Seat.E, Topic.SETTING),
        ("3 3 3 3", None, Aim.BAG_THEM, Team.EW, Topic.BAGS),
        ("3 3 3 3", None, Aim.MAKE, Team.NS, Topic.TRICKS),
    ],
)
def test_a_decision_has_one_topic(bids, moves, aim, subject, topic):
    seen = position(HAND, bids)
    best, other = moves or seen.legal[:2]
    evidence = Evidence(aim, Measure.POINTS, subject, 1, 0)
    assert topic_of(Reason(seen, best, Means(Way.KEEPS), aim, other, evidence)) is topic


@pytest.mark.parametrize("theme", stock_drills())
def test_the_coach_faults_the_mistake_of_a_stock_drill(theme):
    shown = stock_drills()[theme][0].puzzle.disguised(4)  # in suits that its finder never tried
    assert not is_right(analyse(shown.seen, seed_for(shown.seen), shown.mistake), shown.mistake)


def test_each_stock_drill_is_legal_and_named_after_its_own_position():
    drills = [drill for theme in stock_drills().values() for drill in theme]
    assert [len(theme) for theme in stock_drills().values()] == [30] * 12
    assert len({drill.id for drill in drills}) == len(drills)
    for drill in drills:
        puzzle = drill.puzzle
        assert puzzle.mistake in puzzle.seen.legal
        assert [drill.id] == [f"stock/{key}" for key in hand_keys(puzzle.record)]


def test_the_finder_keeps_a_plain_mistake_and_no_sound_move(monkeypatch):
    monkeypatch.syspath_prepend(BUILD)
    finder = runpy.run_path(str(BUILD / "find_drills.py"))
    puzzle = stock_drills()["bags"][0].puzzle
    assert "bags" in finder["themes_of"](finder["judged"](puzzle).reason)
    assert finder["judged"](replace(puzzle, mistake=analyse(puzzle.seen, 0).best)) is None
