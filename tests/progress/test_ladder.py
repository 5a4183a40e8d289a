"""The ladder and the honours."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from msgspec import structs

from spades_desktop.bots.characters import Character
from spades_desktop.bots.levels import Level
from spades_desktop.engine import (
    MIRROR,
    RULES_250,
    RULES_500,
    SHIPPED_RULES,
    SOLO,
    Bid,
    BlindNil,
    Game,
    HandResult,
    Nil,
    Record,
    Seat,
    Team,
    Total,
    replay,
)
from spades_desktop.engine.scoring import game_winner, no_score, score_side
from spades_desktop.play.kinds import kind_of
from spades_desktop.play.kinds.ladder import RIVALS, LadderMatch
from spades_desktop.progress.honours import Honour, honours_in
from spades_desktop.progress.ladder import honours_won, next_rival
from spades_desktop.progress.summary import Summary
from tests.support.saved_games import saved_game


def test_twelve_short_matches_easiest_first_that_start_with_the_standard_games():
    games = [LadderMatch(rival).new_game() for rival in RIVALS]
    assert [game.seating.lineup.left for game in games] == list(Character)
    assert [game.seating.lineup.right.level for game in games] == [
        level for level in Level for _ in range(3)
    ]
    played = [replace(game.record.rules, hand_limit=None) for game in games]
    assert set(played[:5]) == {RULES_250, RULES_500} < set(played) <= {*SHIPPED_RULES.values()}
    assert all(game.record.rules.hand_limit == 4 and not game.assisted_hands for game in games)
    assert next_rival({Character.RABBIT, Character.PIG}) is Character.DUCK
    assert next_rival(set(Character)) is None


@pytest.mark.parametrize(
    ("rules", "scores", "won", "won_in_1_2"),
    [
        (RULES_500, (120, 60), True, True),
        (RULES_500, (60, 120), False, False),
        (RULES_500, (0, -100), False, True),
        (RULES_500, (-20, -100), False, True),
        (SOLO, (300, 0, 90, 80), True, False),  # North wins, but West is the rival
        (SOLO, (0, 0, 80, 90), False, False),
    ],
)
def test_a_win_is_ahead_of_the_rival_and_above_zero(rules, scores, won, won_in_1_2):
    game = Game(Record(rules, tuple(Total(score, 0) for score in scores)))
    new = LadderMatch(Character.PIG).new_game()
    assert kind_of(new).is_won(game, Seat.S) == won
    assert kind_of(replace(new, kind_json={"ladder": "pig"})).is_won(game, Seat.S) == won_in_1_2


def honours(*hands, rules=RULES_500, opponents=Level.MEDIUM):
    """Each hand is ``call/tricks`` for North, East, South and West."""
    totals, results = no_score(rules), []
    for number, hand in enumerate(hands, start=1):
        words, tricks = zip(*(seat.split("/") for seat in hand.split()), strict=True)
        calls = [
            Bid(int(w)) if w.isdigit() else {"nil": Nil(), "blind": BlindNil()}[w] for w in words
        ]
        taken = tuple(map(int, tricks))
        sheets = tuple(
            score_side(rules, totals[team], [(seat, calls[seat]) for seat in team.seats], taken)
            for team in Team
        )
        totals = tuple(sheet.total for sheet in sheets)
        results.append(HandResult(taken, sheets, game_winner(rules, totals, number)))
    game = SimpleNamespace(record=Record(rules), results=results, winner=results[-1].winner)
    return set(honours_in(game, Seat.S, opponents))


EXACT, A_BAG, WE_SET, WE_ARE_SET = (
    "4/4 3/3 3/3 3/3",
    "4/5 3/3 3/3 2/2",
    "4/5 3/2 3/3 3/3",
    "5/2 4/5 5/2 4/4",
)
BIG = "6/6 1/1 4/5 1/1"


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        ([EXACT] * 3, {Honour.TO_THE_TRICK}),
        ([EXACT, EXACT, A_BAG, EXACT], set()),
        ([WE_SET] * 3, {Honour.HAT_TRICK}),
        ([WE_SET, WE_SET, A_BAG, WE_SET], set()),
        (["4/5 nil/1 3/4 5/3"], {Honour.DOUBLE_BLOW}),
        (["7/5 nil/1 3/4 5/3"], set()),
        (["6/7 3/3 blind/0 3/3"], {Honour.BLIND_FAITH}),
        (["blind/0 3/3 6/7 3/3", "6/6 3/3 blind/1 3/3"], set()),
        (["5/7 1/0 5/6 1/0"], {Honour.BOSTON}),
        ([WE_ARE_SET] * 2 + [BIG] * 7, {Honour.COMEBACK}),
        ([WE_ARE_SET] * 2 + [BIG] * 6, set()),
        ([WE_ARE_SET] + [BIG] * 6, set()),
    ],
)
def test_honours_and_their_near_misses(hands, expected):
    assert honours(*hands) == expected


def test_an_honour_depends_on_the_opponents_and_the_rules():
    assert honours(*[EXACT] * 3, opponents=Level.EASY) == set()
    assert honours(*[WE_SET] * 3, rules=MIRROR) == set()
    assert honours(*[BIG] * 5, opponents=Level.EXPERT) == {Honour.GIANT_KILLER}
    assert honours(*[BIG] * 5, opponents=Level.HARD) == set()
    assert honours(BIG, rules=replace(RULES_500, hand_limit=1), opponents=Level.EXPERT) == set()


def test_honours_go_to_unassisted_games_and_the_summit_needs_all_twelve():
    saved = saved_game("game")
    game = structs.replace(Summary.of(saved, replay(saved.record)), won=True, honours=())
    wins = [
        structs.replace(game, kind=LadderMatch(rival), updated=at)
        for at, rival in enumerate(Character)
    ]
    assert honours_won(wins) == {Honour.TOP_OF_THE_LADDER: wins[-1:]}
    assert (
        honours_won(
            [
                *wins[1:],
                structs.replace(wins[0], assisted_hands=frozenset({1}), honours=(Honour.BOSTON,)),
            ]
        )
        == {}
    )
    boston = structs.replace(game, honours=(Honour.BOSTON,))
    assert honours_won([boston]) == {Honour.BOSTON: [boston]}
