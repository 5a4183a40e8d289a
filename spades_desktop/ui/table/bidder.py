"""Choosing a bid from a row of chips."""

from collections.abc import Callable
from math import ceil

import pygame

from spades_desktop.coach.plain_count import plain_count
from spades_desktop.engine import Bid, Call, Move, Nil, View
from spades_desktop.text.catalogue import _
from spades_desktop.text.people import People
from spades_desktop.text.prompts import Meaning, bid_meaning, bid_question, tricks_bid_so_far
from spades_desktop.text.wording import call_name, short_call_name
from spades_desktop.ui.platform.keys import CONFIRM_KEYS, SIDEWAYS
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.art import tokens
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import CREAM, WHITE, Theme, mix
from spades_desktop.ui.table.markers import draw_brackets
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Control,
    Label,
    Row,
    Style,
    Tone,
    Widget,
)
from spades_desktop.ui.toolkit.widgets.base import Point

BID = "bid_choice"

_TWO_DIGIT_SECONDS = 1
_CHIP, _RISE = 47, 6
_RIM = {Style.STRONG: 18, Style.CAPTION: 8}  # beside a chip's words
_WIDEST = "13"  # a longer word for nil shrinks to its chip, so that the row stays short
_NIL_CHIP = (88, 72, 150)


class Bidder:
    """The bid that the person is choosing. None is chosen until the person picks one."""

    def __init__(self, view: View, people: People, propose: Callable[[Move], None]) -> None:
        self.view, self.people, self._propose = view, people, propose
        numbers = [move for move in view.legal if isinstance(move, Bid)]
        self.calls: list[Call] = [*([Nil()] if Nil() in view.legal else []), *numbers]
        count = plain_count(view)
        nearest = min(
            numbers, key=lambda bid: abs(view.share(view.seat, bid) - count), default=None
        )
        self.cursor: Call = nearest or Nil()  # the keyboard's
        self.call: Call | None = None if self.calls[1:] else self.cursor
        self.advised: Move | None = None
        self._typed, self._typed_at = "", 0.0

    def select(self, move: Move) -> None:
        if isinstance(move, Call) and move in self.calls:
            self.call = self.cursor = move

    def suggest(self, move: Move) -> None:
        self.advised = move
        self.select(move)

    def key(self, event: pygame.Event, time: float) -> bool:
        """Takes N or a digit, and says whether it did. A 1 quickly followed by a 2 is twelve."""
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
        """The bidding panel in three sizes, of which the layout shows the largest that fits."""
        words, warns = self._meaning
        question = bid_question(self.view, self.people)

        def meaning() -> Widget:
            return Label(words, Style.SMALL, Tone.LOSS if warns else Tone.MUTED, spoken="")

        def confirm(*, small: bool) -> Widget:
            label = _bid_caption(self.call) if self.call else _("Bid", context="verb")
            chosen = self.call is not None
            return _ConfirmButton(
                "bid", label, self._confirm, primary=True, enabled=chosen, small=small
            )

        asked = Column(note or Label(question, Style.HEADING), meaning(), gap=2)
        full = Column(Row(asked.grow(basis=150), confirm(small=False)), _Chips(self), gap=6)
        unasked = meaning() if self.call else Label(question, Style.SMALL)
        told = note if note and not warns else unasked
        brief = Column(
            _Chips(self), Row(told.grow(basis=100), confirm(small=True), top=True), gap=6
        )
        return [full, brief, Column(_Chips(self, Style.CAPTION), confirm(small=True), gap=6)]

    @property
    def spoken(self) -> str:
        if self.call is None:
            return _("{call}. Enter chooses it", call=call_name(self.cursor))
        return f"{_bid_caption(self.call)}. {self._meaning.words}"

    @property
    def _meaning(self) -> Meaning:
        if self.call is None:
            return Meaning(tricks_bid_so_far(self.view))
        return bid_meaning(self.view, self.call, self.people)

    def _confirm(self) -> None:
        if self.call:
            self._propose(self.call)


def _bid_caption(call: Call) -> str:
    return _("Bid {call}", call=call_name(call))


class _ConfirmButton(Button):
    """The Bid button. It keeps its width, so that nothing shifts under the pointer."""

    def width(self, theme: Theme) -> int:
        return fonts.width(_bid_caption(Nil()), theme.typeface(Style.STRONG)) + theme.px(64)


class _Chip(Widget):
    """The chip for one bid. It is white if chosen, and gold and raised if advised."""

    def __init__(self, call: Call, style: Style, *, chosen: bool, advised: bool) -> None:
        super().__init__()
        self._call, self._style, self._chosen, self._advised = call, style, chosen, advised

    def width(self, theme: Theme) -> int:
        return max(
            theme.px(_CHIP),
            theme.finger,
            fonts.width(_WIDEST, theme.typeface(self._style)) + theme.px(_RIM[self._style]),
        )

    def height(self, theme: Theme, width: int) -> int:
        return self.width(theme) + theme.px(_RISE)

    def disc(self, theme: Theme) -> pygame.Rect:
        top = self.rect.top if self._advised else self.rect.top + theme.px(_RISE)
        return self.rect.move_to(top=top, height=self.rect.width)

    def draw(self, painter: Painter) -> None:
        theme, disc = painter.theme, self.disc(painter.theme)
        fill, ink = _NIL_CHIP if self._call == Nil() else theme.hover, WHITE
        spots = mix(fill, WHITE, 0.5)
        if self._advised:
            fill, spots, ink = theme.colour(Tone.GOLD), WHITE, theme.INK
        elif self._chosen:
            fill, spots, ink = CREAM, theme.cloth[0], theme.INK
        painter.blit(tokens.chip(disc.width, fill, spots), disc)
        words = short_call_name(self._call)
        face = fonts.fitted(words, theme.typeface(self._style), disc.width - theme.px(6))
        painter.text(words, face, ink, center=disc.center)


class _EvenRows(Row):
    """Where the chips need several lines, each line gets about as many, so none is left alone."""

    def _lines(self, theme: Theme, room: int) -> list[list[tuple[Widget, int]]]:
        lines = super()._lines(theme, room)
        chips = [chip for line in lines for chip in line]
        in_a_line = ceil(len(chips) / len(lines))
        return [chips[start : start + in_a_line] for start in range(0, len(chips), in_a_line)]


class _Chips(Control):
    """All the bids as one stop for the focus."""

    def __init__(self, bidder: Bidder, style: Style = Style.STRONG) -> None:
        self._bidder = bidder
        self.chips = {
            call: _Chip(call, style, chosen=call == bidder.call, advised=call == bidder.advised)
            for call in bidder.calls
        }
        rows = _EvenRows(*self.chips.values(), gap=_RIM[style] / 3, align="centre")
        super().__init__(BID, [rows])

    @property
    def spoken(self) -> str:
        return self._bidder.spoken

    def key(self, event: pygame.Event) -> bool:
        bidder = self._bidder
        if step := SIDEWAYS.get(event.key):
            index = bidder.calls.index(bidder.cursor) + step
            bidder.select(bidder.calls[max(0, min(len(bidder.calls) - 1, index))])
        elif bidder.call is None and event.key in (*CONFIRM_KEYS, pygame.K_SPACE):
            bidder.select(bidder.cursor)
        else:
            return False
        return True

    def click(self, point: Point) -> None:
        for call, chip in self.chips.items():
            if chip.rect.collidepoint(point):
                self._bidder.select(call)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if self.ringed:
            theme = painter.theme
            disc = self.chips[self._bidder.cursor].disc(theme).inflate(theme.px(4), theme.px(4))
            draw_brackets(painter, disc, theme.px(2.5))
