"""Sets out everything on the table from its measured sizes, and leaves the rest to the cards.

The cards' size follows the window alone, so large text never makes them smaller.
"""

import math
from collections.abc import Sequence

from pygame import Rect

from spades_desktop.ui.render.art import ASPECT
from spades_desktop.ui.render.places import Place
from spades_desktop.ui.render.theme import Style, Theme
from spades_desktop.ui.table import messages
from spades_desktop.ui.table.geometry import CROSS_HEIGHT, LIFT, ROW_HEIGHT, Geometry
from spades_desktop.ui.table.plates import Plate, PortraitSide, portrait_size
from spades_desktop.ui.table.scoreboard import Scoreboard
from spades_desktop.ui.toolkit.widgets import Panel, Scroll, Widget

_MARGIN, _GAP = 16, 8
_CARD = 120
_CARDS_IN_THE_HEIGHT, _CARDS_IN_THE_WIDTH = 6.0, 9.3  # at least so many widths of a card
_SMALL_CARD = 0.54  # of a portrait's diameter
_LEAST_OF_THE_HAND, _MOST_OF_THE_HAND = 0.66 * ASPECT, ASPECT + 0.14  # in cards' widths
_NARROWEST_HAND = 6.6  # in cards' widths
_OVER_THE_TRICK = 0.45 * ASPECT  # how far a long message may rise
_MESSAGE_WIDTH, _PANEL_WIDTH, _COUNTER_WIDTH = 820, 840, 200
_RING, _SMALLEST_RING, _BID_PANEL_HEIGHT = 196, 140, 136
_COUNTERS_SHARE = 0.26  # at most, of the window's width


def _hand_height(card: int, room: int) -> int:
    """The hand's part of the ``room`` that it shares with the trick.

    The hand sinks below the window's edge, as far as it may, so that the trick can lie in a cross.
    """
    least, most = (
        round(card * (LIFT + share)) for share in (_LEAST_OF_THE_HAND, _MOST_OF_THE_HAND)
    )
    beside_a_cross = room - math.ceil(card * CROSS_HEIGHT)
    beside_a_row = room - math.ceil(card * ROW_HEIGHT)
    return max(least, min(most, beside_a_cross if beside_a_cross >= least else beside_a_row))


class TableLayout(Widget):
    """The table's widgets. ``panels`` are versions of one panel: the first that fits is shown."""

    geometry: Geometry
    band: Rect  # between the trick and the hand
    ring: Rect | None  # for the table's total, if the bid's panel leaves room

    def __init__(
        self,
        *,
        scoreboard: Scoreboard,
        toolbar: Widget,
        plates: dict[Place, Plate],
        sign: Widget,
        hand: Widget,
        counter: Widget,
        counter_shown: bool,
        keep_room_for_counter: bool,
        message: Widget | None,
        message_lines: int,
        panels: Sequence[Widget],
    ) -> None:
        shown = counter if counter_shown else None
        super().__init__([hand, message, shown, *plates.values(), sign, scoreboard, toolbar])
        self.scoreboard, self.plates, self.hand = scoreboard, plates, hand
        self._toolbar, self._sign, self._counter = toolbar, sign, counter
        self._message, self._message_lines, self._panels = message, message_lines, panels
        self._keep_room_for_counter = keep_room_for_counter

    def arrange(self, theme: Theme) -> None:
        self._gap, margin = theme.px(_GAP), theme.down_px(_MARGIN)
        self._room = self.rect.inflate(-2 * margin, -2 * margin)
        width, height = self.rect.size
        card = round(
            min(theme.px(_CARD), height / _CARDS_IN_THE_HEIGHT, width / _CARDS_IN_THE_WIDTH)
        )
        self._arrange_top(theme)
        self._arrange_counter(theme)
        stacked = self._can_stack(theme)
        lines = self._message_lines * theme.typeface(Style.BODY).line
        band_height = lines + 2 * theme.px(messages.PADDING)
        top = self.plates[Place.TOP].rect.bottom + self._gap
        for_the_cards = self.rect.bottom - top - band_height - 2 * self._gap
        hand = self._arrange_bottom(theme, card, stacked, _hand_height(card, for_the_cards))
        bottom = hand.top - band_height - self._gap
        self._arrange_sides(theme, (top + bottom) // 2, stacked)
        self.band = self._free_between(bottom, bottom + band_height)
        self.geometry = Geometry(
            card=card,
            small_card=round(portrait_size(theme) * _SMALL_CARD),
            hand=hand,
            portraits={place: plate.portrait_rect for place, plate in self.plates.items()},
            fans_upward=stacked,
            trick=self._centred(self._free_between(top, bottom - self._gap // 2), 4 * card),
            finger=theme.finger,
        )
        self._arrange_message(theme, round(card * _OVER_THE_TRICK))
        self._arrange_panel(theme, top)
        self.ring = self._ring_above(theme, self.band.bottom - theme.text_px(_BID_PANEL_HEIGHT))

    def _arrange_top(self, theme: Theme) -> None:
        room, gap, plate = self._room, self._gap, self.plates[Place.TOP]
        self.scoreboard.place(theme, self.scoreboard.measure(theme).move_to(topleft=room.topleft))
        plate.portrait_side = PortraitSide.LEFT
        top = Rect((0, room.top), plate.size(theme, PortraitSide.LEFT)).move_to(
            centerx=room.centerx
        )
        top.right = min(top.right, room.right - self._toolbar.width(theme) - gap)
        top.left = max(top.left, self.scoreboard.rect.right + gap + portrait_size(theme) // 4)
        plate.place(theme, top)
        width = min(self._toolbar.width(theme), room.right - top.right - gap)
        toolbar = self._toolbar.measure(theme, width).move_to(topright=room.topright)
        self._toolbar.place(theme, toolbar)
        sign = self._sign.measure(theme).move_to(topright=(room.right, toolbar.bottom + gap))
        self._sign.place(theme, sign)

    def _arrange_counter(self, theme: Theme) -> None:
        width = min(theme.text_px(_COUNTER_WIDTH), round(self.rect.width * _COUNTERS_SHARE))
        rect = self._counter.measure(theme, width) if self._keep_room_for_counter else Rect()
        self._counter.place(theme, rect.move_to(bottomright=self._room.bottomright))

    def _can_stack(self, theme: Theme) -> bool:
        """Whether there is height for each portrait to stand above its plate."""
        height = self.plates[Place.LEFT].size(theme, PortraitSide.ABOVE)[1] + self._gap
        on_the_left = self._room.bottom - self.scoreboard.rect.bottom
        on_the_right = self._counter.rect.top - self._sign.rect.bottom
        return on_the_left >= 2 * height and on_the_right >= height + self._gap

    def _arrange_bottom(self, theme: Theme, card: int, stacked: bool, height: int) -> Rect:
        room, plate = self._room, self.plates[Place.BOTTOM]
        plate.portrait_side = PortraitSide.ABOVE if stacked else PortraitSide.LEFT
        own = Rect((0, 0), plate.size(theme, plate.portrait_side)).move_to(
            bottomleft=room.bottomleft
        )
        plate.place(theme, own)
        left = own.right + self._gap
        # The hand is centred unless that would squeeze it.
        right = max(2 * room.centerx - left, left + round(_NARROWEST_HAND * card))
        right = min(right, self._counter.rect.left - self._gap)
        self.hand.place(theme, Rect(left, self.rect.bottom - height, right - left, height))
        return self.hand.rect.copy()

    def _arrange_sides(self, theme: Theme, middle: int, stacked: bool) -> None:
        room, gap = self._room, self._gap
        for place, inline, above, below in (
            (Place.LEFT, PortraitSide.RIGHT, self.scoreboard, self.plates[Place.BOTTOM]),
            (Place.RIGHT, PortraitSide.LEFT, self._sign, self._counter),
        ):
            plate = self.plates[place]
            plate.portrait_side = PortraitSide.ABOVE if stacked else inline
            rect = Rect((room.left, 0), plate.size(theme, plate.portrait_side))
            rect.centery = middle + (portrait_size(theme) // 3 if stacked else 0)
            rect.bottom = min(rect.bottom, below.rect.top - gap)
            rect.top = max(rect.top, above.rect.bottom + gap // 2)
            plate.place(theme, rect if place is Place.LEFT else rect.move_to(right=room.right))

    def _free_between(self, top: int, bottom: int) -> Rect:
        """The area between these heights that the plates and signs on both sides leave free."""
        plates, free = self.plates, Rect(self._room.left, top, self._room.width, bottom - top)
        on_the_left = (self.scoreboard, plates[Place.LEFT], plates[Place.BOTTOM])
        on_the_right = (self._toolbar, self._sign, plates[Place.RIGHT], self._counter)
        left = max(
            (w.rect.right + self._gap for w in on_the_left if free.colliderect(w.rect)),
            default=free.left,
        )
        right = min(
            (w.rect.left - self._gap for w in on_the_right if free.colliderect(w.rect)),
            default=free.right,
        )
        return Rect(left, top, right - left, bottom - top)

    def _centred(self, free: Rect, width: int) -> Rect:
        """A part of ``free``, at least ``width`` wide if possible, near the window's middle."""
        middle = self.rect.centerx
        width = min(free.width, max(width, 2 * min(middle - free.left, free.right - middle)))
        return free.move_to(width=width).move_to(centerx=middle).clamp(free)

    def _above_the_hand(self, theme: Theme, widget: Widget, widest: int, highest: int) -> Rect:
        """The widest place for ``widget`` between the signs. Its top may be above ``highest``."""
        top, bottom = self.band.top, self.band.bottom
        while True:
            free = self._free_between(top, bottom)
            width = min(widest, free.width)
            rect = widget.measure(theme, width)
            rect.midbottom = (self.rect.centerx, bottom)
            rect.left = max(free.left, min(rect.left, free.right - width))
            if max(rect.top, highest) >= top:
                return rect
            top = max(rect.top, highest)

    def _ring_above(self, theme: Theme, bottom: int) -> Rect | None:
        trick = self.geometry.trick
        size = min(theme.px(_RING), bottom - trick.top - 2 * self._gap)
        ring = Rect(0, 0, size, size).move_to(center=trick.center)
        ring.bottom = min(ring.bottom, bottom - self._gap)
        covered = ring.collidelist([child.rect for child in self.children]) >= 0
        return None if covered or size < theme.px(_SMALLEST_RING) else ring

    def _arrange_message(self, theme: Theme, rise: int) -> None:
        if message := self._message:
            highest = self.band.top - rise
            widest = min(message.width(theme), theme.text_px(_MESSAGE_WIDTH))
            rect = self._above_the_hand(theme, message, widest, highest)
            step = rect.width // 12
            while rect.width > step and message.height(theme, rect.width - step) == rect.height:
                rect.inflate_ip(-step, 0)  # evens out the lines
            rect = rect.clip(self.rect.move_to(top=highest))
            rect.centery = min(rect.centery, self.band.centery)
            message.place(theme, rect)

    def _arrange_panel(self, theme: Theme, highest: int) -> None:
        for content in self._panels:
            panel = Panel(Scroll(content), padding=18)
            widest = min(
                max(panel.width(theme), theme.text_px(_PANEL_WIDTH // 2)),
                theme.text_px(_PANEL_WIDTH),
            )
            rect = self._above_the_hand(theme, panel, widest, highest)
            if rect.top >= highest or content is self._panels[-1]:
                panel.place(theme, rect.clip(self.rect.move_to(top=highest)))
                self.children.insert(0, panel)
                return
