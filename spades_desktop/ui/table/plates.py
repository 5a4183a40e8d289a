"""The small signs that are always in view: each seat's plate, and the state of spades."""

from pygame import Rect

from spades_desktop.engine import Bid, BlindNil, Phase, Seat
from spades_desktop.text.people import People
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.art import suit_shape
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.render.theme import GLASS, WHITE, Style, Theme, Tone
from spades_desktop.ui.table.timeline import Picture
from spades_desktop.ui.toolkit.widgets import Widget

_ROOMY = 1270  # from this width of window up, the plates grow with the names
_WIDTH_WITH_AVATAR, _WIDEST_SHARE = 184, 0.21  # the second of the window's width
_NIL_BROKEN = "Nil broken"  # the longest status


def status(picture: Picture, seat: Seat) -> str:
    view = picture.view
    call = view.bids[seat]
    if isinstance(call, Bid):
        return f"Total {call.tricks}" if view.names_total(seat) else f"Bid {call.tricks}"
    if view.nil_stands(seat):
        return "Blind Nil" if call == BlindNil() else "Nil"
    if call is not None:
        return _NIL_BROKEN
    if view.bids_itself:
        return "No bid"
    if picture.turn is seat:
        return "Your bid" if seat is view.seat else "Bidding…"
    if seat is view.dealer:
        return "Dealer"
    return "Partner" if seat is view.rules.partner_of(view.seat) else "To bid"


def _has_avatar(theme: Theme) -> bool:
    """Large text in a narrow window needs the room."""
    return theme.text_px(_WIDTH_WITH_AVATAR) < theme.size[0] * _WIDEST_SHARE


class Plate(Widget):
    def __init__(self, picture: Picture, seat: Seat, people: People) -> None:
        super().__init__()
        self.picture, self.seat, self.name = picture, seat, people.name(seat)
        self.all_names = people.names
        self.tone = side_tone(picture.view.rules.side_of(seat), picture.view.seat)

    def width(self, theme: Theme) -> int:
        words = fonts.width(_NIL_BROKEN, theme.typeface(Style.SMALL))
        if theme.text_px(_ROOMY) <= theme.size[0]:
            longest = max(
                fonts.width(name, theme.typeface(Style.STRONG)) for name in self.all_names
            )
            words = max(words, min(longest, words * 9 // 4))
        count = fonts.width("13", theme.typeface(Style.HEADING))
        avatar = self.height(theme, 0) + theme.px(14) if _has_avatar(theme) else theme.px(18)
        return avatar + words + count + theme.px(22)

    def height(self, theme: Theme, width: int) -> int:
        lines = theme.typeface(Style.STRONG).line + theme.typeface(Style.SMALL).line
        return lines + theme.px(16 if _has_avatar(theme) else 6)

    def draw(self, painter: Painter) -> None:
        theme, rect, view = painter.theme, self.rect, self.picture.view
        colour = theme.colour(self.tone)
        radius = rect.height // 2 if _has_avatar(theme) else theme.px(16)
        if self.picture.turn is self.seat:
            painter.box(rect, radius, theme.panel, theme.colour(Tone.GOLD), theme.px(3))
        else:
            painter.box(rect, radius, theme.panel, theme.edge, theme.px(1), GLASS)
        left = rect.left + theme.px(18)
        if _has_avatar(theme):
            centre = (rect.left + radius, rect.centery)
            painter.centre(shapes.disc(rect.height - theme.px(16), colour), centre)
            initial = fonts.printable(self.name).strip()[:1].upper()
            painter.text(initial, theme.typeface(Style.STRONG), theme.INK, center=centre)
            left = rect.left + rect.height
        right = rect.right - theme.px(16)
        if view.phase in (Phase.PLAY, Phase.OVER):
            taken, face = str(view.taken[self.seat]), theme.typeface(Style.HEADING)
            right = painter.text(taken, face, colour, midright=(right, rect.centery)).left
        name_face, status_face = theme.typeface(Style.STRONG), theme.typeface(Style.SMALL)
        name = fonts.shorten(self.name, name_face, right - left - theme.px(4))
        ink = WHITE if _has_avatar(theme) else colour
        painter.text(
            name, name_face, ink, midleft=(left, rect.centery - status_face.line * 9 // 20)
        )
        below = (left, rect.centery + name_face.line * 9 // 20)
        self._draw_status(painter, below)
        if view.dealer is self.seat:
            self._draw_dealer_chip(painter)

    def _draw_status(self, painter: Painter, left: tuple[int, int]) -> None:
        """A nil that stands changes how everyone plays, so it is a badge."""
        theme, words = painter.theme, status(self.picture, self.seat)
        if not self.picture.view.nil_stands(self.seat):
            painter.text(words, theme.typeface(Style.SMALL), theme.colour(Tone.MUTED), midleft=left)
            return
        face = theme.typeface(Style.CAPTION)
        badge = Rect(0, 0, fonts.width(words, face) + theme.px(12), face.size + theme.px(3))
        badge.midleft = (left[0], left[1] + theme.px(1))
        painter.box(badge, theme.px(6), theme.colour(self.tone))
        painter.text(words, face, theme.INK, center=badge.center)

    def _draw_dealer_chip(self, painter: Painter) -> None:
        theme = painter.theme
        side = theme.px(24)
        centre = (self.rect.left + theme.px(6), self.rect.top + theme.px(5))
        painter.centre(shapes.disc(side, WHITE), centre)
        painter.text("D", fonts.Typeface(side * 3 // 5, "Bold"), theme.INK, center=centre)


class SpadesSign(Widget):
    def __init__(self, broken: bool) -> None:
        super().__init__()
        self.broken = broken

    def height(self, theme: Theme, width: int) -> int:
        return theme.typeface(Style.SMALL).line + theme.px(12)

    def draw(self, painter: Painter) -> None:
        theme, face = painter.theme, painter.theme.typeface(Style.SMALL)
        colour = theme.colour(Tone.TEXT if self.broken else Tone.MUTED)
        margins = face.size + theme.px(30)
        words = "Spades broken" if self.broken else "Spades unbroken"
        if fonts.width("Spades unbroken", face) + margins > self.rect.width:
            words = "Broken" if self.broken else "Unbroken"
        sign = Rect(self.rect.topleft, (fonts.width(words, face) + margins, self.rect.height))
        painter.box(sign, sign.height // 2, theme.panel, theme.edge, theme.px(1), GLASS)
        spade = suit_shape("S", face.size, colour)
        painter.centre(spade, (sign.left + theme.px(11) + face.size // 2, sign.centery))
        painter.text(words, face, colour, midright=(sign.right - theme.px(13), sign.centery))
