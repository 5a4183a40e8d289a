"""Sets out everything on the table, from its measured sizes, and leaves the rest to the cards."""

from collections.abc import Sequence

from pygame import Rect

from spades_desktop.ui.render.art import ASPECT
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import Place
from spades_desktop.ui.render.theme import GLASS, Style, Theme
from spades_desktop.ui.table.geometry import LIFT, Geometry
from spades_desktop.ui.toolkit.widgets import Padded, Panel, Scroll, Widget

_MARGIN, _GAP = 20, 10
_CARD, _SMALL_CARD = 132, 68
_TRICK_HEIGHT = 310  # the room that the trick gets before the top seat's cards get any
_NARROWEST_HAND, _UNDER_THE_HAND = 5.6, 0.22  # in cards' widths
_MESSAGE_WIDTH, _PANEL_WIDTH, _COUNTER_WIDTH = 780, 550, 244


class Pill(Padded):
    """The line under the trick."""

    def __init__(self, child: Widget) -> None:
        super().__init__(Scroll(child), 24, 10)

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        radius = min(self.rect.height // 2, theme.text_px(22))
        painter.box(self.rect, radius, theme.panel, theme.edge, theme.px(1), GLASS)
        super().draw(painter)


class TableLayout(Widget):
    """``panels`` are one panel's forms, from the fullest down: the first that fits is shown."""

    geometry: Geometry

    def __init__(
        self,
        *,
        scoreboard: Widget,
        toolbar: Widget,
        plates: dict[Place, Widget],
        sign: Widget,
        hand: Widget,
        counter: Widget | None,
        keep_room_for_counter: bool,
        message: Widget | None,
        message_lines: int,
        panels: Sequence[Widget],
    ) -> None:
        self.message = Pill(message) if message else None
        super().__init__([hand, self.message, counter, *plates.values(), sign, scoreboard, toolbar])
        self.scoreboard, self.toolbar, self.plates, self.sign = scoreboard, toolbar, plates, sign
        self.hand, self.counter, self.panels = hand, counter, panels
        self.keep_room_for_counter, self.message_lines = keep_room_for_counter, message_lines

    def arrange(self, theme: Theme) -> None:
        gap, margin = theme.px(_GAP), theme.px(_MARGIN)
        room = self.rect.inflate(-2 * margin, -2 * margin)
        plate = Rect(
            0, 0, self.plates[Place.BOTTOM].width(theme), self.plates[Place.BOTTOM].height(theme, 0)
        )
        card, small_card = theme.px(_CARD), theme.px(_SMALL_CARD)
        hand = self._arrange_bottom(theme, room, plate, card)
        message_height = self.message_lines * theme.typeface(Style.BODY).line + 2 * theme.px(10)
        message = Rect(room.left, hand.top - message_height - gap // 2, room.width, message_height)

        spare = message.top - theme.px(_TRICK_HEIGHT) - plate.height - self.rect.top
        peek = max(margin + gap, min(round(small_card * ASPECT) + gap * 5 // 2, spare))
        top_plate = self._arrange_top(theme, room, plate.move_to(top=self.rect.top + peek))
        corners = max(self.scoreboard.rect.bottom, self.toolbar.rect.bottom) + gap

        sides = plate.move_to(bottom=message.top - gap)
        sides.top = min(sides.top, self.rect.centery + theme.px(34))
        left_plate, right_plate = sides.move_to(left=room.left), sides.move_to(right=room.right)
        self.plates[Place.LEFT].place(theme, left_plate)
        self.plates[Place.RIGHT].place(theme, right_plate)
        fan = Rect(0, corners, plate.width, left_plate.top - gap - corners)

        stage = Rect(
            left_plate.right + gap,
            top_plate.bottom + gap,
            right_plate.left - left_plate.right - 2 * gap,
            0,
        )
        stage.height = message.top - gap // 2 - stage.top
        self._arrange_message(theme, message)
        top = max(stage.top, corners)
        self._arrange_panel(theme, Rect(stage.left, top, stage.width, hand.top - top))
        self.geometry = Geometry(
            card=card,
            small_card=max(gap, min(small_card, round(fan.height / ASPECT))),
            hands={
                Place.TOP: Rect(
                    top_plate.left, self.rect.top, top_plate.width, peek - gap // 2
                ).inflate(2 * gap, 0),
                Place.RIGHT: fan.move_to(left=right_plate.left),
                Place.BOTTOM: hand,
                Place.LEFT: fan.move_to(left=left_plate.left),
            },
            plates={place: each.rect.copy() for place, each in self.plates.items()},
            trick=stage,
        )

    def _arrange_top(self, theme: Theme, room: Rect, top_plate: Rect) -> Rect:
        gap = theme.px(_GAP)
        size = (self.scoreboard.width(theme), self.scoreboard.height(theme, 0))
        self.scoreboard.place(theme, Rect(room.topleft, size))
        top_plate.left = max(
            room.centerx - top_plate.width // 2, self.scoreboard.rect.right + 2 * gap
        )
        self.plates[Place.TOP].place(theme, top_plate)
        width = room.right - top_plate.right - gap
        height = self.toolbar.height(theme, width)
        self.toolbar.place(theme, Rect(top_plate.right + gap, room.top, width, height))
        return top_plate

    def _arrange_bottom(self, theme: Theme, room: Rect, plate: Rect, card: int) -> Rect:
        gap = theme.px(_GAP)
        own_plate = plate.move_to(bottomleft=room.bottomleft)
        self.plates[Place.BOTTOM].place(theme, own_plate)
        sign = Rect(0, 0, own_plate.width, self.sign.height(theme, 0))
        self.sign.place(theme, sign.move_to(bottomleft=(own_plate.left, own_plate.top - gap)))
        left = own_plate.right + gap
        # The hand is centred unless that would squeeze it.
        right = min(room.right, max(2 * room.centerx - left, left + round(_NARROWEST_HAND * card)))
        width = min(theme.text_px(_COUNTER_WIDTH), room.width // 5)
        if self.keep_room_for_counter:
            right = min(right, room.right - width - gap)
        if self.counter:
            counter = Rect(0, 0, width, self.counter.height(theme, width))
            self.counter.place(theme, counter.move_to(bottomright=room.bottomright))
        height = round(card * (LIFT + ASPECT + _UNDER_THE_HAND))
        hand = Rect(left, self.rect.bottom - height, right - left, height)
        self.hand.place(theme, hand.copy())
        return hand

    def _arrange_message(self, theme: Theme, room: Rect) -> None:
        if self.message:
            width = min(self.message.width(theme), theme.text_px(_MESSAGE_WIDTH), room.width)
            height, step = self.message.height(theme, width), width // 12
            while width > step and self.message.height(theme, width - step) == height:
                width -= step  # evens out the lines
            rect = Rect(0, 0, width, min(room.height, height))
            self.message.place(theme, rect.move_to(center=room.center))

    def _arrange_panel(self, theme: Theme, room: Rect) -> None:
        width = min(room.width, theme.text_px(_PANEL_WIDTH))
        for content in self.panels:
            last = content is self.panels[-1]
            panel = Panel(Scroll(content), padding=14 if last and self.panels[1:] else 24)
            height = panel.height(theme, width)
            if height <= room.height or last:
                rect = Rect(0, 0, width, min(height, room.height))
                panel.place(theme, rect.move_to(center=room.center))
                self.children.insert(0, panel)
                return
