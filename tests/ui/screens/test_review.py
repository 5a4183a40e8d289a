from dataclasses import replace

import pygame

from spades_desktop.coach.stops import stops
from spades_desktop.engine import JOKERS_AND_DEUCES, RULES_250, Seat
from spades_desktop.storage import Names
from spades_desktop.text.cards import card_name
from spades_desktop.text.reasons import word_reason
from spades_desktop.text.review import stop_label
from spades_desktop.ui.screens.review import ReviewScreen
from tests.support.games import random_games
from tests.support.saved_games import bots_record, put_game
from tests.support.screens import drop, go
from tests.support.table import enter_until


def test_the_stops_hold_every_move_and_show_every_card():
    blind = replace(RULES_250, blind_nil_behind=None, deck=JOKERS_AND_DEUCES.deck)
    labels = set()
    for seed in range(4):
        *_, game = random_games(blind, seed, hands=1)
        found = stops(game, 0)
        labels |= {stop_label(stop) for stop in found}
        moves = [move for stop in found for move in stop.moves.values()]
        assert tuple(moves) == game.record.hands[0].moves
        for stop in found:
            shown = [card for hand in stop.hands for card in hand]
            shown += [card for trick in stop.after.tricks for card in trick.cards]
            assert sorted(shown) == sorted(blind.deck.cards)
    assert labels == {"Bid", "Pass", *map(str, range(1, 14))}


def test_the_scrubber_follows_keys_and_the_pointer(start, tmp_path):
    put_game(tmp_path, "a")
    app = start()
    go(app, "History", "a", "Hand 1")
    app.press("left", "right", "right")
    assert "Trick 2 " in app.words()
    bar = app.control("scrubber").rect
    app.mouse(pygame.MOUSEBUTTONDOWN, bar.center)
    app.mouse(pygame.MOUSEMOTION, (bar.right + 50, bar.centery))
    assert "Trick 13 " in app.words()
    assert "no real choice" in app.words()


def test_each_mistake_is_shown_in_turn_and_joins_the_statistics(start, tmp_path):
    put_game(tmp_path, "a")
    app = start(names=Names(north="Ada"))
    go(app, "History", "a", "Hand 1")
    mistakes = app.top.review.mistakes
    for mistake in (*mistakes, mistakes[0]):
        assert word_reason(mistake.reason, app.preferences.people(app.top.saved)) in app.words()
        assert "cost about 7 points" in app.words()
        app.press("n")
    app = start()
    go(app, "Statistics")
    assert f"{7 * len(mistakes):.1f}\nLost to mistakes a hand\n1 hand analysed" in app.words()


def test_the_hand_can_be_read_while_the_analysis_runs(start, tmp_path):
    put_game(tmp_path, "a")
    app = start()
    app.program.review_worker.idle = True
    go(app, "History", "a", "Hand 1")
    app.press("right", "n")
    assert "Analysing" in app.words()
    assert "You played the" in app.words()


def test_turning_to_another_hand_cancels_the_first_analysis(start, tmp_path, monkeypatch):
    put_game(tmp_path, "a", RULES_250)
    app = start()
    analyst, tickets = app.program.review_worker, []
    analyst.idle, submit = True, analyst.submit
    monkeypatch.setattr(
        analyst, "submit", lambda *job, **how: tickets.append(submit(*job, **how)) or tickets[-1]
    )
    go(app, "History", "a", "Hand 1")
    app.top.focus.move_to(app.control("hand"))
    app.press("right")
    assert [ticket.cancelled for ticket in tickets] == [True, False]


def test_an_opened_record_stays_out_of_the_statistics(start, tmp_path):
    app = start()
    drop(app, put_game(tmp_path / "outside", "a"))
    go(app, "Hand 1")
    assert app.top.review.mistakes
    assert app.store.points_lost == {}


def test_playing_it_again_deals_the_same_cards_and_changes_nothing(start, tmp_path):
    path = put_game(tmp_path, "a", RULES_250)
    before = path.read_bytes()
    app = start(size=(900, 600))
    go(app, "History", "a", "Hand 2", "Play it again")
    hand = bots_record(RULES_250).hands[1]
    assert app.top.match.game.state.hands[Seat.S] == hand.deal[Seat.S]
    enter_until(app, lambda view: False)
    go(app, "Done")
    assert isinstance(app.top, ReviewScreen)
    app = start()
    assert list(path.parent.glob("*.json")) == [path]
    assert path.read_bytes() == before


def test_a_listener_hears_each_trick_once_and_the_hands_on_request(start, tmp_path):
    put_game(tmp_path, "a")
    app = start(narration=True)
    go(app, "History", "a")
    said = app.shell.speech.lines
    said.clear()
    go(app, "Hand 1")
    assert " ".join(said).count("You bid") == 1 and "Spades:" not in " ".join(said)
    app.press("right")
    assert all(card_name(card) in said[-1] for card in app.top.stops[1].trick.cards)
    app.press("c")
    assert said[-1].count(" · took ") == 4 and "Hearts:" in said[-1]
