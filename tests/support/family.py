"""A family table with no window, and phones with no browser. All of it stays on loopback."""

import json
import secrets
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace

from websockets import ConnectionClosed
from websockets.sync.client import connect

from spades_desktop.engine import RULES_500, HandRecord, Record, Seat, shuffled_deal
from spades_desktop.family.page import Page
from spades_desktop.family.table import FamilyTable
from spades_desktop.play.kinds.family import Family
from spades_desktop.play.services import Services
from spades_desktop.storage import Paths, Store
from tests.support.workers import InlineWorker

LOOPBACK = "127.0.0.1"
GUESTS = (("Mum", "cat"), ("Grandad", "tortoise"), ("Zoë", "duck"), ("Ali", "owl"))


class Phone:
    """Speaks the page's messages. ``screen`` is the latest screen that it was sent."""

    def __init__(self, link, token=None, *, scanned=True, languages="en"):
        self.origin, _, secret = link.partition("/#")
        self.secret, self.token = secret if scanned else "", token or secrets.token_hex(16)
        self.heard, self.refusals, self._headers = [], [], {"Accept-Language": languages}
        self._open = ExitStack()
        self.connect()

    def connect(self):
        self.drop()
        url = f"{self.origin.replace('http', 'ws')}/table"
        opening = connect(
            url, origin=self.origin, additional_headers=self._headers, proxy=None, max_queue=None
        )
        self.socket = self._open.enter_context(opening)
        self.screen = {"type": None}
        self.send("hello", token=self.token, secret=self.secret)

    def drop(self):
        self._open.close()
        self.socket = None

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def listen(self):
        with suppress(TimeoutError, ConnectionClosed):
            while self.socket:
                if text := self.socket.recv(timeout=0):
                    self._take(json.loads(text))

    def _take(self, message):
        self.heard.append(message)
        if message["type"] == "refused":
            self.refusals.append(message["words"])
        elif message["type"] == "welcome":
            self.secret = message["secret"]
        else:
            self.screen = message

    def shows(self, kind):
        return self.screen["type"] == kind

    @property
    def asked(self):
        return self.screen.get("asked", False)

    def some_move(self):
        """A move that the screen offers."""
        screen = self.screen
        if screen["look"]:
            return screen["look"]["move"]
        if screen["choices"]:
            return screen["choices"][min(3, len(screen["choices"]) - 1)]["move"]
        cards = [card["code"] for card in screen["hand"] if not card["refusal"]]
        count = screen["to_pass"]
        return " ".join(["pass", *cards[:count]]) if count else f"play {cards[0]}"


class Room:
    """A table and its phones, moved on by the test's own thread."""

    def __init__(self, table, turn_the_loop=None):
        self.table, self.phones = table, []
        self._turn_the_loop = turn_the_loop or (lambda: self.table.update(1, pace=0))

    def until(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        while True:
            self._turn_the_loop()
            for phone in self.phones:
                phone.listen()
            if found := condition():
                return found
            assert time.monotonic() < deadline, [phone.screen for phone in self.phones]
            time.sleep(0.001)

    def arrive(self, token=None, **options):
        phone = Phone(self.table.link, token, **options)
        self.phones.append(phone)
        self.until(lambda: phone.screen["type"])
        return phone

    def seat(self, count):
        """That many phones, each in the first seat that it is offered."""
        for name, portrait in GUESTS[:count]:
            phone = self.arrive()
            phone.send("sit", seat=phone.screen["offers"][0]["seat"], name=name, portrait=portrait)
            self.until(lambda phone=phone: phone.screen["you"])
        return self.phones[-count:]

    def refusal(self, phone, kind, **fields):
        before = len(phone.refusals)
        phone.send(kind, **fields)
        return self.until(lambda: phone.refusals[before:])[0]

    def next_asked(self):
        return self.until(self._asked)

    def move(self, phone, move=None):
        before = phone.screen["at"], phone.screen["face_down"]
        phone.send("act", at=phone.screen["at"], move=move or phone.some_move())
        self.until(lambda: (phone.screen["at"], phone.screen.get("face_down")) != before)

    def play_until(self, condition):
        while self.until(lambda: condition() or self._asked()) and not condition():
            self.move(self._asked())

    def play_a_hand(self):
        self.play_until(lambda: all(phone.shows("sheet") for phone in self.phones if phone.socket))

    def _asked(self):
        return next((phone for phone in self.phones if phone.socket and phone.asked), None)


def start_on_a_deal(table, deal=None, start=()):
    """Starts the table's game on a fixed deal of West's, at the score ``start``."""
    hand = HandRecord(Seat.W, deal or shuffled_deal(table.rules.deck, 1, 1))
    saved = Family.new_game(table.rules, table.seats.seating)
    table.play(replace(saved, id="game", seed=1, record=Record(table.rules, start, (hand,))))


def _fail(failure):
    raise failure.error


@contextmanager
def family_table(folder, rules=RULES_500, saved=None, deck="<svg/>", *, coached=False):
    """A listening table with its data in ``folder``. With ``saved`` it goes on with that game."""
    with ExitStack() as stack:
        store = Store(Paths.under(folder))
        stack.callback(store.close)
        coach = InlineWorker()
        coach.idle = not coached
        table = FamilyTable(Services(store, InlineWorker(), coach, _fail), Page(deck), rules)
        stack.callback(table.close)
        if saved:
            table.resume(saved)
        else:
            table.listen(LOOPBACK, 0)
        yield table


@contextmanager
def room(folder, *arguments, **options):
    with family_table(folder, *arguments, **options) as table:
        opened = Room(table)
        try:
            yield opened
        finally:
            for phone in opened.phones:
                phone.drop()
