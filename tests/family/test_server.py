"""What the server refuses, and that the table goes on afterwards."""

import http.client
import json
import random
import socket
from contextlib import ExitStack, suppress

import psutil
import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from spades_desktop.family import door, server
from tests.support.family import LOOPBACK, Phone, family_table, room
from tests.support.mutation import mutated


@pytest.fixture
def here(tmp_path):
    with room(tmp_path) as opened:
        yield opened


def get(table, path, **headers):
    client = http.client.HTTPConnection(LOOPBACK, table.server.port, timeout=30)
    client.request("GET", path, headers=headers)
    response = client.getresponse()
    return response.status, response.headers, response.read()


def open_socket(table, **options):
    authority = table.server.authority
    options = {"origin": f"http://{authority}", "proxy": None} | options
    return connect(f"ws://{authority}/table", **options)


def close_code(client):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            client.recv(timeout=30)
    return closed.value.rcvd.code


def listening():
    return {each.laddr for each in psutil.Process().net_connections() if each.status == "LISTEN"}


def test_it_listens_on_one_address_and_only_while_it_is_open(tmp_path):
    before = listening()
    with family_table(tmp_path) as table:
        port = table.server.port
        assert listening() - before == {(LOOPBACK, port)}
        phone = Phone(table.link)
    assert listening() == before
    assert close_code(phone.socket) == 1001
    socket.create_server((LOOPBACK, port)).close()


def test_the_page_is_served_with_a_policy_and_without_the_secret(here):
    status, headers, body = get(here.table, "/")
    assert status == 200 and "default-src 'self'" in headers["Content-Security-Policy"]
    assert here.table.door.secret.encode() not in body


@pytest.mark.parametrize(
    "path", ["/../wordmark.svg", "/tsconfig.json", "/index.html", "//", "/%00"]
)
def test_nothing_but_the_page_is_served(here, path):
    assert get(here.table, path)[0] == 404


def test_a_request_for_another_host_is_refused(here):
    port = here.table.server.port
    for host in (f"elsewhere.example:{port}", LOOPBACK, f"{LOOPBACK}:{port + 1}", ""):
        assert get(here.table, "/", Host=host)[0] == 403


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.example", f"http://{LOOPBACK}"])
def test_only_the_page_itself_may_open_the_socket(here, origin):
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(here.table, origin=origin)


def test_an_oversized_message_closes_its_socket_and_the_seat_is_kept(here):
    (phone,) = here.seat(1)
    phone.socket.send("x" * (server.LARGEST_MESSAGE + 1))
    assert close_code(phone.socket) == 1009
    phone.connect()
    assert here.until(lambda: phone.screen.get("you"))["name"] == "Mum"


MALFORMED = [
    "",
    "[]",
    b"\xff",
    "[" * 4000,
    '{"type": "deal"}',
    '{"type": "sit", "seat": 4, "name": "A", "portrait": "cat"}',
    '{"type": "sit", "seat": 0, "name": "\\ud800", "portrait": "cat"}',
    '{"type": "act", "at": 1, "move": null}',
    '{"type": "act", "at": "", "move": "play ZZ"}',
    '{"type": "act", "at": "", "move": "look", "seat": 1}',
]


def test_each_malformed_message_is_refused_and_the_game_goes_on(here):
    (phone,) = here.seat(1)
    here.table.start()
    for message in MALFORMED:
        phone.socket.send(message)
    here.until(lambda: len(phone.refusals) == len(MALFORMED))
    assert set(phone.refusals) == {"The table did not understand that. Reload this page."}
    here.move(here.next_asked())


def test_damaged_messages_never_move_for_another_seat_or_stop_the_game(here):
    vandal, other = here.seat(2)
    here.table.start()
    rng, seats = random.Random(1), dict(here.table.seats.people)
    here.play_until(lambda: other.asked)
    before = here.table.game.match.game.record
    at, move = other.screen["at"], other.some_move()
    messages = [
        {"type": "act", "at": at, "move": move},
        {"type": "sit", "seat": 1, "name": "Mum", "portrait": "cat"},
        {"type": "hello", "token": vandal.token, "secret": ""},
        {"type": "reclaim", "seat": 1},
        {"type": "ready", "at": at},
    ]
    for _ in range(150):
        vandal.connect()  # a new socket each time, as the last may have been closed
        here.until(lambda: vandal.screen["type"])
        with suppress(ConnectionClosed):
            vandal.socket.send(mutated(rng.choice(messages), rng).decode(errors="replace"))
            vandal.socket.ping().wait(5)  # answered once the message has been taken in
        here.table.update(0)
    assert (here.table.game.match.game.record, here.table.seats.people) == (before, seats)
    here.move(other)


def test_a_flood_closes_only_its_own_socket(here):
    flooder, other = here.seat(2)
    with pytest.raises(ConnectionClosed):
        for _ in range(100_000):
            flooder.send("resume")
    here.table.start()
    here.until(lambda: other.shows("playing"))


@pytest.mark.parametrize("first", [None, '{"type": "resume"}', '{"type": "hello", "token": "1"}'])
def test_a_socket_must_begin_with_hello(here, monkeypatch, first):
    monkeypatch.setattr(server, "SECONDS_TO_SAY_HELLO", 0.05 if first is None else 30)
    with open_socket(here.table) as client:
        if first:
            client.send(first)
        assert close_code(client) == 1008


def test_one_address_has_only_so_many_sockets(here, monkeypatch):
    monkeypatch.setattr(server, "MOST_SOCKETS_AN_ADDRESS", 2)
    here.seat(2)
    with open_socket(here.table) as client:
        assert close_code(client) == 1013


def test_connections_past_the_limit_are_dropped_unread(here, monkeypatch):
    monkeypatch.setattr(server, "MOST_CONNECTIONS_AN_ADDRESS", 2)
    address = (LOOPBACK, here.table.server.port)
    with ExitStack() as stack:
        *_, third = (stack.enter_context(socket.create_connection(address, 3)) for _ in range(3))
        assert third.recv(1) == b""


@pytest.mark.parametrize("secret", ["", "wrong", "ünicode"])
def test_without_the_secret_a_browser_learns_nothing_until_it_is_let_in(here, secret):
    here.seat(1)
    stranger = here.arrive(scanned=False)
    stranger.secret = secret
    stranger.connect()
    assert here.refusal(stranger, "sit", seat=1, name="Eve", portrait="fox")
    assert here.refusal(stranger, "reclaim", seat=2)
    assert "Mum" not in json.dumps(stranger.heard)
    assert here.table.door.secret not in json.dumps(stranger.heard)

    (visitor,) = here.until(lambda: len(waiting := here.table.door.waiting) == 1 and waiting)
    assert stranger.screen["number"] == str(visitor.number)
    here.table.answer(visitor, yes=True)
    here.until(lambda: stranger.shows("joining"))
    stranger.connect()
    here.until(lambda: stranger.shows("joining"))


def test_the_host_is_not_asked_for_ever(here):
    for _ in range(door.MOST_REFUSALS):
        stranger = here.arrive(scanned=False)
        here.table.answer(*here.table.door.waiting, yes=False)
        here.until(lambda phone=stranger: phone.screen["title"] == "You were not let in")
    assert here.arrive(scanned=False).screen["title"] == "You were not let in"
    assert not here.table.door.waiting
    assert here.arrive().shows("joining")


def test_strangers_cannot_crowd_out_the_family(here):
    for _ in range(door.MOST_STRANGERS):
        here.arrive(scanned=False)
    one_more = Phone(here.table.link, scanned=False)
    here.phones.append(one_more)
    assert here.until(lambda: one_more.socket.close_code) == 1013
    assert here.arrive().shows("joining")
