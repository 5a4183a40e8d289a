"""A family table from its lobby to its last rematch. It has no window of its own."""

import secrets
from contextlib import suppress

import msgspec

from spades_desktop.engine import SEATS, Rules, Seat
from spades_desktop.family import addresses, requests, saved_table
from spades_desktop.family.door import Door, Visitor, new_secret
from spades_desktop.family.game import FamilyGame, TooLate
from spades_desktop.family.page import Page
from spades_desktop.family.screens import Message, Playing, Refused, Screen, Sheet, Welcome
from spades_desktop.family.seats import CannotSit, SeatedPerson, Seats
from spades_desktop.family.server import Incoming, Server
from spades_desktop.family.showing import before_play, in_play, on_the_sheet
from spades_desktop.family.showing.roster import Roster
from spades_desktop.family.stand_ins import Places, StandIns
from spades_desktop.formats.notation import parse_move
from spades_desktop.formats.reading import Unreadable
from spades_desktop.play.kinds.family import Family
from spades_desktop.play.match import Match
from spades_desktop.play.services import Services
from spades_desktop.storage import USUAL_SEAT, SavedGame
from spades_desktop.storage.seating import HOUND, Person
from spades_desktop.text import family as words
from spades_desktop.text.catalogue import speaking
from spades_desktop.text.refusals import word_refusal


class FamilyTable:
    """Joins the server, the seats and the game.

    Call ``update`` at every frame. ``changes`` grows whenever there is something new to show.
    """

    def __init__(self, services: Services, page: Page, rules: Rules) -> None:
        self.seats, self.rules = Seats(services.store.settings.characters), rules
        self.door = Door(new_secret())
        self.server: Server | None = None
        self.game: FamilyGame | None = None
        self.changes = 0
        self.visited = False
        self._services, self._page = services, page
        self._shown_changes = 0
        self._last_saved: tuple[str, saved_table.SavedTable] | None = None

    @property
    def link(self) -> str:
        """The link to scan. Its secret is in the fragment, which browsers never send."""
        return f"http://{self.server.authority}/#{self.door.secret}" if self.server else ""

    @property
    def own_seat(self) -> Seat | None:
        """The seat that is played at the computer. None makes the computer a shared screen."""
        return next((seat for seat, each in self.seats.people.items() if each.is_host), None)

    def seat_host(self) -> None:
        """Seats this computer's player, who must have a seat already or find a free one."""
        self.seats.seat_host(self._host())
        self.changed()

    def mark_own_seat_ready(self) -> None:
        assert self.game and self.own_seat is not None
        if self.game.match.game.state.result:
            self.game.ready.add(self.own_seat)
        self.changed()

    def listen(self, address: str, port: int | None = None) -> None:
        """Moves the table to this address. Raises ``OSError``, and then stays where it was.

        Without a ``port`` it takes the usual one, or any other if that is in use.
        """
        try:
            server = Server(address, addresses.USUAL_PORT if port is None else port, self._page)
        except OSError:
            if port is not None:
                raise
            server = Server(address, 0, self._page)
        self._stop_listening()
        self.server = server
        self.changed()

    def listen_anywhere(self, address: str | None = None, port: int | None = None) -> None:
        """Listens at this address and port, or else at any other, or else not at all."""
        for each in filter(addresses.may_listen_on, (address or "", *addresses.home_addresses())):
            for each_port in (port, None):
                with suppress(OSError):
                    self.listen(each, each_port)
                    return

    def close(self) -> None:
        self._stop_listening()
        if self.game:
            self.game.match.close()

    def start(self) -> None:
        """Deals a new game to those who are seated."""
        self.play(Family.new_game(self.rules, self.seats.seating))

    def play(self, saved: SavedGame, stand_in_moves: Places = frozenset()) -> None:
        """Starts on a game. A bot that was playing for someone in the last one goes on doing so."""
        stand_ins = StandIns(self._services.worker, stand_in_moves)
        if self.game:
            stand_ins.seats = self.game.stand_ins.seats
            self.game.match.close()
        self.game = FamilyGame(Match(saved, self._services), self._services.reviews, stand_ins)
        self._save()
        self.changed()

    def resume(self, saved: SavedGame) -> None:
        """Opens the table where it was. A seat whose browser is forgotten can be asked for."""
        self.rules = saved.record.rules
        kept = saved_table.load(self._services.store, saved.id)
        for seat, each in zip(SEATS, saved.seating.occupants, strict=True):
            if not isinstance(each, Person):
                self.seats.prefer(seat, each)  # for a rematch
            elif each.guest:
                token = (kept and kept.tokens.get(seat)) or secrets.token_hex(16)
                self.seats.people[seat] = SeatedPerson(each.name, each.portrait or HOUND, token)
            else:
                self.seats.people[seat] = self._host()
        if kept:
            self.door.secret = kept.secret or self.door.secret
            self.listen_anywhere(kept.address, kept.port)
        else:
            self.listen_anywhere()
        self.play(saved, kept.stand_in_moves if kept else frozenset())

    def go_on(self) -> None:
        """Deals the next hand, or after the last one a rematch."""
        assert self.game
        if self.game.match.played_out:
            self.start()
        else:
            self.game.next_hand()
        self.changed()

    def let_a_bot_play(self, seat: Seat, on: bool = True) -> None:
        assert self.game
        if on:
            self.game.stand_ins.seats.add(seat)
        else:
            self.game.stand_ins.seats.discard(seat)
        self.changed()

    def answer(self, visitor: Visitor, *, yes: bool) -> None:
        """The host's answer to someone who is waiting at the door."""
        guest, visitor.reclaims = visitor.reclaims, None
        if not yes:
            self.door.turn_away(visitor)
        elif guest is None:
            visitor.admitted = True
            self._send(visitor, Welcome(self.door.secret))
        elif (seat := self.seats.seat_of(guest.token or "")) is not None:
            self.seats.hand_over(seat, visitor.token)
            self._welcome_back(seat)
        self.changed()

    def changed(self) -> None:
        """Brings every screen up to date. Call it after changing the seats or the rules."""
        self.changes += 1

    @property
    def away(self) -> set[Seat]:
        """The guests whose browsers are not connected."""
        here = {self.seats.seat_of(each.token) for each in self.door.visitors.values()}
        return set(self.seats.guests) - here

    def roster(self, reader: Seat | None) -> Roster:
        if not self.game:
            return Roster(self.seats.seating, self.seats.people, self.rules, reader, self.away)
        seating, standing_in = self.game.match.saved.seating, self.game.stand_ins.seats
        return Roster(seating, self.seats.people, self.rules, reader, self.away, standing_in)

    def game_screen(self, seat: Seat | None) -> Playing | Sheet:
        """What a seat is shown of the game, or with no seat the shared screen."""
        assert self.game
        show = on_the_sheet.screen if self.game.position(seat).at_the_sheet else in_play.screen
        return show(self.game, self.roster(seat))

    @property
    def has_news(self) -> bool:
        """Whether ``update`` has a message to answer, or a move that is saved and not yet shown."""
        has_a_message = self.server is not None and self.server.has_incoming
        return has_a_message or (self.game is not None and self.game.has_a_step_to_show)

    def update(self, dt: float, pace: float = 1) -> None:
        for incoming in self.server.take_incoming() if self.server else ():
            with speaking(incoming.connection.language):
                self._receive(incoming)
        if self.game and self.game.all_ready:
            self.go_on()
        if self.game and self.game.update(dt, pace):
            self.changed()
        if self._shown_changes != self.changes:
            self._shown_changes = self.changes
            self._save()
            for visitor in self.door.visitors.values():
                self._show(visitor)

    def _host(self) -> SeatedPerson:
        settings = self._services.store.settings
        name = settings.names.of(USUAL_SEAT) or words.HOST()
        return SeatedPerson(name, settings.portrait or HOUND)

    def _save(self) -> None:
        if not (self.game and self.server):
            return
        game_id, server, made = self.game.match.saved.id, self.server, self.game.stand_ins.made
        tokens = {seat: each.token or "" for seat, each in self.seats.guests.items()}
        now = saved_table.SavedTable(server.address, server.port, self.door.secret, tokens, made)
        if self._last_saved != (game_id, now):
            self._last_saved = game_id, now
            saved_table.save(self._services.store, game_id, now)

    def _stop_listening(self) -> None:
        if self.server:
            self.server.close()
        self.server = None
        self.door.visitors.clear()

    def _receive(self, incoming: Incoming) -> None:
        connection, request, closed = incoming
        visitor = self.door.visitors.get(connection)
        if visitor is None:
            if isinstance(request, requests.Hello):
                self._greet(incoming, request)
        elif closed:
            del self.door.visitors[connection]
            self.changed()
        elif refusal := self._grant(visitor, request):
            self._send(visitor, Refused(refusal))
        elif not isinstance(request, requests.Act):  # a move is shown once it is saved
            self.changed()

    def _greet(self, incoming: Incoming, hello: requests.Hello) -> None:
        assert self.server
        seat, self.visited = self.seats.seat_of(hello.token), True
        if not self.door.enter(incoming.connection, hello, seated=seat is not None):
            self.server.hang_up(incoming.connection)
            return
        if seat is not None:
            self._welcome_back(seat)
        self.changed()

    def _welcome_back(self, seat: Seat) -> None:
        if self.game:
            self.let_a_bot_play(seat, on=False)

    def _grant(self, visitor: Visitor, request: requests.Request | None) -> str:
        """Does what a browser asks, or says why not."""
        seat, game = self.seats.seat_of(visitor.token), self.game
        try:
            match request:
                case None:
                    return words.NOT_UNDERSTOOD()
                case requests.Sit(wanted, name, portrait) if visitor.admitted and not game:
                    self.seats.sit(wanted, visitor.token, name, portrait)
                    visitor.reclaims = None
                case requests.Reclaim(wanted) if self._may_reclaim(visitor, wanted):
                    visitor.reclaims = self.seats.people[wanted]
                case requests.Act(at, notation) if game and seat is not None:
                    if refusal := game.attempt(seat, at, parse_move(notation, self.rules.deck)):
                        return word_refusal(refusal, self.roster(seat).people)
                case requests.Ready(at) if game and seat is not None:
                    game.mark_ready(seat, at)
                case requests.Resume() if seat is not None:
                    self._welcome_back(seat)
                case _:
                    return words.NOT_NOW()
        except CannotSit as error:
            return str(error)
        except Unreadable:
            return words.NOT_UNDERSTOOD()
        except TooLate:
            return words.TOO_LATE()
        return ""

    def _may_reclaim(self, visitor: Visitor, seat: Seat) -> bool:
        unseated = visitor.admitted and self.seats.seat_of(visitor.token) is None
        return unseated and seat in self.seats.guests and self.door.may_ask(visitor)

    def _show(self, visitor: Visitor) -> None:
        assert self.server
        with speaking(visitor.connection.language):
            screen = msgspec.json.encode(self._screen(visitor)).decode()
        if screen != visitor.showing:
            visitor.showing = screen
            self.server.send(visitor.connection, screen)

    def _screen(self, visitor: Visitor) -> Screen:
        seat = self.seats.seat_of(visitor.token)
        if visitor in self.door.waiting:
            return before_play.waiting(visitor.number)
        if not visitor.admitted:
            return before_play.turned_away()
        if self.game and seat is not None:
            return self.game_screen(seat)
        if self.game or (seat is None and not self.seats.free):
            return before_play.no_free_seat(self.seats, started=self.game is not None)
        return before_play.joining(self.seats, self.roster(seat))

    def _send(self, visitor: Visitor, message: Message) -> None:
        if self.server:
            self.server.send(visitor.connection, msgspec.json.encode(message).decode())
