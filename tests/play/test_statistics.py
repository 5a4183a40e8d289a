from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from spades_desktop.bots.levels import Level
from spades_desktop.engine import (
    JOKERS_AND_DEUCES,
    RULES_250,
    Deck,
    Seat,
    Suit,
    replay,
    shuffled_deal,
)
from spades_desktop.formats.game_number import format_game_number, parse_game_number
from spades_desktop.play.fairness import (
    deals_match_number,
    luck_of_the_deal,
)
from spades_desktop.play.lessons import lessons
from spades_desktop.play.statistics import Measure, Selection, over_time, statistics
from spades_desktop.storage import Summary
from spades_desktop.storage.tally import Tally
from tests.support.saved_games import saved_game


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
    tally = Tally.of(game)
    assert (tally.hands, tally.bags, tally.aces, tally.spades) == (1, 1, 0, 1)
    assert (tally.contracts, tally.contracts_made, tally.contracts_within_one) == (1, 1, 1)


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


def test_mistakes_count_only_analysed_hands_of_the_chosen_games():
    found = statistics(results("WL"), {"0": {0: 30, 1: 0}, "deleted": {0: 500}})
    assert Measure.MISTAKES.of(found) == 15
    assert Measure.MISTAKES.of(statistics(results("W"), {})) is None


def test_assisted_and_unfinished_games_are_kept_apart():
    games = [
        summary(id="plain"),
        summary(id="helped", assisted=True),
        summary(id="open", won=None),
        summary(id="short", rules=RULES_250),
        summary(id="hard", opponents=Level.HARD),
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
    assert deals_match_number(saved_game("a"))
    assert not deals_match_number(replace(saved_game("a"), seed=2))


def test_what_chance_gives_depends_on_the_deck():
    tally = Tally(hands=10, aces=10, spades=70)
    plain = luck_of_the_deal([summary(tally=tally)])
    assert (plain.aces.expected, plain.aces.usual) == (1, True)
    assert (plain.spades.expected, plain.spades.usual) == (3.25, False)
    assert luck_of_the_deal([summary(tally=tally, rules=JOKERS_AND_DEUCES)]).spades.expected == 4


def test_about_19_players_in_20_are_in_the_usual_range():
    game, usual = summary(), 0
    for seed in range(200):
        hands = [shuffled_deal(Deck.STANDARD, seed, hand)[Seat.S] for hand in range(12)]
        spades = sum(card.suit is Suit.SPADES for hand in hands for card in hand)
        usual += luck_of_the_deal([changed(game, tally=Tally(12, spades=spades))]).spades.usual
    assert 180 <= usual <= 197
