"""Turn logic, with no window."""

from dataclasses import replace

import pytest

from spades_desktop.bots.characters import Character
from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import (
    MIRROR,
    RULES_250,
    RULES_500,
    SEATS,
    SOLO,
    Bid,
    BlindNil,
    Cause,
    Look,
    Phase,
    Play,
    Record,
    Seat,
    events,
    replay,
)
from spades_desktop.play.failures import Task
from spades_desktop.play.lessons import lessons
from spades_desktop.play.match import Match
from spades_desktop.play.modes import NORMAL, lesson_mode, practice_mode
from spades_desktop.play.new_games import fresh_game, game_from, practice_game
from spades_desktop.play.seating import Bot, Person, Seating
from spades_desktop.play.status import Asking, Automatic, HandOver, LessonPause, MatchOver, Thinking
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.storage import BlindNilQuestion, Paths, Store
from spades_desktop.storage.games import read_game
from tests.support.games import dealt, played, totals
from tests.support.saved_games import saved_game
from tests.support.table import quick_coach
from tests.support.workers import InlineWorker

TO_LEAD = played(dealt(dealer="E"), "S bid 3, W bid 3, N bid 3, E bid 3")


class Room:
    """What a match needs round it."""

    def __init__(self, folder):
        self.store, self.worker, self.failures = Store(Paths.under(folder)), InlineWorker(), []
        self.store.change_settings(partner=Level.MEDIUM, opponents=Level.EASY)

    def start(self, saved, seating=None, mode=NORMAL):
        services = {"store": self.store, "worker": self.worker, "report": self.failures.append}
        return Match(saved, seating or Seating.around(Seat.S, saved), mode, **services)

    def at(self, record, seat=Seat.S):
        saved = game_from(record, self.store.settings, 1)
        return self.start(saved, Seating.around(seat, saved))

    def on_disk(self, match):
        assert match.take_steps()[-1].receipt.wait(5)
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
    assert match.attempt(decide(Level.MEDIUM, settle(match).view, 0)) is None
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
    steps = match.take_steps()
    assert {step.view.seat for step in steps} == {seat}
    shown = [event for step in steps for event in step.events]
    assert {event.seat for event in shown if isinstance(event, events.Revealed)} == {seat}
    assert sum(isinstance(event, events.Played) for event in shown) == 52 * len(match.game.states)


def test_four_bots_need_nobody(room):
    saved = fresh_game(RULES_500, room.store.settings)
    match = room.start(saved, Seating((Bot(Character.DUCK),) * 4, watcher=Seat.E))
    assert settle(match).status == HandOver()


def test_each_seat_thinks_at_its_own_level_with_partners_or_without(room):
    pairs, solo = (fresh_game(rules, room.store.settings) for rules in (RULES_500, SOLO))

    def levels(saved):
        north, east, south, west = Seating.around(Seat.S, saved).occupants
        assert south == Person()
        return [bot.character.level for bot in (north, east, west)]

    assert levels(pairs) == levels(solo) == [Level.MEDIUM, Level.EASY, Level.EASY]


def test_a_bot_is_given_nothing_that_depends_on_the_games_number(room):
    def job(number):
        return room.start(game_from(dealt().record, room.store.settings, number)).status.ticket.job

    assert job(1) == job(2)


def test_a_step_is_on_disk_once_it_says_so(room):
    match = room.at(dealt(dealer="E").record)
    match.attempt(Look())
    assert room.on_disk(match)[1].record == match.game.record


def test_a_refused_move_changes_nothing(room):
    match = room.at(TO_LEAD.record)
    assert match.attempt(Bid(3)).refusal.cause is Cause.MUST_PLAY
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
    assert room.on_disk(match)[0].assisted


def test_undo_drops_the_answer_of_a_bot_that_was_thinking(room):
    match = room.at(played(dealt(dealer="E"), "S bid 3").record)
    thinking = match.status
    match.undo()
    assert thinking.ticket.cancelled and match.status == Asking(Seat.S)


def test_a_new_move_forgets_what_was_undone(room):
    match = room.at(played(dealt(dealer="E"), "S bid 3").record)
    match.undo()
    match.attempt(Bid(4))
    assert not match.can_redo


@pytest.mark.parametrize("made", ["S bid blind", "S bid 3", "S look, S bid 3, W bid 2"])
def test_undo_never_brings_blind_nil_back(room, made):
    match = room.at(played(dealt(dealer="E"), made).record)
    match.undo()
    assert moves(match) == ((Seat.S, Look()),)
    assert not match.can_undo
    assert match.can_redo == ("blind" not in made)
    assert room.start(room.on_disk(match)[0]).attempt(BlindNil()).refusal.cause is Cause.HAS_LOOKED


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
    assert match.status.advice.move in match.view.legal and match.saved.hints == 1
    decide_once(match)
    room.worker.idle = True
    match.ask_for_hint()
    hint = match.status.hint
    match.attempt(match.view.legal[0])
    assert hint.cancelled and match.saved.hints == 1


def test_a_claim_plays_the_hand_out_and_cannot_be_undone(room):
    game = dealt(dealer="E", S="AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S")
    match = room.at(played(game, "S bid 13, W bid 1, N bid nil, E bid 1").record)
    match.take_steps()
    match.claim()
    assert not match.can_undo
    assert settle(match).status == HandOver() and match.view.taken[Seat.S] == 13
    assert all(step.claimed for step in match.take_steps())


def test_a_failing_bot_is_reported_and_easy_moves_for_it(room):
    room.worker.failure = JobFailed("broken")
    match = settle(room.at(dealt(dealer="N").record))
    assert match.status == Asking(Seat.S)
    assert {(each.task, each.seat) for each in room.failures} == {(Task.MOVE, Seat.E)}


def test_a_conceded_match_is_over(room):
    match = decide_once(room.at(TO_LEAD.record))
    match.concede()
    assert match.status == MatchOver() and not match.can_undo


def test_a_game_number_fixes_the_deals_and_is_random_if_not_given(room):
    def first_deal(number):
        return room.start(fresh_game(RULES_250, room.store.settings, number)).game.record.hands

    assert first_deal(0) == first_deal(0)
    assert first_deal(None) != first_deal(None)


def test_practice_has_the_same_deal_and_score_and_is_not_kept(room):
    saved = saved_game("game", RULES_250)
    match = room.start(practice_game(saved, 1), mode=practice_mode(replay(saved.record).results[1]))
    assert match.game.state == replay(saved.record).opening(1)
    finish_hand(match)
    assert match.status == MatchOver()
    room.store.close()
    assert not list(room.store.paths.games.glob("*"))


def test_a_lesson_pauses_at_both_ends_corrects_and_gives_no_help(room):
    lesson = lessons()[0]
    saved = game_from(lesson.game.record, room.store.settings, 0)
    match = room.start(saved, Seating.around(Seat.S, saved).following(lesson), lesson_mode(lesson))
    assert match.status == LessonPause(concluded=False)
    match.carry_on()
    wanted = lesson.script[0]
    wrong = next(Play(card) for card in match.view.playable if Play(card) != wanted.move)
    assert match.attempt(wrong).correction == wanted.correction()
    while isinstance(settle(match).status, Asking):
        assert not (match.can_hint or match.can_undo)
        assert match.attempt(lesson.next_move(match.view).move) is None
    assert match.status == LessonPause(concluded=True)
    assert moves(match)[-len(lesson.script) :] == tuple((m.seat, m.move) for m in lesson.script)
