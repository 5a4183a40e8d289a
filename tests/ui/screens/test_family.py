"""The computer's side of the family table."""

import socket
import threading
from dataclasses import replace

import psutil
import pygame
import pytest

from spades_desktop.engine import RULES_500, SEATS, Bid, Look, Seat, shuffled_deal
from spades_desktop.family import addresses
from spades_desktop.progress.statistics import Selection
from spades_desktop.ui import pages
from spades_desktop.ui.screens.family.door_question import DoorQuestion
from spades_desktop.ui.screens.family.lobby import SECONDS_BEFORE_HELP, Lobby
from spades_desktop.ui.screens.family.own_seat import OwnSeat
from spades_desktop.ui.screens.family.shared_screen import SharedScreen
from spades_desktop.ui.screens.family.sheet import FamilySheet
from tests.support.family import GUESTS, Room, start_on_a_deal

ONE_HAND = replace(RULES_500, hand_limit=1)


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)


@pytest.fixture
def hosting(start):
    """Opens the app at a listening lobby, and gives it with the room of phones."""
    rooms = []

    def hosting(**settings):
        app = start(last_rules=ONE_HAND, **settings)
        app.program.review_worker.idle = True
        app.context.open(pages.FAMILY_LOBBY)
        if not app.context.family.table.server:
            app.click("listen")
        rooms.append(Room(app.context.family.table, lambda: app.frame(dt=0.2)))
        return app, rooms[-1]

    yield hosting
    for phone in (phone for room in rooms for phone in room.phones):
        phone.drop()


def listeners():
    return [each.laddr.ip for each in psutil.Process().net_connections() if each.status == "LISTEN"]


def test_nothing_listens_before_the_firewall_is_explained_or_after_leaving(start):
    app = start()
    app.context.open(pages.FAMILY_LOBBY)
    app.frame()
    assert "choose Allow" in app.words() and not listeners()
    app.click("Open the table")
    assert listeners() == ["127.0.0.1"] and not pygame.display.get_allow_screensaver()
    app.press("escape")
    app.frame()
    assert not listeners() and pygame.display.get_allow_screensaver()


def test_with_no_network_the_lobby_says_so_and_can_try_again(start):
    app = start()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(addresses, "home_addresses", list)
        app.context.open(pages.FAMILY_LOBBY)
        app.click("Open the table")
    assert "No home network" in app.words()
    app.click("Try again")
    assert "Scan to take a seat" in app.words()


def test_another_port_is_taken_if_the_usual_one_is_in_use(hosting, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(addresses, "USUAL_PORT", other.getsockname()[1])
        _, room = hosting()
        assert room.table.server.port != addresses.USUAL_PORT


def test_help_comes_after_thirty_seconds_and_offers_the_other_addresses(hosting):
    app, room = hosting()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(addresses, "home_addresses", lambda: ["127.0.0.1", "127.0.0.2"])
        app.frame(dt=SECONDS_BEFORE_HELP - 3)
        assert "The firewall" not in app.words()
        app.frame(dt=3)
    assert "The firewall" in app.words() and "Scan to take a seat" in app.words()
    app.top.focus.move_to(app.control("address"))
    app.press("right")
    assert listeners() == ["127.0.0.2"] and room.table.link.startswith("http://127.0.0.2:")
    room.arrive()
    assert "The firewall" not in app.words()


def test_the_host_arranges_the_seats(hosting):
    app, room = hosting()
    mum, grandad = room.seat(2)

    def names():
        return {seat.name: each.name for seat, each in room.table.seats.people.items()}

    app.top.focus.move_to(app.control("role"))
    app.press("left")
    app.click("rename")
    app.type("Dad")
    app.press("tab", "right", "return")
    assert room.table.seats.people[Seat.S].portrait == app.settings.portrait == "rabbit"
    assert names() == {"S": "Dad", "W": "Mum", "N": "Grandad"}
    app.frame(dt=1)
    spots = app.top._seats._spots
    app.mouse(pygame.MOUSEBUTTONDOWN, spots[Seat.W].rect.move(0, -5).midbottom)
    app.mouse(pygame.MOUSEBUTTONUP, spots[Seat.N].rect.center)
    assert names() == {"S": "Dad", "N": "Mum", "W": "Grandad"}
    app.click("remove_W")
    room.until(lambda: grandad.screen["you"] is None and mum.screen["you"]["seat"] == Seat.N)
    level = room.table.seats.bots[Seat.E].level
    app.click("level_E")
    assert room.table.seats.bots[Seat.E].level != level


def test_enter_lets_nobody_in(hosting):
    app, room = hosting()
    for answer, kind in (("return", "notice"), ("admit", "joining")):
        phone = room.arrive(scanned=False)
        assert isinstance(app.top, DoorQuestion) and phone.screen["number"] in app.words()
        app.press(answer) if answer == "return" else app.click(answer)
        room.until(lambda phone=phone: not phone.screen.get("number"))
        assert phone.shows(kind) and isinstance(app.top, Lobby)


def test_the_shared_screen_is_the_same_whatever_the_hands(hosting, tmp_path):
    def pixels(seed):
        (tmp_path / "games" / "game.json").unlink(missing_ok=True)
        app, room = hosting(reduced_motion=True)
        room.table.door.secret = "fixed"
        room.table.server.authority = "fixed"
        for seat, (name, portrait) in zip(SEATS, GUESTS, strict=True):
            room.table.seats.sit(seat, f"{seat:032}", name, portrait)
        start_on_a_deal(room.table, shuffled_deal(RULES_500.deck, seed, 1))
        for seat in SEATS:
            room.table.game.match.attempt(seat, Look())
            room.table.game.match.attempt(seat, Bid(3))
        room.until(lambda: getattr(app.top, "shown_now", None) and app.top.shown_now.slot)
        app.frame()
        return app.pixels()

    assert pixels(1) == pixels(2)


def test_phones_play_on_under_a_menu_and_while_minimised(hosting, monkeypatch):
    app, room = hosting()
    room.seat(1)
    app.press("return")
    room.until(lambda: isinstance(app.top, SharedScreen))
    app.press("escape")
    monkeypatch.setattr(type(app.shell.window), "minimised", True)
    room.play_a_hand()


def test_a_phones_message_ends_the_wait_for_the_next_frame(hosting):
    app, room = hosting()
    (phone,) = room.seat(1)
    app.frame()
    app.frame()
    assert not room.table.has_news
    phone.send("resume")
    forever = threading.Thread(target=app.program.rest, args=[3600], daemon=True)
    forever.start()
    forever.join(60)
    assert room.table.has_news and not forever.is_alive()


def test_the_host_plays_a_game_with_a_phone_and_finds_it_in_the_history(hosting):
    app, room = hosting()
    room.table.seat_host()
    (phone,) = room.seat(1)
    start_on_a_deal(room.table)
    room.until(lambda: isinstance(app.top, OwnSeat))
    assert "hint" not in app.top.focus.controls

    def the_host_presses_enter():
        if getattr(app.top, "decision", None):
            app.press("return")
        return isinstance(app.top, FamilySheet)

    room.play_until(the_host_presses_enter)
    assert "Mum" in app.words()
    room.until(lambda: phone.shows("sheet"))
    phone.send("ready", at=phone.screen["at"])
    app.click("Rematch")
    room.until(lambda: phone.shows("playing") and isinstance(app.top, OwnSeat))

    app.shell.go_home()
    app.context.history.read_all()
    games = app.context.history.summaries()
    assert [game.kept_apart for game in games] == [True, True]
    assert not Selection(assisted=None).pick(games)
    app.context.open(pages.KEPT_GAME, app.context.history.load("game")[0])
    assert "Family table" in app.words() and "Mum" in app.words()


def test_a_game_on_a_shared_screen_is_told_by_name_and_is_not_the_hosts(hosting):
    app, room = hosting()
    room.seat(1)
    room.table.seats.swap(Seat.S, Seat.W)
    start_on_a_deal(room.table)
    room.play_a_hand()
    app.click("Review the game")
    assert "Mum" in app.words() and "Played" in app.words()
    assert not {"Us", "Them", "You", "Your", "Delete"} & set(app.words().split())
    app.context.history.read_all()
    (game,) = app.context.history.summaries()
    assert not game.is_own and game.seating.own_seat is Seat.W


def test_continue_opens_the_table_again_and_a_bot_can_play_for_who_is_missing(hosting, start):
    app, room = hosting()
    first, second = room.seat(2)
    start_on_a_deal(room.table)
    room.play_until(lambda: first.asked and len(first.screen["hand"]) == 12)
    link = room.table.link

    app = start()
    app.program.review_worker.idle = True
    app.press("return")
    again = Room(app.context.family.table, lambda: app.frame(dt=0.2))
    assert again.table.link == link
    again.phones = [second]
    second.connect()
    again.until(lambda: second.shows("playing"))
    app.click("Let a bot play")
    again.play_a_hand()
