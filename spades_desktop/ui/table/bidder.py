"""Choosing a bid, and saying plainly what it means."""

from collections.abc import Callable

import pygame

from spades_desktop.engine import Bid, Call, Move, Nil, View
from spades_desktop.text.people import People
from spades_desktop.text.prompts import bid_meaning, bid_question
from spades_desktop.text.wording import call_name
from spades_desktop.ui.platform.keys import SIDEWAYS, UPRIGHT
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.table.panels import line, title
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Control,
    Grid,
    Label,
    Row,
    Spacer,
    Stepper,
    Style,
    Tone,
    Widget,
)
from spades_desktop.ui.toolkit.widgets.base import Point
from spades_desktop.ui.toolkit.widgets.fields import Segment

BID = "bid_choice"

_USUAL_TRICKS = 3
_COLUMNS = 7
_TWO_DIGIT_SECONDS = 1


class Bidder:
    """The bid that the player is choosing."""

    def __init__(self, view: View, people: People, propose: Callable[[Move], None]) -> None:
        self.view, self.people, self.propose = view, people, propose
        self.total = view.names_total(view.seat)
        self.numbers = [move for move in view.legal if isinstance(move, Bid)]
        self.calls: list[Call] = [*([Nil()] if Nil() in view.legal else []), *self.numbers]
        partners = view.partners_call(view.seat)
        usual = _USUAL_TRICKS + (partners.tricks if self.total and isinstance(partners, Bid) else 0)
        nearest = min(self.numbers, key=lambda bid: abs(bid.tricks - usual), default=None)
        self.call: Call = nearest or Nil()
        self._typed, self._typed_at = "", 0.0

    def select(self, move: Move) -> None:
        if isinstance(move, Call) and move in self.calls:
            self.call = move

    def key(self, event: pygame.Event, time: float) -> bool:
        """N, or digits: a 1 and at once a 2 is twelve."""
        digit = event.unicode if event.unicode.isdecimal() else ""
        earlier = self._typed if time - self._typed_at < _TWO_DIGIT_SECONDS else ""
        self._typed, self._typed_at = digit, time
        if event.key == pygame.K_n:
            self.select(Nil())
        elif digit:
            self.select(Bid(int(digit)))
            self.select(Bid(int(earlier + digit)))
        return bool(digit) or event.key == pygame.K_n

    def panels(self, note: Widget | None) -> list[Widget]:
        heading = "Your team’s total" if self.total else "Your bid"
        meaning, warns = bid_meaning(self.view, self.call, self.people)
        tone = Tone.THEM if warns else Tone.GOLD
        label = f"Bid {call_name(self.call)}"

        def confirm(small: bool) -> Widget:
            return Button(
                "bid", label, lambda: self.propose(self.call), primary=True, small=small
            ).grow(2, 60)

        full = Column(
            Column(title(heading), note or line(bid_question(self.view, self.people)), gap=4),
            _BidPad(self),
            None if note and not warns else Label(meaning, tone=tone, align="centre", spoken=""),
            Row(self._nil_button(), confirm(small=False)),
            gap=14,
        )
        options = {call: call_name(call) for call in self.calls}
        brief = Column(
            Label(heading, Style.STRONG, align="centre"),
            Row(_BidStepper(self, options), confirm(small=True), gap=10),
            note or Label(meaning, Style.SMALL, tone, "centre", spoken=""),
            gap=8,
        )
        return [full, brief]

    @property
    def spoken(self) -> str:
        return f"Bid {call_name(self.call)}. {bid_meaning(self.view, self.call, self.people).words}"

    def _nil_button(self) -> Widget | None:
        if Nil() not in self.calls:
            return None
        button = Button("nil", f"Nil ±{self.view.rules.nil}", lambda: self.select(Nil()))
        button.golden = self.call == Nil()
        return button.grow(1, 60)


class _BidStepper(Stepper[Call]):
    def __init__(self, bidder: Bidder, options: dict[Call, str]) -> None:
        super().__init__(BID, "Your bid", options, bidder.call, bidder.select, bare=True)
        self.bidder = bidder

    @property
    def spoken(self) -> str:
        return self.bidder.spoken


class _BidPad(Control):
    """All the numbers as one stop for the focus."""

    def __init__(self, bidder: Bidder) -> None:
        self.bidder = bidder
        self.keys = {
            bid: Segment(call_name(bid), bid == bidder.call, Style.HEADING, across=6)
            for bid in bidder.numbers
        }
        cells: list[Widget] = list(self.keys.values())
        cells += [Spacer() for _ in range(-len(cells) % _COLUMNS)]
        rows = [cells[start : start + _COLUMNS] for start in range(0, len(cells), _COLUMNS)]
        super().__init__(BID, [Grid(rows, gap=8, row_gap=8, stretch=None)])

    @property
    def spoken(self) -> str:
        return self.bidder.spoken

    def key(self, event: pygame.Event) -> bool:
        """Nil lies before the lowest number, and under the bottom row."""
        numbers, call = self.bidder.numbers, self.bidder.call
        step = SIDEWAYS.get(event.key) or _COLUMNS * UPRIGHT.get(event.key, 0)
        if isinstance(call, Bid):
            index = numbers.index(call) + step
            if 0 <= index < len(numbers):
                self.bidder.select(numbers[index])
            elif event.key in (pygame.K_LEFT, pygame.K_DOWN):
                self.bidder.select(Nil())
        elif numbers and event.key in (pygame.K_RIGHT, pygame.K_UP):
            self.bidder.select(numbers[0])
        return step != 0

    def click(self, point: Point) -> None:
        for call, key in self.keys.items():
            if key.rect.collidepoint(point):
                self.bidder.select(call)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if isinstance(self.bidder.call, Bid):
            self.draw_ring(painter, self.keys[self.bidder.call].rect)
