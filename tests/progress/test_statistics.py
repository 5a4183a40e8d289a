from dataclasses import replace
from datetime import date

import pytest
from msgspec.structs import replace as changed

from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.coach.topics import Topic
from spades_desktop.engine import (
    JOKERS_AND_DEUCES,
    RULES_250,
    SHIPPED_RULES,
    Bid,
    Deck,
    Nil,
    Seat,
    Suit,
    replay,
    shuffled_deal,
)
from spades_desktop.formats.game_number import format_game_number, parse_game_number
from spades_desktop.play.kinds import Daily
from spades_desktop.play.lessons import lessons
from spades_desktop.progress.challenges import final_score
from spades_desktop.progress.fairness import luck_of_the_deal
from spades_desktop.progress.losses import Decision, Losses
from spades_desktop.progress.statistics import Selection, Statistic, over_time, statistics
from spades_desktop.progress.summary import Summary
from spades_desktop.progress.tally import Tally
from spades_desktop.storage import Person, Seating
from tests.support.drills import error
from tests.support.saved_games import bots_record, saved_game


def summary(**fields):
    saved = saved_game("a")
    return changed(Summary.of(saved, replay(saved.record)), **fields)


def results(latest_first):
    return [
        summary(id=str(age), won=letter == "W", updated=1000 - age)
        for age, letter in enumerate(latest_first)
    ]


def test_a_hand_is_tallied_for_south_and_the_team():
    bags = next(lesson for lesson in lessons() if lesson.id == "bags")
    game = bags.game
    for step in bags.script:
        game, _ = game.apply(step.seat, step.move)
    tally = Tally.of(game, Seat.S)
    assert (tally.hands, tally.bags, tally.aces, tally.spades) == (1, 1, 0, 1)
    assert (tally.contracts, tally.contracts_made, tally.contracts_within_one) == (1, 1, 1)


def tally_of(rules_name, bids, taken):
    """Of one hand. Both go from North, and North bids first."""
    game = replay(bots_record(replace(SHIPPED_RULES[rules_name], hand_limit=1)))
    calls = tuple(Nil() if word == "nil" else Bid(int(word)) for word in bids.split())
    state = replace(game.state, dealer=Seat.W, bids=calls, taken=taken)
    return Tally.of(replace(game, states=(state,)), Seat.S)


@pytest.mark.parametrize(
    ("rules", "bids", "taken", "own_bid"),
    [
        ("500", "3 3 4 3", (5, 3, 2, 3), (1, 4, 2)),
        ("250", "3 3 7 6", (5, 3, 2, 3), (1, 4, 2)),  # a team total
        ("250", "3 3 2 6", (5, 3, 2, 3), (1, 0, 2)),
        ("250", "nil 3 5 6", (0, 3, 6, 4), (1, 5, 6)),
        ("solo", "3 3 4 3", (5, 3, 2, 3), (1, 4, 2)),
        ("500", "3 3 nil 3", (5, 3, 2, 3), (0, 0, 0)),
        ("mirror", "3 3 4 3", (5, 3, 2, 3), (0, 0, 0)),  # the deal chose the number
    ],
)
def test_the_players_own_bid_is_set_against_their_own_tricks(rules, bids, taken, own_bid):
    tally = tally_of(rules, bids, taken)
    assert (tally.own_bids, tally.tricks_bid, tally.tricks_taken) == own_bid


@pytest.mark.parametrize(
    ("rules", "bids", "taken", "sets", "covered", "broken"),
    [
        ("500", "nil 4 5 3", (0, 3, 7, 3), (1, 1), (1, 1), (0, 0)),
        ("solo", "nil 4 5 3", (0, 3, 7, 3), (1, 2), (0, 0), (0, 1)),
        ("solo", "nil 4 5 3", (1, 4, 5, 3), (0, 2), (0, 0), (1, 1)),
        ("suicide", "nil nil 5 4", (1, 2, 6, 4), (0, 1), (0, 1), (1, 1)),
        ("500", "6 nil 6 nil", (6, 0, 6, 1), (0, 0), (0, 0), (1, 2)),
    ],
)
def test_sets_and_other_seats_nils_follow_the_sides(rules, bids, taken, sets, covered, broken):
    tally = tally_of(rules, bids, taken)
    assert (tally.sets, tally.rival_contracts) == sets
    assert (tally.nils_covered, tally.partners_nils) == covered
    assert (tally.nils_broken, tally.rival_nils) == broken


def test_losses_are_shared_over_every_analysed_hand_and_one_error_is_no_weakness():
    def losses_in(*errors):
        return Losses(5, [Decision(None, 0, each) for each in errors])

    bags = [error(1, 10)] * 3
    losses = losses_in(*bags, error(1, 20, Topic.NIL))
    assert (losses.points, losses.weakest) == ({Topic.BAGS: 6, Topic.NIL: 4}, Topic.BAGS)
    assert losses_in(*bags, error(1, 200, Topic.NIL)).weakest is None
    close_call = losses_in(error(1, 5, clear=False))
    assert (close_call.points, close_call.errors) == ({Topic.BAGS: 1}, [])


@pytest.mark.parametrize(
    ("games", "wins", "streak", "best"),
    [("", 0, 0, 0), ("WWLWWWL", 5, 2, 3), ("LLLW", 1, -3, 1), ("L", 0, -1, 0)],
)
def test_wins_and_streaks(games, wins, streak, best):
    found = statistics(results(games), {})
    assert (found.games, found.wins, found.streak, found.best_streak) == (
        len(games),
        wins,
        streak,
        best,
    )


def test_a_daily_deal_counts_in_the_play_but_is_no_win_or_loss():
    daily = summary(won=False, kind=Daily(date(2026, 12, 31)))
    found = statistics([daily, *results("WW")], {})
    assert (Statistic.WINS.of(found), found.streak, found.tally.hands) == (1, 2, 3)


def test_mistakes_count_only_analysed_hands_of_the_chosen_games():
    found = statistics(results("WL"), {"0": {0: 30, 1: 0}, "deleted": {0: 500}})
    assert Statistic.POINTS_LOST.of(found) == 15
    assert Statistic.POINTS_LOST.of(statistics(results("W"), {})) is None


def test_assisted_and_unfinished_games_are_kept_apart():
    games = [
        summary(id="plain"),
        summary(id="helped", assisted_hands=frozenset({1})),
        summary(id="open", won=None),
        summary(id="short", rules=RULES_250),
        summary(id="hard", seating=Seating.alone(Lineup.usual(Level.HARD, Level.HARD))),
    ]

    def picked(**selection):
        return [game.id for game in Selection(**selection).pick(games)]

    assert picked() == ["plain", "short", "hard"]
    assert picked(assisted=True) == ["helped"]
    assert picked(rules=RULES_250) == ["short"]
    assert picked(opponents=Level.HARD) == ["hard"]


@pytest.mark.parametrize("count", [2, 7, 100])
def test_the_periods_run_from_old_to_new_and_hold_each_game_once(count):
    periods = over_time(results("W" + "L" * (count - 1)), {})
    assert sum(period.games for _, period in periods) == count
    assert [when for when, _ in periods] == sorted(when for when, _ in periods)
    assert periods[-1][1].wins == 1


@pytest.mark.parametrize("number", [0, -7, 12345, 10**15 - 1, 2**64], ids=range(5))
def test_a_game_number_reads_back(number):
    assert parse_game_number(format_game_number(number)) == number


@pytest.mark.parametrize(
    ("typed", "number"),
    [(" #12,345-678\n", 12345678), ("", None), ("12a", None), ("-", None), ("9" * 5000, None)],
    ids=range(5),
)
def test_a_game_number_as_people_type_it(typed, number):
    assert parse_game_number(typed) == number


def test_only_a_game_dealt_from_its_number_shows_one():
    assert saved_game("a", seed=1).record.has_deals_of(1)
    assert not saved_game("a", seed=1).record.has_deals_of(2)


def test_what_chance_gives_depends_on_the_deck():
    tally = Tally(hands=10, aces=10, spades=70)
    plain = luck_of_the_deal([summary(tally=tally)])
    assert (plain.aces.expected, plain.aces.usual) == (1, True)
    assert (plain.spades.expected, plain.spades.usual) == (3.25, False)
    assert luck_of_the_deal([summary(tally=tally, rules=JOKERS_AND_DEUCES)]).spades.expected == 4


def test_the_cards_of_a_guest_at_a_shared_screen_are_not_the_players():
    guests = Seating(tuple(Person(guest=True, name=seat.title) for seat in Seat))
    theirs = summary(tally=Tally(hands=10, aces=40), seating=guests)
    assert luck_of_the_deal([theirs]) is None
    assert luck_of_the_deal([theirs, summary(tally=Tally(hands=2, aces=1))]).aces.dealt == 0.5


def test_about_19_players_in_20_are_in_the_usual_range():
    game, usual = summary(), 0
    for seed in range(200):
        hands = [shuffled_deal(Deck.STANDARD, seed, hand)[Seat.S] for hand in range(12)]
        spades = sum(card.suit is Suit.SPADES for hand in hands for card in hand)
        usual += luck_of_the_deal([changed(game, tally=Tally(12, spades=spades))]).spades.usual
    assert 180 <= usual <= 197


def test_a_challenge_from_a_ladder_match_lost_below_zero_still_says_who_was_ahead():
    assert final_score(summary(won=False, us=-20, them=-50)).won
