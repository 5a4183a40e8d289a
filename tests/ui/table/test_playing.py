import gc
import re
import threading
import weakref
from dataclasses import replace

import pygame
import pytest

from spades_desktop.engine import (
    JOKERS_AND_DEUCES,
    RULES_250,
    RULES_500,
    Bid,
    BlindNil,
    Nil,
    Pass,
    Phase,
    Play,
    Seat,
    events,
)
from spades_desktop.storage import USUAL_SEAT, BlindNilQuestion, Speed, shared_file
from spades_desktop.storage.games import read_game
from spades_desktop.ui.render.places import Place
from spades_desktop.ui.screens.hand_sheet import HandSheet
from spades_desktop.ui.screens.parts.side_card import SideCard
from spades_desktop.ui.screens.winner import Winner
from spades_desktop.ui.table.screen import TableScreen
from spades_desktop.ui.toolkit.widgets import Label
from tests.support.games import cards, dealt, played, totals
from tests.support.monkey import check_picture
from tests.support.saved_games import ONE_HAND, bots_record
from tests.support.table import enter_until, point_on, seated, table_of, wait

SMALL = {"size": (900, 600)}
HAND = "AS 4S 3S KH QH 3H AC 9C 4C KD 9D 5D 3D"
TO_LEAD = played(dealt(dealer="E", S=HAND), "S bid 3, W bid 3, N bid 3, E bid 3").record
[ACE_OF_SPADES], [KING_OF_HEARTS] = cards("AS"), cards("KH")


def my_moves(app):
    return [
        move for seat, move in table_of(app).match.game.record.hands[-1].moves if seat is USUAL_SEAT
    ]


def kept(app):
    [path] = app.store.paths.games.glob("*.json")
    return read_game(path)


@pytest.mark.parametrize("rules", [RULES_250, replace(JOKERS_AND_DEUCES, hand_limit=1)])
def test_enter_alone_finishes_a_game(tmp_path, rules):
    with seated(tmp_path, rules, **SMALL) as app:
        while not isinstance(app.top, Winner):
            wait(app)
            app.press("return")
        saved, game = kept(app)
        assert game.winner is not None and not saved.assisted_hands
        assert ("You and Bear win!" in app.words()) == (game.winner is USUAL_SEAT.team)


def test_the_mouse_alone_finishes_a_game(tmp_path):
    with seated(tmp_path, ONE_HAND, **SMALL) as app:
        wait(app)
        app.click_at(app.top.scene.geometry.in_hand(Place.BOTTOM, 0, 13).upright.center)
        wait(app)
        app.click_at(app.control("bid_choice").chips[Bid(2)].rect.center)
        app.click("bid")
        while wait(app) or isinstance(app.top, TableScreen):
            app.click_at(point_on(app, app.top.match.view.legal[0].card))
        assert my_moves(app)[1] == Bid(2)
        app.click("See the winner")
        app.click("Home")
        assert len(app.shell.screens) == 1 and kept(app)[1].winner is not None


@pytest.mark.parametrize("seat", [Seat.N, Seat.E, Seat.W])
def test_a_game_is_played_from_another_seat(tmp_path, seat):
    with seated(tmp_path, ONE_HAND, seat=seat, card_counter=True, **SMALL) as app:
        enter_until(app, lambda seen: seen.phase is Phase.PLAY)
        while isinstance(app.top, TableScreen):
            check_picture(app)
            card = app.top.match.view.legal[-1].card
            app.click_at(point_on(app, card))
            assert (seat, card) in table_of(app).match.view.plays
            wait(app)
        app.press("return")
        assert ("You and Bear win!" in app.words()) == (app.top.game.winner is seat.team)


def test_a_triple_click_plays_one_card(tmp_path):
    with seated(tmp_path, record=TO_LEAD, **SMALL) as app:
        wait(app)
        point = point_on(app, KING_OF_HEARTS)
        app.click_at(point)
        for _ in range(2):
            time = app.shell.time
            wait(app)
            app.shell.time = time  # as if the bots had answered at once
            app.click_at(point, pause=0.1)
        assert my_moves(app) == [Bid(3), Play(KING_OF_HEARTS)]
        assert app.words().count("must follow") == 0


def test_a_press_during_an_animation_never_plays_later(tmp_path):
    with seated(tmp_path, record=TO_LEAD, speed=Speed.NORMAL, **SMALL) as app:
        wait(app)
        app.press("return", "return")
        app.mouse(pygame.MOUSEBUTTONDOWN, point_on(app, KING_OF_HEARTS))
        wait(app)
        for card in app.top.match.view.hand:
            app.mouse(pygame.MOUSEBUTTONUP, point_on(app, card))
        assert len(my_moves(app)) == 2


@pytest.mark.parametrize(("to", "plays"), [((450, 250), True), ((700, 560), False)])
def test_a_card_is_played_by_dragging_it_out_of_the_hand(tmp_path, to, plays):
    with seated(tmp_path, record=TO_LEAD, **SMALL) as app:
        wait(app)
        app.mouse(pygame.MOUSEBUTTONDOWN, point_on(app, KING_OF_HEARTS))
        app.mouse(pygame.MOUSEMOTION, to)
        app.mouse(pygame.MOUSEBUTTONUP, to)
        assert (Play(KING_OF_HEARTS) in my_moves(app)) == plays
        check_picture(app)


def test_an_illegal_card_is_dimmed_and_says_why(tmp_path):
    with seated(tmp_path, record=TO_LEAD, **SMALL) as app:
        wait(app)
        dimmed = {sprite.card for sprite in app.top.scene.hands[Place.BOTTOM] if sprite.dimmed}
        assert dimmed == set(cards("AS 4S 3S"))
        app.click_at(point_on(app, ACE_OF_SPADES))
        assert "Spades cannot be led until they are broken." in app.words()
        assert my_moves(app) == [Bid(3)]


def test_select_then_confirm_takes_two_clicks_on_the_same_card(tmp_path):
    with seated(tmp_path, record=TO_LEAD, confirm_play=True, **SMALL) as app:
        wait(app)
        for card in cards("3H") + cards("KH"):
            app.click_at(point_on(app, card))
        assert my_moves(app) == [Bid(3)]
        app.click_at(point_on(app, KING_OF_HEARTS))
        assert my_moves(app)[1] == Play(KING_OF_HEARTS)


@pytest.mark.parametrize(
    ("rules", "north", "keys", "call"),
    [
        (RULES_500, 4, ["return"], Bid(4)),
        (RULES_500, 4, ["right"], Bid(5)),
        (RULES_500, 12, ["return"], Bid(1)),
        (RULES_500, 13, [], Nil()),
        (RULES_250, 4, ["return"], Bid(8)),
        (RULES_250, 12, ["return"], Bid(13)),
        (RULES_250, 4, ["1", "2"], Bid(12)),
        (RULES_250, 4, ["0", "left"], Nil()),
        (RULES_500, 4, ["n"], Nil()),
    ],
)
def test_the_bid_that_enter_makes(tmp_path, rules, north, keys, call):
    record = played(dealt(rules, dealer="W", S=HAND), f"N bid {north}, E bid 1").record
    with seated(tmp_path, record=record, blind_nil=BlindNilQuestion.NEVER, **SMALL) as app:
        wait(app)
        app.press(*keys, "return")
        assert my_moves(app)[-1] == call


@pytest.mark.parametrize(
    ("hand", "count"),
    [("AS 9S 7S 5S 4S 2S AH KH 3H KD 4D 9C 4C", 7), ("5S 4S KH QD JD 9D 5D 3D 9C 8C 7C 4C 2C", 1)],
)
def test_no_bid_is_preset_and_the_cursor_is_at_the_plain_count(tmp_path, hand, count):
    with seated(tmp_path, record=played(dealt(dealer="E", S=hand), "S look").record) as app:
        wait(app)
        assert app.top.decision.bidder.call is None and "bid" not in app.top.focus.controls
        app.press("return", "return")
        assert my_moves(app)[-1] == Bid(count)


@pytest.mark.parametrize(
    ("south", "card"),
    [(HAND, "3H"), ("QS 4S 2S AC 9C 8C 7C 4C KD 9D 8D 5D 3D", "3D")],
    ids=["following", "void"],
)
def test_enter_does_not_waste_a_high_card_on_partners_ace(tmp_path, south, card):
    north, east = "AH 2H 4H 5H 6H 5S 6S 7S 2C 3C 2D 4D 6D", "7H 8H 9H TH 8S 9S TS 5C 6C TC 7D TD JD"
    game = dealt(dealer="W", S=south, N=north, E=east)
    record = played(game, "N bid 3, E bid 3, S bid 3, W bid 3, N play AH, E play 7H").record
    with seated(tmp_path, record=record, **SMALL) as app:
        wait(app)
        app.press("return")
        assert my_moves(app)[1] == Play(*cards(card))


def test_a_team_total_is_named_and_warns_below_partners_bid(tmp_path):
    record = played(dealt(RULES_250, dealer="W"), "N bid 4, E bid 1").record
    with seated(tmp_path, record=record, **SMALL) as app:
        wait(app)
        assert "take together?" in app.words() and "Careful" not in app.words()
        app.press("3")
        assert "Careful: that is less than Bear’s 4 alone" in app.words()


@pytest.mark.parametrize(("wish", "asked"), [("always", True), ("never", False)])
def test_the_cards_lie_face_down_only_while_blind_nil_is_offered(tmp_path, wish, asked):
    record = dealt(dealer="E").record
    with seated(tmp_path, record=record, blind_nil=BlindNilQuestion(wish), **SMALL) as app:
        wait(app)
        assert ("Blind Nil?" in app.words()) == asked
        assert all((sprite.card is None) == asked for sprite in app.top.scene.hands[Place.BOTTOM])


@pytest.mark.parametrize(
    ("behind", "narration", "turned_up"), [(0, False, True), (100, False, False), (0, True, False)]
)
def test_by_default_the_cards_offer_blind_nil_and_turn_up_unless_it_may_be_wanted(
    tmp_path, behind, narration, turned_up
):
    record = dealt(dealer="E", start=totals(0, behind)).record
    with seated(tmp_path, record=record, narration=narration, **SMALL) as app:
        wait(app)
        assert app.control("Bid blind") and "Blind Nil?" not in app.words()
        for _ in range(8):
            app.frame(dt=0.5)
        assert (app.top.match.view.hand is not None) == turned_up


def test_the_cards_can_be_picked_up_while_the_others_bid(tmp_path):
    with seated(tmp_path, record=dealt(dealer="S").record, speed=Speed.SLOW, **SMALL) as app:
        while not app.top.timeline.picture.held[Seat.S]:
            app.frame(dt=0.1)
        app.click_at(app.top.scene.geometry.hand.center, pause=0)
        assert app.top.watcher.view.hand and app.top.match.game.state.turn is not Seat.S
        wait(app)
        assert app.top.decision.bidder


def test_the_quiet_offer_opens_the_question_and_the_cards_then_wait(tmp_path):
    with seated(tmp_path, record=dealt(dealer="E").record, **SMALL) as app:
        wait(app)
        app.press("right")
        app.frame(dt=10)
        app.press("return")
        app.frame(dt=10)
        assert "Blind Nil?" in app.words() and app.top.match.view.hand is None
        app.press("return")
        assert app.top.match.view.hand is not None


def test_blind_nil_and_its_exchange(tmp_path):
    record = dealt(RULES_250, dealer="E", start=totals(0, 100), S=HAND).record
    with seated(tmp_path, record=record, speed=Speed.FAST, **SMALL) as app:
        wait(app)
        app.click("Bid blind")
        app.click("Bid Blind Nil")
        wait(app)
        assert app.top.match.view.phase is Phase.EXCHANGE and app.layout_faults() == []
        app.press("return", "return")
        assert my_moves(app) == [BlindNil()]
        app.press("return")
        assert my_moves(app) == [BlindNil(), Pass(cards("AS 4S"))]
        check_picture(app)


def test_a_slow_disk_holds_back_the_card_but_no_frame(tmp_path, monkeypatch):
    with seated(tmp_path, record=TO_LEAD, **SMALL) as app:
        wait(app)
        written, write = threading.Event(), shared_file.write_atomically
        monkeypatch.setattr(
            shared_file, "write_atomically", lambda *job: written.wait() and write(*job)
        )
        app.press("return")
        for _ in range(20):
            app.frame(dt=0.5)
        shown = list(app.top.scene.trick)
        written.set()
        assert shown == []
        check_picture(app)


def test_a_kept_game_resumes_with_the_same_picture(tmp_path):
    with seated(tmp_path, speed=Speed.NORMAL, **SMALL) as app:
        enter_until(app, lambda seen: len(seen.tricks) == 2)
        before = app.pixels()
        app.context.play(kept(app)[0])
        wait(app)
        assert app.pixels() == before


def test_the_last_trick_stays_as_long_as_any_and_then_the_sheet_adds_up(tmp_path):
    whole = bots_record(RULES_500).hands[0]
    record = replace(TO_LEAD, hands=(replace(whole, moves=whole.moves[:-8]),))
    with seated(tmp_path, record=record, speed=Speed.NORMAL, **SMALL) as app:
        held = {}
        while not isinstance(app.top, HandSheet):
            beat = app.top.timeline.beat
            if isinstance(beat.event, events.TrickWon):
                assert len(app.top.scene.trick) == 4
                held[beat.event] = held.get(beat.event, 0) + 1
            app.press("return") if app.top.decision else app.frame(dt=0.1)
        assert list(held.values()) == [8, 8]
        for card in (each for each in app.top.root.walk() if isinstance(each, SideCard)):
            words = [w.content.replace("−", "-") for w in card.walk() if isinstance(w, Label)]
            end = words.index("This hand")
            items = [int(each) for each in words[:end] if re.fullmatch(r"[+-]\d+", each)]
            assert items and sum(items) == int(words[end + 1])


def test_an_opened_record_is_kept_as_soon_as_it_is_continued(tmp_path):
    with seated(tmp_path, record=TO_LEAD, **SMALL) as app:
        app.store.close()
        assert kept(app)[1].record == TO_LEAD


def test_nothing_holds_on_to_a_finished_table(tmp_path):
    with seated(tmp_path, ONE_HAND, **SMALL) as app:
        first = weakref.ref(app.top)
        while not isinstance(app.top, Winner):
            wait(app)
            app.press("return")
        app.press("return")
        gc.collect()
        assert first() is None


def test_conceding_asks_first(tmp_path):
    with seated(tmp_path, **SMALL) as app:
        wait(app)
        app.press("escape")
        app.click("Concede")
        app.press("return")
        assert not table_of(app).match.saved.conceded
        app.click("Concede")
        app.click("Concede")
        app.store.close()
        assert kept(app)[0].conceded
