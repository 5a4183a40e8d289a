"""The lobby: phones scan the code and take seats, and the host chooses the rules and starts."""

import pygame

from spades_desktop.engine import Rules, Seat
from spades_desktop.family import addresses
from spades_desktop.family.table import FamilyTable
from spades_desktop.play.house_rules import playable
from spades_desktop.storage.seating import USUAL_SEAT
from spades_desktop.text import family as words
from spades_desktop.text.catalogue import _
from spades_desktop.text.rules import rules_names
from spades_desktop.ui.context import Context
from spades_desktop.ui.platform.sound import Cue
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.family import invitation
from spades_desktop.ui.screens.family.host_profile import HostProfile
from spades_desktop.ui.screens.family.lobby_seats import LobbySeats, SeatActions
from spades_desktop.ui.screens.parts.frame import FramedScreen
from spades_desktop.ui.toolkit.dialog import confirm
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Choice,
    Column,
    Label,
    Panel,
    Row,
    Scroll,
    Stepper,
    Style,
    Tile,
    Tone,
    Widget,
)

SECONDS_BEFORE_HELP = 30


class Lobby(FramedScreen):
    fixed_title = words.TITLE
    offers_sections = False

    def __init__(self, app: Context, table: FamilyTable, *, explain_first: bool) -> None:
        """With ``explain_first`` nothing listens until the firewall's prompt has been explained."""
        super().__init__(app)
        self._table = table
        self._explaining = explain_first
        self._help: list[str] | None = None  # this computer's addresses, while the help shows
        self._unvisited_seconds = 0.0
        self._visited = False
        self._seated: set[str] = set()  # the guests' names
        self._seats: LobbySeats | None = None
        self._dragged: Seat | None = None

    def update(self, dt: float) -> None:
        self._welcome_newcomers()
        before = self._unvisited_seconds
        if self._table.visited != self._visited:
            self._visited = True
            self._show_help(False)
        elif self._table.server and not self._visited:
            self._unvisited_seconds += dt
        if before < SECONDS_BEFORE_HELP <= self._unvisited_seconds:
            self._show_help(True)
            self.host.read_again()

    def back(self) -> None:
        if self._help is not None:
            self._show_help(False)
        elif self._table.seats.guests:
            warning = _("Those who are seated will have to scan the code again.")
            confirm(self.host, _("Close the table?"), warning, _("Close it"), self.host.pop)
        else:
            self.host.pop()

    def handle(self, event: pygame.Event) -> None:
        """Lets a player be dragged onto another, to swap their seats."""
        is_a_click = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        if self._seats and is_a_click and event.button == pygame.BUTTON_LEFT:
            seat = self._seats.seat_at(event.pos)
            if event.type == pygame.MOUSEBUTTONDOWN:
                self._dragged = None if self.focus.at(event.pos) else seat
            elif self._dragged is not None:
                self._swap(self._dragged, self._dragged if seat is None else seat)
                self._dragged = None
        if self._dragged is not None:
            self.refresh()
        super().handle(event)

    def build(self) -> Widget:
        listed, self._seats = self.one_column, None
        middle: Widget
        if self._help is not None:
            middle = self._help_panel(self._help)
        else:
            actions = SeatActions(self._swap, self._remove, self._next_level, self._rename)
            dragged = None if self._dragged is None else (self._dragged, self.host.pointer)
            middle = self._seats = LobbySeats(
                self._table.roster(None), actions, dragged, listed=listed
            )
        if listed and self._help is not None:
            return Column(middle, self._join_card(), gap=16)
        if listed:
            return Column(self._controls(), self._join_card(), middle, gap=16)
        return _LobbyLayout(Scroll(self._join_card()), middle, self._controls())

    def _welcome_newcomers(self) -> None:
        before = self._seated
        self._seated = {each.name for each in self._table.seats.guests.values()}
        for name in self._seated - before:
            self.app.sounds.play(Cue.TURN)
            self.host.say(_("{name} has taken a seat.", name=name))

    def _join_card(self) -> Widget:
        table, theme = self._table, self.host.theme
        if self._explaining:
            title, verb = _("Your firewall may ask"), _("Open the table")
            return invitation.not_listening(title, words.FIREWALL(), verb, self._listen)
        if not table.server:
            return invitation.no_network(table)
        firewall = _("If the firewall asks, allow Spades")
        return Column(
            invitation.invitation(table, theme, _("Scan to take a seat")),
            Column(
                Label(_("Use the same Wi-Fi as this computer"), Style.CAPTION, align="centre"),
                Label(firewall, Style.SMALL, Tone.MUTED, "centre"),
                gap=0,
            ),
            Button("help", _("Can’t connect?"), lambda: self._show_help(self._help is None)),
            gap=10,
        )

    def _help_panel(self, others: list[str]) -> Widget:
        title = _("If a phone does not connect, check these")
        close = Button("close_help", _("Show the seats"), self.back, small=True)
        heading = Row(Label(title, Style.HEADING).grow(), close)
        advice = invitation.help_with_connecting(self.host, self._table, others)
        return Panel(Column(heading, Scroll(advice)), padding=20)

    def _controls(self) -> Widget:
        table, seats = self._table, self._table.seats
        plays = table.own_seat is not None
        roles = {True: _("I play here"), False: _("Shared screen")}
        names = rules_names(self._preferences.settings.rule_sets, [table.rules])
        offered = {playable(rules): name for rules, name in names.items()}
        computer, rules = _("This computer"), _("Rules")
        start = Column(
            Label(_("Start"), Style.HEADING, align="centre"),
            Label(
                words.head_count(len(seats.people), len(seats.free)), Style.SMALL, align="centre"
            ),
            gap=0,
        )
        row = Row(
            _captioned(Choice("role", computer, roles, plays, self._play, bare=True)),
            _captioned(Stepper("rules", rules, offered, table.rules, self._set_rules, bare=True)),
            Tile(
                "start", start, self._start, primary=table.server is not None, padding=(10, 8)
            ).grow(basis=130),
            gap=16,
        )
        return Panel(row, padding=12)

    def _listen(self) -> None:
        self._explaining = False
        self._table.listen_anywhere()
        self.refresh(focus="start")

    def _show_help(self, shown: bool) -> None:
        self._help = addresses.home_addresses() if shown else None
        self.refresh()

    def _play(self, here: bool) -> None:
        plays = self._table.own_seat is not None
        if here and not (plays or self._table.seats.free):
            self.host.toast(_("All four seats are taken, so this computer is the shared screen."))
        elif here:
            self._table.seat_host()
        elif plays:
            self._remove(USUAL_SEAT)

    def _set_rules(self, rules: Rules) -> None:
        self._table.rules = rules
        self._table.changed()

    def _swap(self, one: Seat, other: Seat) -> None:
        self._table.seats.swap(one, other)
        self._table.changed()

    def _remove(self, seat: Seat) -> None:
        self._table.seats.vacate(seat)
        self._table.changed()

    def _next_level(self, seat: Seat) -> None:
        self._table.seats.next_level(seat)
        self._table.changed()

    def _rename(self) -> None:
        self.host.push(HostProfile(self.app, self._table))

    def _start(self) -> None:
        if self._table.seats.guests:
            self._table.start()
        else:
            self.host.toast(_("Take a seat on a phone first: scan the code with its camera."))


def _captioned(field: Choice[bool] | Stepper[Rules]) -> Widget:
    return Column(Label(field.caption, Style.SMALL, Tone.MUTED, spoken=""), field, gap=2)


class _LobbyLayout(Widget):
    """The card with the code on the left, and on the right the seats above the controls."""

    def __init__(self, join_card: Widget, middle: Widget, controls: Widget) -> None:
        super().__init__([join_card, middle, controls])

    def height(self, theme: Theme, width: int) -> int:
        """The least height that it needs. It fills whatever it is given."""
        right = width - self._left_width(theme, width) - theme.px(24)
        return sum(each.least_height(theme, right) for each in self.children[1:]) + theme.px(14)

    def arrange(self, theme: Theme) -> None:
        join_card, middle, controls = self.children
        left = self.rect.move_to(width=self._left_width(theme, self.rect.width))
        right = self.rect.move_to(width=self.rect.width - left.width - theme.px(24))
        right.right = self.rect.right
        foot = right.move_to(height=controls.height(theme, right.width))
        foot.bottom = right.bottom
        join_card.place(theme, left)
        middle.place(theme, right.move_to(height=right.height - foot.height - theme.down_px(14)))
        controls.place(theme, foot)

    def _left_width(self, theme: Theme, width: int) -> int:
        return min(theme.px(380), round(width * 0.29))
