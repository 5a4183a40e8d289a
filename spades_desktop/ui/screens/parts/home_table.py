"""The table on the home screen, with a player to press at each seat."""

from collections.abc import Callable, Mapping, Sequence

from pygame import Rect

from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.art import DeckStyle
from spades_desktop.ui.render.art.club_room import BRASS, SCENE, lit_table, lying_card
from spades_desktop.ui.render.art.icons import Icon, icon
from spades_desktop.ui.render.art.portraits import Expression, portrait
from spades_desktop.ui.render.fonts import shorten, width
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import Place
from spades_desktop.ui.render.theme import WHITE, Style, Theme, Tone
from spades_desktop.ui.toolkit.widgets import Control, Padded, Widget
from spades_desktop.ui.toolkit.widgets.base import Point

# In the units of the scene: the middle of each portrait's top edge, and its diameter.
_SEATS = {
    Place.LEFT: (72, 250, 128),
    Place.TOP: (310, 92, 140),
    Place.RIGHT: (548, 250, 128),
    Place.BOTTOM: (310, 512, 92),
}
_FAN = (("KS", 240, 424, 11), ("QH", 380, 424, -11), ("AS", 310, 412, 0))  # middles, and leans
_CARD_WIDTH = 92
_LEAST_SCALE = 0.72  # of the text's, under which the name plates would meet
_OVERLAP = 0.1  # of a portrait, over its plate
_LONGEST_NAME = 130


class SeatButton(Control):
    """A portrait over a name plate."""

    def __init__(
        self,
        id: str,
        face: str,
        tone: Tone,
        lines: Sequence[str],
        spoken: str,
        action: Callable[[], object],
    ) -> None:
        """``lines`` are the name, and then what is said of the player."""
        super().__init__(id)
        self.face, self.tone, self.lines, self._spoken = face, tone, lines, spoken
        self._action = action
        self.diameter = 0
        self.shows_plate = True

    @property
    def spoken(self) -> str:
        return f"{self._spoken} Change, button"

    def click(self, point: Point) -> None:
        self._action()

    def width(self, theme: Theme) -> int:
        return max(self.diameter, self._plate_width(theme))

    def height(self, theme: Theme, width: int) -> int:
        text = sum(theme.typeface(style).line for _, style, _ in self._writing(theme))
        return self.diameter + text + theme.px(9)

    def draw(self, painter: Painter) -> None:
        theme, lit = painter.theme, self.hovered or self.ringed
        if self.shows_plate:
            self._draw_plate(painter)
        expression = Expression.GLAD if lit else Expression.CALM
        picture = portrait(self.face, self.diameter, theme.colour(self.tone), expression)
        frame = picture.get_rect(midtop=self.rect.midtop)
        painter.blit(picture, frame)
        badge = theme.px(30)
        corner = (frame.right - badge // 2, frame.top + badge // 2 + self.diameter // 16)
        fill, ink = (WHITE, theme.INK) if lit else (theme.control, WHITE)
        painter.centre(shapes.disc(badge, fill, theme.edge or theme.panel, theme.px(2)), corner)
        painter.centre(icon(Icon.SWAP, theme.px(16), ink), corner)

    def _draw_plate(self, painter: Painter) -> None:
        theme = painter.theme
        plate = Rect(0, self.rect.top + round(self.diameter * (1 - _OVERLAP)), 0, 0)
        plate.size = (self._plate_width(theme), self.rect.bottom - plate.top)
        plate.centerx = self.rect.centerx
        painter.sign(plate, theme.px(12), theme.colour(self.tone) if self.hovered else None)
        self.draw_ring(painter, plate)
        y = self.rect.top + self.diameter + theme.px(2)
        for line, style, tone in self._writing(theme):
            typeface = theme.typeface(style)
            middle = (plate.centerx, y + typeface.line // 2)
            painter.text(line, typeface, theme.colour(tone), center=middle)
            y += typeface.line

    def _writing(self, theme: Theme) -> list[tuple[str, Style, Tone]]:
        name = shorten(self.lines[0], theme.typeface(Style.STRONG), theme.text_px(_LONGEST_NAME))
        looks = ((Style.STRONG, Tone.TEXT), (Style.CAPTION, self.tone), (Style.SMALL, Tone.MUTED))
        return [(line, *look) for line, look in zip((name, *self.lines[1:]), looks, strict=False)]

    def _plate_width(self, theme: Theme) -> int:
        widest = max(width(line, theme.typeface(style)) for line, style, _ in self._writing(theme))
        return max(widest + theme.px(24), self.diameter)


class HomeTable(Widget):
    """Fills its room. A ``note`` lies on the cloth in place of the cards.

    ``corner`` goes at the top right, beside the lamp.
    """

    def __init__(
        self,
        seats: Mapping[Place, SeatButton],
        style: DeckStyle,
        note: Widget | None,
        corner: Widget | None,
    ) -> None:
        super().__init__([*seats.values(), corner])
        self._seats, self._style, self._corner = seats, style, corner
        self.note = Padded(note, 14, 10) if note else None
        self._scale = 1.0

    @staticmethod
    def fits(theme: Theme, room: Rect) -> bool:
        return _scale_in(room) >= _LEAST_SCALE * theme.unit * theme.text_scale

    def height(self, theme: Theme, width: int) -> int:
        scale = max(1, _LEAST_SCALE * theme.text_scale) * theme.unit
        return round(SCENE[1] * scale)

    def arrange(self, theme: Theme) -> None:
        self._scale = _scale_in(self.rect)
        for place, seat in self._seats.items():
            x, y, diameter = _SEATS[place]
            seat.diameter = round(diameter * self._scale)
            rect = Rect(0, 0, seat.width(theme), seat.height(theme, 0))
            seat.place(theme, rect.move_to(midtop=self._at(x, y)).clamp(self.rect))
        if corner := self._corner:
            rect = Rect(0, 0, corner.width(theme), corner.height(theme, corner.width(theme)))
            corner.place(
                theme, rect.move_to(topright=self.rect.topright).move(0, theme.down_px(16))
            )
        if self.note:
            self._place_note(theme, self.note)

    def _place_note(self, theme: Theme, note: Widget) -> None:
        """Between the players if it fits there, and otherwise over the name plates."""
        left, top, right, bottom = (
            self._seats[place].rect for place in (Place.LEFT, Place.TOP, Place.RIGHT, Place.BOTTOM)
        )
        gap = theme.px(6)
        between = Rect(left.right, top.bottom, right.left - left.right, bottom.top - top.bottom)
        width = min(note.width(theme), between.width - 2 * gap)
        rect = Rect(0, 0, width, note.height(theme, width)).move_to(center=between.center)
        if rect.height > between.height:
            width, below = right.right - left.left, left.top + self._seats[Place.LEFT].diameter
            rect = Rect(left.left, below + gap, width, note.height(theme, width)).clamp(self.rect)
        note.place(theme, rect)
        for seat in self._seats.values():
            seat.shows_plate = not rect.colliderect(seat.rect)

    def draw(self, painter: Painter) -> None:
        theme, scale = painter.theme, self._scale
        x, y = self._at(SCENE[0] / 2, 8)
        top = 0 if painter.clip.size == theme.size else self.rect.top
        cord = Rect(0, top, theme.px(5), y - top).move_to(centerx=x)
        painter.box(cord, 0, BRASS)
        painter.centre(lit_table(scale, *theme.cloth), self.rect.center)
        for code, across, down, lean in () if self.note else _FAN:
            card = lying_card(code, round(_CARD_WIDTH * scale), self._style, lean)
            painter.centre(card, self._at(across, down))
        for place, seat in self._seats.items():
            if seat.shows_plate or place is not Place.BOTTOM:
                seat.draw(painter)
        if self._corner:
            self._corner.draw(painter)
        if self.note:
            painter.sign(self.note.rect, theme.px(14), BRASS)
            self.note.draw(painter)

    def _at(self, x: float, y: float) -> Point:
        return (
            self.rect.centerx + round((x - SCENE[0] / 2) * self._scale),
            self.rect.centery + round((y - SCENE[1] / 2) * self._scale),
        )


def _scale_in(room: Rect) -> float:
    return min(room.width / SCENE[0], room.height / SCENE[1])
