from dataclasses import replace

import pytest

from spades_desktop.bots.levels import Level
from spades_desktop.engine import RULES_250, Bid, BlindNil, IllegalMove, Look, Seat
from spades_desktop.play.session import Session, fresh_game, practice_game, unplayed
from spades_desktop.play.sides import PLAYER
from spades_desktop.storage import Paths, Store
from spades_desktop.storage.games import read_game
from tests.support.games import dealt, played
from tests.support.saved_games import saved_game


@pytest.fixture
def store(tmp_path):
    store = Store(Paths.under(tmp_path))
    yield store
    store.close()


def session_at(store, game):
    return Session(unplayed(game.record, store.settings, seed=1), store)


def on_disk(store, session):
    return read_game(store.paths.games / f"{session.saved.id}.json")


def advance(session, decisions):
    """Play the first legal move until the player has made so many, and is asked again."""
    while decisions or session.view.turn is not PLAYER:
        seat = session.view.turn
        decisions -= seat is PLAYER
        session.move(seat, session.question(seat)[1].legal[0])


def test_a_step_is_on_disk_once_it_says_so(store):
    session = session_at(store, dealt(dealer="E"))
    step = session.move(PLAYER, Look())
    assert step.receipt.wait(5) and step.saved
    assert on_disk(store, session)[1].record == session.game.record


def test_undo_and_redo_visit_each_decision(store):
    session = session_at(store, played(dealt(dealer="E"), "S bid 3, W bid 3, N bid 3, E bid 3"))
    positions = [session.moves]
    for _ in range(3):
        advance(session, 1)
        positions.append(session.moves)
    for earlier in reversed(positions[:-1]):
        session.undo()
        assert session.moves == earlier
    for later in positions[1:]:
        step = session.redo()
        assert session.moves == later
    assert not session.can_redo
    step.receipt.wait(5)
    assert on_disk(store, session)[0].assisted


def test_a_new_move_forgets_what_was_undone(store):
    session = session_at(store, played(dealt(dealer="E"), "S bid 3"))
    session.undo()
    session.move(PLAYER, Bid(4))
    assert not session.can_redo


@pytest.mark.parametrize("moves", ["S bid blind", "S bid 3", "S look, S bid 3, W bid 2"])
def test_undo_never_brings_blind_nil_back(store, moves):
    session = session_at(store, played(dealt(dealer="E"), moves))
    session.undo().receipt.wait(5)
    assert session.moves == ((PLAYER, Look()),)
    assert not session.can_undo
    assert session.can_redo == ("blind" not in moves)
    with pytest.raises(IllegalMove):
        Session(on_disk(store, session)[0], store).move(PLAYER, BlindNil())


def test_each_seat_thinks_at_its_own_level_with_a_seed_that_hides_the_deal(store):
    settings = replace(store.settings, partner=Level.HARD, opponents=Level.EASY)
    record = dealt().record
    one, other = (Session(unplayed(record, settings, seed), store) for seed in (1, 2))
    levels = [one.question(seat)[0] for seat in Seat]
    assert levels == [Level.HARD, Level.EASY, Level.EXPERT, Level.EASY]
    assert one.question(Seat.E) == other.question(Seat.E)


def test_a_game_number_fixes_the_deals_and_is_random_if_not_given(store):
    def first_deal(number):
        session = Session(fresh_game(RULES_250, store.settings, number), store)
        session.deal()
        return session.game.record.hands

    assert first_deal(0) == first_deal(0)
    assert first_deal(None) != first_deal(None)


def test_practice_has_the_same_deal_and_score_and_is_not_kept(store):
    saved = saved_game("game", RULES_250)
    original, session = Session(saved, store), Session(practice_game(saved, 1), store)
    assert session.game.state == original.game.opening(1)
    advance(session, 2)
    store.close()
    assert not list(store.paths.games.glob("*"))
