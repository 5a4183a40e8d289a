"""The analysis itself, mostly late in a hand, where it is quick."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from spades_desktop.bots.levels import Level, decide, seed_for
from spades_desktop.coach import judge
from spades_desktop.coach.advice import advise, analyse
from spades_desktop.coach.comparison import stake_in
from spades_desktop.coach.costs import costs_shown, win_chances_at
from spades_desktop.coach.reasons import Aim, Measure, Stake
from spades_desktop.coach.review import choices, others_effect, review_hand
from spades_desktop.coach.verdicts import Grade, HandReview, Verdict, grade_of
from spades_desktop.engine import (
    RULES_250,
    RULES_500,
    SOLO,
    Bid,
    BlindNil,
    Look,
    Nil,
    Play,
    Seat,
    Team,
    view,
)
from spades_desktop.text.people import COMPASS
from spades_desktop.text.reasons import word_reason
from tests.support.analyses import fussy_analysis
from tests.support.claims import untruths
from tests.support.games import cards, dealt, played, solo_totals, totals
from tests.support.house_rules import turns_under_many_rules
from tests.support.positions import position

COVER = ("AS 9S 4S JH 5H 2H KD 8D 3D AC 9C 6C 4C", "4 nil 4 3", "3H 9H 6H")
STRONG = ("AS KS QS 5S AH KH 2H AD 8D 3D 9C 6C 4C", "2 2")


@pytest.fixture(autouse=True)
def fewer_deals(monkeypatch):
    monkeypatch.setattr(judge, "_MOST_DEALS", 80)


def play(code):
    return Play(*cards(code))


def said(analysis):
    return word_reason(analysis.reason, replace(COMPASS, you=analysis.reason.seen.seat))


def finished(game):
    while (seat := game.state.turn) is not None:
        game, _ = game.apply(seat, decide(Level.MEDIUM, view(game.state, seat), 0))
    return game


def test_failing_to_cover_a_nil_is_a_blunder_and_the_nil_is_the_reason():
    analysis = analyse(position(*COVER), 0)
    duck = analysis.option_for(play("2H"))
    assert (analysis.best, analysis.reason.aim) == (play("JH"), Aim.NIL)
    assert grade_of(duck) is Grade.BLUNDER and duck.chances.nils == {Seat.E: 0}
    assert said(analysis).startswith("Cover your partner’s nil. Go over your partner’s")


@pytest.mark.parametrize("favoured", ["JH", "AH"])
def test_the_hint_is_the_best_move_on_the_deals_that_fill_the_table(monkeypatch, favoured):
    seen = position("KS 9S 4S AH JH 2H KD 8D 3D AC 9C 6C 4C", *COVER[1:])
    play_out = judge.play_out

    def favouring(network, seen, moves, held):
        outcomes = play_out(network, seen, moves, held)
        outcomes.worth[moves.index(play(favoured))] += 100
        outcomes.win[seen.seat.team, moves.index(play(favoured))] += 0.25
        return outcomes

    monkeypatch.setattr(judge, "play_out", favouring)
    analysis = analyse(seen, 0)
    assert analysis.best == play(favoured)
    assert all(option.cost > 0 for option in analysis.options[1:])


def test_the_same_cards_break_a_rivals_nil():
    analysis = analyse(position(COVER[0], "4 3 nil 3", "3H 6H 9H"), 0)
    assert (analysis.reason.aim, analysis.reason.against) == (Aim.BREAK_NIL, play("JH"))
    assert "South’s nil breaks 100% of the time" in said(analysis)


def test_touching_cards_share_one_option():
    seen = position("QS 9S 4S KH QH 2H KD 8D 3D QC 9C 6C 4C", "3 3 3 3", "3H 5H JH")
    assert {option.moves for option in analyse(seen, 0).options} == {
        (play("KH"), play("QH")),
        (play("2H"),),
    }


def test_a_nil_is_weighed_against_the_best_number():
    analysis = analyse(position("QS 7S 5S 9H 2D AC KC QC JC 9C 6C 3C 2C", "5 2"), 0, Nil())
    numbers = [option for option in analysis.options if isinstance(option.moves[0], Bid)]
    reason = analysis.reason_about(Nil())
    assert {reason.move, reason.against} == {Nil(), numbers[0].moves[0]}


@pytest.mark.parametrize(
    ("gaps", "stake"),
    [([0, 0], Stake.NOTHING), ([-1, 2], Stake.LITTLE), ([-100, 100], Stake.UNCLEAR)],
)
def test_a_choice_is_said_to_matter_little_only_if_no_deal_says_otherwise(gaps, stake):
    assert stake_in(np.array([[5] * 80, [5] * 80, np.add(gaps * 40, 5)]), 0) is stake


def test_a_needless_blind_nil_is_an_error():
    analysis = analyse(view(dealt().state, Seat.E), 0)
    assert analysis.best == Look()
    assert grade_of(analysis.option_for(BlindNil())) is Grade.BLUNDER


def test_a_wild_bid_is_valued_too_and_changes_nothing_else():
    seen = position(*STRONG)
    plain, wider = analyse(seen, 0), analyse(seen, 0, Nil())
    assert plain.option_for(Nil()) is None and wider.option_for(Nil()).cost > 100
    assert [option for option in wider.options if option.moves != (Nil(),)] == list(plain.options)
    assert "Count 6 tricks: 3 in spades, 2 in hearts and 1 in diamonds." in said(plain)


def test_when_the_score_decides_the_bid_the_game_is_the_aim():
    hand = "AS KS QS 5S AH 7H 2H 9D 8D 3D 9C 6C 4C"
    analysis = analyse(position(hand, "3 2 3", start=totals(470, 475)), 0)
    assert analysis.reason.aim in (Aim.WIN, Aim.STOP)
    assert "At 475 to 470, this hand may end the game." in said(analysis)
    assert analysis.option_for(analysis.best).chances.win[Team.EW] > 0.5


def test_every_reason_is_true_under_every_rule_set():
    aims = set()
    for number, (state, move) in enumerate(turns_under_many_rules(14, slips=0.15)):
        seen = view(state, state.turn)
        assert not untruths(state, advise(Level.MEDIUM, seen, 0).reason)
        is_quick = len(state.tricks) >= 9 and number % 5 == 0
        if is_quick or (state.to_pass and number % 2):
            analysis = analyse(seen, 0, move)
            listed = [each for option in analysis.options for each in option.moves]
            assert state.to_pass or sorted(map(str, listed)) == sorted(map(str, seen.legal))
            assert analysis.options[0].cost == 0 <= analysis.option_for(move).cost
            assert sum(analysis.options[0].chances.win) == pytest.approx(1, abs=1e-3)
            for reason in (each for option in analysis.options for each in option.reasons):
                assert not untruths(state, reason)
                aims.add(reason.aim)
    assert len(aims - {Aim.EVEN, Aim.FORCED}) >= 3


def test_a_hand_played_by_the_hints_loses_nothing(monkeypatch):
    monkeypatch.setattr(judge, "_MOST_DEALS", 12)
    game = dealt(RULES_250, start=totals(24, 83, 4, 3))
    while (seat := game.state.turn) is not None:
        seen = view(game.state, seat)
        level = Level.EXPERT if seat is Seat.S else Level.MEDIUM
        game, _ = game.apply(seat, advise(level, seen, seed_for(seen)).move)
    review = review_hand(game, 0, Seat.S)
    assert review.verdicts and review.points_lost == 0


def test_an_opponents_wild_bid_counts_for_us_and_a_partners_against():
    hopeless = played(dealt(dealer="S"), "W bid 12, N bid 3")
    assert others_effect(hopeless, 0, Seat.S) > 80
    assert others_effect(hopeless, 0, Seat.E) < -80


def test_praise_needs_a_hand_in_which_it_was_easy_to_err():
    turns = choices(finished(dealt()), 0, Seat.S)
    analyses = [fussy_analysis(turn.seen, 0) for turn in turns]
    sound = [Verdict(0, analysis.best, analysis) for analysis in analyses]
    untested = [verdict for verdict in sound if not verdict.analysis.options[-1].cost]
    tested = next(verdict for verdict in sound if verdict not in untested)
    wrong = replace(tested, move=tested.analysis.options[-1].moves[0])
    assert HandReview(tuple(sound)).well_played
    assert not HandReview(tuple(untested)).well_played
    assert not HandReview((*sound, wrong)).well_played


def test_a_lower_level_says_what_its_move_does_and_claims_no_aim():
    move, reason, _ = advise(Level.HARD, position(*STRONG), 0)
    assert isinstance(move, Bid) and reason.aim is None
    assert word_reason(reason, COMPASS).startswith("Count 6 tricks")


def test_a_reasons_gain_is_the_gap_between_the_two_rows():
    analysis = analyse(position(*STRONG), 0, Nil())
    assert [option.cost for option in analysis.options] == sorted(
        round(option.cost) for option in analysis.options
    )
    in_points = [
        (reason.evidence.chosen, option.cost)
        for option in analysis.options[1:]
        if option.cost and (reason := option.reasons[0]).evidence.measure is Measure.POINTS
    ]
    assert in_points and all(said == shown for said, shown in in_points)


def test_a_game_that_is_all_but_decided_has_no_blunder():
    lost = position(*COVER, start=totals(380, -400))
    duck = analyse(lost, 0).option_for(play("2H"))
    assert duck.chances.win[Team.EW] < 0.05 and duck.cost > 0
    assert grade_of(duck) is not Grade.BLUNDER


@pytest.mark.parametrize(
    ("win", "is_a_blunder"), [([0.08, 0.04], False), ([0.99, 0.92], False), ([0.95, 0.6], True)]
)
def test_a_cost_is_softened_only_if_the_game_is_decided_after_both_moves(win, is_a_blunder):
    _, cost = costs_shown(np.array([0.0, 300]), np.array(win), best=0, sides=2)
    assert (cost >= Grade.BLUNDER) == is_a_blunder


@pytest.mark.parametrize("deals", [80, 384])
def test_where_every_deal_ends_alike_there_is_no_luck_to_correct(deals):
    chances = np.array([[0.62, 0.57], [0.38, 0.43]], np.float32)  # by side, and then by move
    outcomes = SimpleNamespace(
        win=np.repeat(chances[..., None], deals, axis=2),
        worth=np.repeat([[71.3], [20.9]], deals, axis=1),
    )
    shown = win_chances_at(np.array([0, 49.0]), outcomes, best=0, side=Team.NS)
    assert shown == pytest.approx(chances, abs=1e-4)


def test_a_bluff_is_not_among_the_options_but_is_priced_if_it_is_made():
    start = solo_totals(154, 191, 181, 224)
    seen = position("JS TS 8S 6S JH 9H 8H 5H 4H QC 9C 8C 5C", "", rules=SOLO, start=start)
    calls = [option.moves[0] for option in analyse(seen, 0).options]
    assert max(call.tricks for call in calls if isinstance(call, Bid)) <= 6
    assert analyse(seen, 0, Bid(13)).option_for(Bid(13)).cost > 0


def test_a_hint_that_gives_up_a_nil_says_so():
    seen = position("AS KS QS JH 5H 2H KD 8D 3D AC 9C 6C 4C", "1 11 1 nil", "3H 4H 6H")
    analysis = analyse(seen, 0)
    assert analysis.best == play("JH") and "Give up your nil." in said(analysis)


def test_a_bid_owns_up_to_the_blind_nil_that_it_expects_of_the_partner():
    hand = "KS TS 4S 2S KH 7H 2H 9D 8D 3D 9C 6C 4C"
    analysis = analyse(position(hand, "", rules=RULES_250, start=totals(-40, 160)), 0)
    assert "This assumes that South will bid Blind Nil." in said(analysis)


def test_a_nil_that_will_pass_cards_says_so():
    rules = replace(RULES_500, nil_exchange=2)
    analysis = analyse(position("AS 5H 4H 3H 2H 6D 4D 3D 2D 5C 4C 3C 2C", "6 3", rules=rules), 0)
    assert analysis.best == Nil()
    assert "The two most dangerous cards will be passed." in said(analysis)
