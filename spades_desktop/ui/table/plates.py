"""Each seat's portrait and plate: who it is, and its tricks against its bid."""

from enum import Enum, auto
from functools import lru_cache

from pygame import SRCALPHA, Rect, Surface
from pygame.transform import rotozoom

from spades_desktop.engine import Bid, Phase, Seat
from spades_desktop.play.moments import tricks_owed
from spades_desktop.text.catalogue import _
from spades_desktop.text.people import People
from spades_desktop.text.signs import nil_badge, seat_status
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.art import tokens
from spades_desktop.ui.render.art.portraits import Expression, portrait
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.render.theme import CREAM, WHITE, Colour, Style, Theme, Tone
from spades_desktop.ui.table.timeline import Picture
from spades_desktop.ui.toolkit.widgets import Widget

_PORTRAIT, _SHORT_PORTRAIT = 100, 66
_TUCKED = 12  # how far the plate lies under the portrait
_PADDING, _PIP = 13, 15
_NAME_ROOM, _WIDE_NAME_ROOM = "Tortoise", "Mmmmmmmm"
_SNAPPED = 9  # degrees
_ROOMY = 1270  # from this width of window up, the plates grow with the names


class PortraitSide(Enum):
    ABOVE = auto()
    LEFT = auto()
    RIGHT = auto()


def portrait_size(theme: Theme) -> int:
    return theme.px(_SHORT_PORTRAIT if theme.short else _PORTRAIT)


class Plate(Widget):
    portrait_rect: Rect

    def __init__(
        self, picture: Picture, seat: Seat, people: People, face: str, expression: Expression
    ) -> None:
        super().__init__()
        self._picture, self._seat, self._people = picture, seat, people
        self._face, self._expression = face, expression
        self._names = tuple(map(people.name, Seat))  # all four plates are as wide as the widest
        self.tone = side_tone(picture.view.rules.side_of(seat), picture.view.seat)
        self.portrait_side = PortraitSide.ABOVE

    def size(self, theme: Theme, side: PortraitSide) -> tuple[int, int]:
        (width, height), diameter = _text_size(theme, self._names), portrait_size(theme)
        if side is PortraitSide.ABOVE:
            return width, diameter + height - theme.px(_TUCKED // 2)
        return diameter + width - theme.px(_TUCKED // 2), max(diameter, height)

    def arrange(self, theme: Theme) -> None:
        disc = Rect(0, 0, portrait_size(theme), portrait_size(theme))
        text = Rect((0, 0), _text_size(theme, self._names))
        if self.portrait_side is PortraitSide.ABOVE:
            disc.midtop, text.bottomleft = self.rect.midtop, self.rect.bottomleft
            self._box = text.union(text.move(0, -theme.px(_TUCKED // 2)))
        elif self.portrait_side is PortraitSide.LEFT:
            disc.midleft, text.midright = self.rect.midleft, self.rect.midright
            self._box = text.union(text.move_to(left=disc.centerx))
        else:
            disc.midright, text.midleft = self.rect.midright, self.rect.midleft
            self._box = text.union(text.move_to(right=disc.centerx))
        self.portrait_rect = disc
        self._inner = text.inflate(-2 * theme.px(_PADDING), -2 * theme.down_px(_PADDING - 2))

    def draw(self, painter: Painter) -> None:
        theme, view, seat = painter.theme, self._picture.view, self._seat
        colour = theme.colour(self.tone)
        on_turn = self._picture.turn is seat
        gold = theme.colour(Tone.GOLD) if on_turn else None
        painter.sign(self._box, theme.px(14), gold)
        face = portrait(self._face, self.portrait_rect.width, gold or colour, self._expression)
        painter.blit(face, self.portrait_rect)
        top = self._inner.move_to(height=_top_line(theme))
        bottom = Rect(top.bottomleft, (top.width, self._inner.bottom - top.bottom))
        name_room = top.width
        if view.phase is Phase.BIDDING:
            status = seat_status(view, seat, on_turn, self._people)
            words, small = fonts.one_line(status, theme.typeface(Style.CAPTION), top.width)
            ink = gold or (colour if view.bids[seat] else theme.colour(Tone.MUTED))
            painter.text(words, small, ink, midleft=bottom.midleft)
        else:
            name_room = self._draw_count(painter, top, colour) - top.left - theme.px(6)
            self._draw_tricks(painter, bottom, colour)
        name = self._people.name(seat)
        name, strong = fonts.one_line(name, theme.typeface(Style.STRONG), name_room)
        painter.text(name, strong, WHITE, midleft=top.midleft)
        if view.dealer is seat:
            self._draw_dealer_chip(painter)

    def _draw_count(self, painter: Painter, line: Rect, colour: Colour) -> int:
        """Draws tricks taken and bid at the end of the line, and returns where they begin."""
        theme, view, seat = painter.theme, self._picture.view, self._seat
        face, right = theme.typeface(Style.HEADING), line.right
        if isinstance(view.bids[seat], Bid):
            owed = f"/{tricks_owed(view, seat)}"
            right = painter.text(owed, face, theme.colour(Tone.MUTED), midright=line.midright).left
        return painter.text(
            str(view.taken[seat]), face, colour, midright=(right, line.centery)
        ).left

    def _draw_tricks(self, painter: Painter, line: Rect, colour: Colour) -> None:
        theme, view, seat = painter.theme, self._picture.view, self._seat
        taken = view.taken[seat]
        if view.bid_nil(seat):
            self._draw_nil(painter, line, colour)
        else:
            owed = taken if view.bids_itself else tricks_owed(view, seat)
            pips = tokens.trick_pips(taken, owed, theme.px(_PIP), line.width, colour)
            painter.blit(pips, pips.get_rect(midleft=line.midleft))

    def _draw_nil(self, painter: Painter, line: Rect, colour: Colour) -> None:
        """Draws a nil as a badge, as it changes how everyone plays."""
        theme, view = painter.theme, self._picture.view
        face, stands = theme.typeface(Style.CAPTION), view.nil_stands(self._seat)
        words = nil_badge(view.bids[self._seat])
        picture = _badge(words, face, colour if stands else theme.colour(Tone.LOSS), stands)
        badge = picture.get_rect(midleft=line.midleft)
        painter.blit(picture, badge)
        state, small = _("holding") if stands else _("broken"), theme.typeface(Style.SMALL)
        if fonts.width(state, small) < line.right - badge.right:
            ink = theme.colour(Tone.MUTED if stands else Tone.LOSS)
            painter.text(state, small, ink, midright=line.midright)

    def _draw_dealer_chip(self, painter: Painter) -> None:
        side = round(self.portrait_rect.width * (0.15 + 0.15 * painter.theme.text_scale))
        disc = self.portrait_rect
        centre = (disc.left + side // 3, disc.bottom - side)
        painter.centre(shapes.disc(side, CREAM), centre)
        letter = _("D", context="on the dealer’s chip")
        painter.text(letter, fonts.Typeface(side * 3 // 5, "Bold"), Theme.INK, center=centre)


def _top_line(theme: Theme) -> int:
    return theme.typeface(Style.HEADING).size + theme.px(6)


@lru_cache(maxsize=4)  # asked for many times at every move
def _text_size(theme: Theme, names: tuple[str, ...]) -> tuple[int, int]:
    strong = theme.typeface(Style.STRONG)
    name = fonts.width(_NAME_ROOM, strong)
    if theme.text_px(_ROOMY) <= theme.size[0]:
        longest = max(fonts.width(each, strong) for each in names)
        name = max(name, min(longest, fonts.width(_WIDE_NAME_ROOM, strong)))
    count = fonts.width("10/8", theme.typeface(Style.HEADING))
    lines = _top_line(theme) + theme.typeface(Style.CAPTION).size + theme.px(10)
    return name + count + theme.px(2 * _PADDING + 18), lines + 2 * theme.down_px(_PADDING - 2)


@cached
def _badge(words: str, face: fonts.Typeface, fill: Colour, whole: bool) -> Surface:
    """A nil's badge, which is snapped after its first letter unless it is ``whole``."""
    text, margin = fonts.render(words, face, Theme.INK), face.size * 3 // 4
    size = (text.width + 2 * margin, face.size * 10 // 7)
    badge = shapes.rounded(size, size[1] // 2, fill).copy()
    shapes.blit_centred(badge, text)
    if whole:
        return badge
    cut = margin + fonts.width(words[0], face)
    left = rotozoom(badge.subsurface(0, 0, cut, size[1]), _SNAPPED, 1)
    right = rotozoom(badge.subsurface(cut, 0, size[0] - cut, size[1]), -_SNAPPED, 1)
    pieces = Surface((left.width + right.width, right.height), SRCALPHA)
    pieces.blits([(left, (0, (right.height - left.height) // 2)), (right, (left.width, 0))])
    return pieces
