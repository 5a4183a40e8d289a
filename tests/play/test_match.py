"""Turn logic, with no window."""

from dataclasses import replace
from itertools import combinations

import pytest

from spades_desktop.bots.characters import Character
from spades_desktop.bots.levels import Level, decide
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import (
    MIRROR,
    RULES_250,
    RULES_500,
    SEATS,
    SOLO,
    Bid,
    BlindNil,
    Cause,
    HandRecord,
    Look,
    Pass,
    Phase,
    Play,
    Record,
    Seat,
    events,
    in_order,
    replay,
    shuffled_deal,
)
from spades_desktop.play.failures import Task
from spades_desktop.play.kinds import Ordinary
from spades_desktop.play.kinds.lesson import LessonHand
from spades_desktop.play.kinds.practice import Practice
from spades_desktop.play.lessons import lessons
from spades_desktop.play.match import Match
from spades_desktop.play.services import Services
from spades_desktop.play.status import Asking, Automatic, HandOver, LessonPause, MatchOver, Thinking
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.storage import BlindNilQuestion, Paths, Person, SavedGame, Seating, Store
from spades_desktop.storage.games import read_game
from tests.support.games import dealt, played, totals
from tests.support.saved_games import game_from, saved_game, settled
from tests.support.table import quick_coach
from tests.support.workers import InlineWorker

TO_LEAD = played(dealt(dealer="E"), "S bid 3, W bid 3, N bid 3, E bid 3")


class Room:
    """What a match needs round it."""

    def __init__(self, folder):
        self.store, self.worker, self.failures = Store(Paths.under(folder)), InlineWorker(), []
        self.store.change_settings(characters=Lineup.usual(Level.MEDIUM, Level.EASY))
        self.services = Services(self.store, self.worker, InlineWorker(), self.failures.append)
        self.services.reviews.worker.idle = True

    def start(self, saved, kind=None):
        match = Match(saved, self.services, kind)
        self.watcher = match.watch(saved.seating.own_seat)
        return match

    def at(self, record, seat=Seat.S):
        return self.start(game_from(record, self.store.settings, 1, seat))

    def on_disk(self, match):
        settled(self.watcher.take_steps()[-1].receipt)
        return read_game(self.store.paths.games / f"{match.saved.id}.json")


@pytest.fixture
def room(tmp_path):
    room = Room(tmp_path)
    with quick_coach():
        yield room
    room.store.close()


def moves(match):
    return match.game.record.hands[-1].moves


def settle(match):
    while isinstance(match.status, Thinking | Automatic):
        match.advance()
    return match


def decide_once(match):
    assert match.attempt(settle(match).view.seat, decide(Level.MEDIUM, match.view, 0)) is None
    return settle(match)


def finish_hand(match):
    while isinstance(settle(match).status, Asking):
        decide_once(match)


@pytest.mark.parametrize("seat", SEATS)
@pytest.mark.parametrize("rules", [RULES_250, SOLO])
def test_a_whole_game_from_any_seat_shows_only_that_seats_cards(room, rules, seat):
    match = room.at(Record(replace(rules, hand_limit=2)), seat)
    finish_hand(match)
    while match.status == HandOver():
        match.next_hand()
        finish_hand(match)
    assert match.status == MatchOver() and match.game.winner is not None
    steps = room.watcher.take_steps()
    assert {step.view.seat for step in steps} == {seat}
    shown = [event for step in steps for event in step.events]
    assert {event.seat for event in shown if isinstance(event, events.Revealed)} == {seat}
    assert sum(isinstance(event, events.Played) for event in shown) == 52 * len(match.game.states)


def test_four_bots_need_nobody(room):
    match = room.start(SavedGame.new(Record(RULES_500), Seating((Character.DUCK,) * 4)))
    assert settle(match).status == HandOver()


def test_each_seat_thinks_at_its_own_level_with_partners_or_without(room):
    pairs, solo = (
        Ordinary.new_game(rules, room.store.settings.characters) for rules in (RULES_500, SOLO)
    )

    def levels(saved):
        north, east, south, west = saved.seating.occupants
        assert south == Person()
        return [bot.level for bot in (north, east, west)]

    assert levels(pairs) == levels(solo) == [Level.MEDIUM, Level.EASY, Level.EASY]


def test_a_bot_is_given_nothing_that_depends_on_the_games_number(room):
    def job(number):
        return room.start(game_from(dealt().record, room.store.settings, number)).status.ticket.job

    assert job(1) == job(2)


def test_a_step_is_on_disk_once_it_says_so(room):
    match = room.at(dealt(dealer="E").record)
    match.attempt(Seat.S, Look())
    assert room.on_disk(match)[1].record == match.game.record


def test_a_refused_move_changes_nothing(room):
    match = room.at(TO_LEAD.record)
    assert match.attempt(Seat.S, Bid(3)).refusal.cause is Cause.MUST_PLAY
    assert match.game == TO_LEAD and match.status == Asking(Seat.S)


def test_undo_and_redo_visit_each_decision(room):
    match = room.at(TO_LEAD.record)
    positions = [moves(match), *(moves(decide_once(match)) for _ in range(3))]
    for earlier in reversed(positions[:-1]):
        match.undo()
        assert moves(match) == earlier
    for later in positions[1:]:
        match.redo()
        assert moves(match) == later
    assert not match.can_redo
    assert room.on_disk(match)[0].assisted_hands


def test_undo_drops_the_answer_of_a_bot_that_was_thinking(room):
    match = room.at(played(dealt(dealer="E"), "S bid 3").record)
    thinking = match.status
    match.undo()
    assert thinking.ticket.cancelled and match.status == Asking(Seat.S)


def test_a_new_move_forgets_what_was_undone(room):
    match = room.at(played(dealt(dealer="E"), "S bid 3").record)
    match.undo()
    match.attempt(Seat.S, Bid(4))
    assert not match.can_redo


@pytest.mark.parametrize("made", ["S bid blind", "S bid 3", "S look, S bid 3, W bid 2"])
def test_undo_never_brings_blind_nil_back(room, made):
    match = room.at(played(dealt(dealer="E"), made).record)
    match.undo()
    assert moves(match) == ((Seat.S, Look()),)
    assert not match.can_undo
    assert match.can_redo == ("blind" not in made)
    assert (
        room.start(room.on_disk(match)[0]).attempt(Seat.S, BlindNil()).refusal.cause
        is Cause.HAS_LOOKED
    )


@pytest.mark.parametrize(
    ("wish", "behind", "asked"),
    [
        ("always", 0, True),
        ("when_behind", 99, False),
        ("when_behind", 100, True),
        ("never", 300, False),
    ],
)
def test_when_blind_nil_is_offered(room, wish, behind, asked):
    room.store.change_settings(blind_nil=BlindNilQuestion(wish))
    match = settle(room.at(dealt(dealer="E", start=totals(0, behind)).record))
    assert (match.view.hand is None) == asked


def test_mirror_bids_are_never_asked_for_and_cannot_be_undone(room):
    match = settle(room.at(dealt(MIRROR, dealer="E").record))
    assert match.view.phase is Phase.PLAY and match.status == Asking(Seat.S)
    assert not match.can_undo


def test_a_hint_counts_once_when_it_comes_and_a_move_cancels_it(room):
    match = room.at(TO_LEAD.record)
    for _ in range(2):
        match.ask_for_hint()
        match.advance()
    assert match.status.advice.move in match.view.legal and match.saved.assisted_hands == {1}
    decide_once(match)
    room.worker.idle = True
    match.ask_for_hint()
    hint = match.status.hint
    match.attempt(Seat.S, match.view.legal[0])
    assert hint.cancelled and match.saved.assisted_hands == {1}


def test_a_claim_plays_the_hand_out_and_cannot_be_undone(room):
    game = dealt(dealer="E", S="AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S")
    match = room.at(played(game, "S bid 13, W bid 1, N bid nil, E bid 1").record)
    room.watcher.take_steps()
    match.claim()
    assert not match.can_undo
    assert settle(match).status == HandOver() and match.view.taken[Seat.S] == 13
    assert all(step.claimed for step in room.watcher.take_steps())


def test_a_failing_bot_is_reported_and_easy_moves_for_it(room):
    room.worker.failure = JobFailed("broken")
    match = settle(room.at(dealt(dealer="N").record))
    assert match.status == Asking(Seat.S)
    assert {(each.task, each.seat) for each in room.failures} == {(Task.MOVE, Seat.E)}
    assert match.saved.assisted_hands == {1}


def test_a_conceded_match_is_over(room):
    match = decide_once(room.at(TO_LEAD.record))
    match.concede()
    assert match.status == MatchOver() and not match.can_undo
    assert match.attempt(Seat.S, match.view.legal[0]).refusal.cause is Cause.GAME_OVER


def test_a_game_number_fixes_the_deals_and_is_random_if_not_given(room):
    def first_deal(number):
        return room.start(
            Ordinary.new_game(RULES_250, room.store.settings.characters, number)
        ).game.record.hands

    assert first_deal(0) == first_deal(0)
    assert first_deal(None) != first_deal(None)


def test_practice_has_the_same_deal_and_score_and_is_not_kept(room):
    saved = saved_game("game", RULES_250)
    match = room.start(
        Practice.new_game(saved, 1, Seat.S, ()), Practice(replay(saved.record).results[1])
    )
    assert match.game.state == replay(saved.record).opening(1)
    finish_hand(match)
    assert match.status == MatchOver()
    room.store.close()
    assert not list(room.store.paths.games.glob("*"))


def test_a_lesson_pauses_at_both_ends_corrects_and_gives_no_help(room):
    lesson = lessons()[0]
    match = room.start(LessonHand(lesson).new_game(Lineup()), LessonHand(lesson))
    assert match.status == LessonPause(lesson, concluded=False)
    match.carry_on()
    wanted = lesson.script[0]
    wrong = next(Play(card) for card in match.view.playable if Play(card) != wanted.move)
    assert match.attempt(Seat.S, wrong).correction == wanted.correction()
    while isinstance(settle(match).status, Asking):
        assert not (match.can_hint or match.can_undo)
        assert match.attempt(Seat.S, lesson.next_move(match.view).move) is None
    assert match.status == LessonPause(lesson, concluded=True)
    assert moves(match)[-len(lesson.script) :] == tuple((m.seat, m.move) for m in lesson.script)


FOUR_PEOPLE = Seating(tuple(Person(guest=True, name=seat.title) for seat in SEATS))
WATCHERS = (*SEATS, None)


def steps_of_four(room, deal, moves=None):
    """Each watcher's steps, in a hand with an exchange. Without ``moves`` all play as medium."""
    record = Record(RULES_250, totals(0, 120), (HandRecord(Seat.W, deal),))
    match = Match(SavedGame.new(record, FOUR_PEOPLE), room.services)
    watchers = {seat: match.watch(seat) for seat in WATCHERS}
    if moves is None:
        assert match.attempt(Seat.N, BlindNil()) is None
        while isinstance(asked := match.status, Asking):
            move = decide(Level.MEDIUM, watchers[asked.seat].view, 0)
            assert match.attempt(asked.seat, move) is None
    for seat, move in moves or ():
        if match.attempt(seat, move):
            break
    steps = {s: [(step.events, step.view) for step in w.take_steps()] for s, w in watchers.items()}
    return steps, match.game.record.hands[0].moves


@pytest.mark.parametrize("watcher", WATCHERS)
def test_with_four_people_no_watchers_steps_depend_on_a_hidden_card(room, watcher):
    deal = shuffled_deal(RULES_250.deck, 3, 1)
    steps, moves = steps_of_four(room, deal)
    passed = {card for _, move in moves if isinstance(move, Pass) for card in move.cards}
    late = [(seat, move.card) for seat, move in moves[-20:] if move.card not in passed]
    pairs = [
        (one, other)
        for one, other in combinations(late, 2)
        if one[1].suit is other[1].suit and len({one[0], other[0], watcher}) == 3
    ]
    assert passed and pairs
    for (seat, card), (other_seat, other_card) in pairs:
        swap = {card: other_card, other_card: card}
        swapped = tuple(in_order(swap.get(each, each) for each in hand) for hand in deal)
        again, _ = steps_of_four(room, swapped, moves[:-20])
        so_far = len(moves) - 19
        assert again[watcher] == steps[watcher][:so_far]
        assert (
            again[seat] != steps[seat][:so_far] and again[other_seat] != steps[other_seat][:so_far]
        )


def test_four_people_play_a_whole_game_and_none_can_move_for_another(room):
    saved = SavedGame.new(Record(replace(RULES_500, hand_limit=2)), FOUR_PEOPLE, 5)
    match = Match(saved, room.services)
    watchers = {seat: match.watch(seat) for seat in WATCHERS}
    while match.status != MatchOver():
        match.next_hand()
        seat = match.status.seat
        move = decide(Level.EASY, watchers[seat].view, 0)
        assert move == Look() or match.attempt(seat.left, move).refusal.cause is Cause.OUT_OF_TURN
        assert match.attempt(seat, move) is None
    for seat, watcher in watchers.items():
        steps = watcher.take_steps()
        shown = {e.seat for step in steps for e in step.events if isinstance(e, events.Revealed)}
        assert shown == {seat} - {None}
        assert any(step.view.hand for step in steps) == (seat is not None)
    assert match.game.winner is not None


@pytest.mark.parametrize("help", ["hint", "undo"])
def test_help_marks_only_the_hand_in_which_it_is_used(room, help):
    match = room.at(Record(RULES_500))
    for number in (1, 2, 3):
        match.next_hand()
        decide_once(decide_once(match))
        if number == 2:
            match.ask_for_hint() if help == "hint" else match.undo()
            match.advance()
        finish_hand(match)
    assert room.on_disk(match)[0].assisted_hands == {2}
