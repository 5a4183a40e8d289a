"""Only the first play of an unseen deal counts, whatever showed it and whatever the clock says."""

import shutil
import time
from dataclasses import replace

import pytest

from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import RULES_500, Rules
from spades_desktop.play.challenges import FinalScore, Invitation
from spades_desktop.play.kinds import Challenge, Daily, Family, Ordinary, kind_of
from spades_desktop.play.match import Match
from spades_desktop.play.seen_deals import as_own_game, open_record
from spades_desktop.play.services import Services
from spades_desktop.play.status import Asking, HandOver
from spades_desktop.progress.challenges import invitation_to
from spades_desktop.storage import Person, Seating
from tests.support.kinds import TODAY, put_daily, quick_characters
from tests.support.saved_games import put_game, scanned, settled
from tests.support.workers import InlineWorker


@pytest.fixture(autouse=True)
def quickly():
    with quick_characters():
        yield


def play(store, saved, hands=1, *, choice=0, tricks=13):
    """Plays on until that many hands are over, or until the last has so many tricks."""
    idle = InlineWorker()
    idle.idle = True
    match = Match(saved, Services(store, InlineWorker(), idle, pytest.fail))
    while len(match.game.states) < hands or len(match.view.tricks) < tricks:
        if isinstance(match.status, Asking):
            match.attempt(
                match.status.seat, match.view.legal[0 if match.view.hand is None else choice]
            )
        else:
            match.next_hand() if isinstance(match.status, HandOver) else match.advance()
    settled(match.watch(None).take_steps()[0].receipt)
    return match


def assisted_hands(store, match):
    """As the table marks them, and as the history counts them."""
    [listed] = (game for game in scanned(store).summaries() if game.id == match.saved.id)
    assert listed.assisted_hands == match.saved.assisted_hands
    return listed.assisted_hands


def test_an_unseen_deal_counts_also_after_a_restart(reopen):
    begun = play(reopen(), Daily(TODAY).new_game(), hands=2, tricks=5)
    store = reopen()
    assert not assisted_hands(store, play(store, scanned(store).load(begun.saved.id)[0], hands=3))


@pytest.mark.parametrize("how", ["continued", "reviewed", "by its number", "deleted"])
def test_a_daily_deal_that_was_seen_in_any_way_does_not_count(reopen, tmp_path, how):
    store, friends = reopen(), put_daily(tmp_path / "friend", TODAY, hands=1)
    if how == "by its number":
        play(store, Ordinary.new_game(RULES_500, Lineup(), Daily(TODAY).number), tricks=1)
    elif how == "deleted":
        scanned(store).delete(play(store, Daily(TODAY).new_game(), tricks=1).saved.id)
    elif how == "continued":
        copy = play(store, as_own_game(open_record(friends, store.seen)), hands=2)
        assert assisted_hands(store, copy) == {1, 2}
    else:
        open_record(friends, store.seen)
    store.close()
    shutil.rmtree(tmp_path / "cache", ignore_errors=True)
    store = reopen()
    assert assisted_hands(store, play(store, Daily(TODAY).new_game(), hands=2)) == {1, 2}


def test_a_family_game_that_is_opened_and_continued_has_no_tutor_to_hold_up_a_phone(
    reopen, tmp_path
):
    seating = Seating((Person(guest=True, name="Mum"), *Seating.alone(Lineup()).occupants[1:]))
    kind_json = Family.new_game(RULES_500, seating).kind_json
    file = put_game(tmp_path / "friend", "a", moves=5, seating=seating, kind_json=kind_json)
    assert kind_of(as_own_game(open_record(file, reopen().seen))) == Family()


def test_a_challenge_that_is_deleted_and_played_again_says_so_in_its_reply(reopen):
    store, sent = reopen(), Invitation(7, Rules(hand_limit=1), Lineup(), FinalScore(True, 9, 0, 1))
    marks = []
    for _ in range(2):
        match = play(store, Challenge.new_game(sent))
        marks.append(invitation_to(match.saved, match.game).score.assisted)
        scanned(store).delete(match.saved.id)
    assert marks == [False, True]


def test_a_replay_with_the_clock_set_back_leaves_the_original_alone(reopen, monkeypatch):
    store, now = reopen(), time.time()
    original = play(store, Ordinary.new_game(RULES_500, Lineup()))
    monkeypatch.setattr(time, "time", lambda: now - 3600)
    again = play(store, Ordinary.new_game(RULES_500, Lineup(), original.saved.seed), choice=-1)
    assert (assisted_hands(store, original), assisted_hands(store, again)) == (set(), {1})


def test_a_backup_that_is_put_back_does_not_give_a_hand_a_second_try(reopen):
    store = reopen()
    backup = play(store, Ordinary.new_game(RULES_500, Lineup()), hands=2, tricks=1).saved
    play(store, backup, hands=2)
    again = play(store, replace(backup, id="backup"), hands=3, choice=-1)
    assert assisted_hands(store, again) == {2}


def test_showing_a_games_number_costs_only_the_hands_that_are_to_come(reopen):
    store = reopen()
    match = play(store, Ordinary.new_game(RULES_500, Lineup()), hands=2, tricks=1)
    assert assisted_hands(store, play(store, match.mark_deals_known(), hands=3)) == {2, 3}
