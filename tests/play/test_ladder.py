"""The ladder and the honours."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from msgspec import structs

from spades_desktop.bots.characters import Character
from spades_desktop.bots.levels import Level
from spades_desktop.engine import (
    MIRROR,
    RULES_500,
    SHIPPED_RULES,
    Bid,
    BlindNil,
    HandResult,
    Nil,
    Record,
    Team,
    replay,
)
from spades_desktop.engine.scoring import game_winner, no_score, score_side
from spades_desktop.play.ladder import RUNG_RULES, Summit, honours, next_rival
from spades_desktop.play.new_games import ladder_game
from spades_desktop.storage import Summary
from spades_desktop.storage.feats import Feat, feats_of
from spades_desktop.storage.occasions import Rung
from tests.support.saved_games import saved_game


def test_twelve_short_matches_easiest_first_that_tour_every_rule_set():
    games = [ladder_game(rival) for rival in RUNG_RULES]
    assert [game.lineup.left for game in games] == list(Character)
    assert [game.opponents for game in games] == [level for level in Level for _ in range(3)]
    assert {replace(game.record.rules, hand_limit=None) for game in games} == {
        *SHIPPED_RULES.values()
    }
    assert all(game.record.rules.hand_limit == 4 and not game.assisted for game in games)
    assert next_rival({Character.RABBIT, Character.PIG}) is Character.DUCK
    assert next_rival(set(Character)) is None


def feats(*hands, rules=RULES_500, opponents=Level.MEDIUM):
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
    return set(feats_of(saved_game("game", opponents=opponents), game))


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
        ([EXACT] * 3, {Feat.TO_THE_TRICK}),
        ([EXACT, EXACT, A_BAG, EXACT], set()),
        ([WE_SET] * 3, {Feat.HAT_TRICK}),
        ([WE_SET, WE_SET, A_BAG, WE_SET], set()),
        (["4/5 nil/1 3/4 5/3"], {Feat.DOUBLE_BLOW}),
        (["7/5 nil/1 3/4 5/3"], set()),
        (["6/7 3/3 blind/0 3/3"], {Feat.BLIND_FAITH}),
        (["blind/0 3/3 6/7 3/3", "6/6 3/3 blind/1 3/3"], set()),
        (["5/7 1/0 5/6 1/0"], {Feat.BOSTON}),
        ([WE_ARE_SET] * 2 + [BIG] * 7, {Feat.COMEBACK}),
        ([WE_ARE_SET] * 2 + [BIG] * 6, set()),
        ([WE_ARE_SET] + [BIG] * 6, set()),
    ],
)
def test_feats_and_their_near_misses(hands, expected):
    assert feats(*hands) == expected


def test_a_feat_depends_on_the_opponents_and_the_rules():
    assert feats(*[EXACT] * 3, opponents=Level.EASY) == set()
    assert feats(*[WE_SET] * 3, rules=MIRROR) == set()
    assert feats(*[BIG] * 5, opponents=Level.EXPERT) == {Feat.GIANT_KILLER}
    assert feats(*[BIG] * 5, opponents=Level.HARD) == set()
    assert feats(BIG, rules=replace(RULES_500, hand_limit=1), opponents=Level.EXPERT) == set()


def test_honours_go_to_unassisted_games_and_the_summit_needs_all_twelve():
    saved = saved_game("game")
    game = structs.replace(Summary.of(saved, replay(saved.record)), won=True, feats=())
    wins = [
        structs.replace(game, occasion=Rung(rival), updated=at)
        for at, rival in enumerate(Character)
    ]
    assert honours(wins) == {Summit.TOP_OF_THE_LADDER: wins[-1:]}
    assert honours([*wins[1:], structs.replace(wins[0], assisted=True, feats=(Feat.BOSTON,))]) == {}
    boston = structs.replace(game, feats=(Feat.BOSTON,))
    assert honours([boston]) == {Feat.BOSTON: [boston]}
