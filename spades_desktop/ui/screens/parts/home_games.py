"""The two large cards on the home screen, which start a game to 250 or to 500."""

from collections.abc import Callable
from typing import NamedTuple

from spades_desktop.text.catalogue import Message, _, sentences
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.art import DeckStyle
from spades_desktop.ui.render.art.club_room import lying_card
from spades_desktop.ui.render.art.icons import Icon, icon
from spades_desktop.ui.render.fonts import Typeface
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import BLACK, BRASS, CREAM, NAVY, RED, WHITE, Colour, Theme, mix
from spades_desktop.ui.screens.parts.faces import face
from spades_desktop.ui.toolkit.widgets import (
    Centred,
    Column,
    Image,
    Label,
    Padded,
    Row,
    Style,
    Tile,
    Tone,
    Widget,
)

_PARCHMENT: Colour = (243, 231, 205)
_STRIP: Colour = (233, 219, 185)
_FADED_INK: Colour = (85, 76, 54)
_FIRST_BID, _TEAM_BID = 3, 7  # in the example


class _Look(NamedTuple):
    ink: Colour
    court_card: str
    how_to_bid: Message
    adds_up: bool


_LOOKS = {
    "250": _Look(RED, "JD", Message("The second bidder names the team’s total."), adds_up=False),
    "500": _Look(NAVY, "KS", Message("You each bid for yourself, and the bids are added."), True),
}


class GameCard(Tile):
    def __init__(
        self,
        goal: str,
        partners: tuple[str, str],
        style: DeckStyle,
        action: Callable[[], object],
    ) -> None:
        """``partners`` are the portraits of the two who bid in its example."""
        look = _LOOKS[goal]
        self._look, self._style, self._numeral = look, style, _Numeral(goal, look.ink)
        heading = _inked(_("Play to", context="above the points that win"), Style.HEADING)
        self._heading = Centred(Column(heading, self._numeral, gap=0)).stretch_down()
        words = _inked(look.how_to_bid(), Style.HEADING)
        content = Column(self._heading, words, _example(look, partners), gap=10)
        super().__init__(goal, content, action, padding=(22, 22), fills=True)
        self.description = sentences(_("Play to {goal}.", goal=goal), look.how_to_bid())

    def draw_background(self, painter: Painter) -> None:
        theme, radius = painter.theme, painter.theme.px(16)
        front = self.rect.move_to(height=self.rect.height - theme.px(5))
        painter.box(self.rect, radius, mix(_PARCHMENT, BLACK, 0.22))
        plain = self.hovered or theme.high_contrast
        painter.shaded(front, radius, *((WHITE, CREAM) if plain else (CREAM, _PARCHMENT)))
        border = front.inflate(-theme.px(15), -theme.px(15))
        painter.box(border, theme.px(10), None, mix(BRASS, CREAM, 0.3), theme.px(1))
        beside = self._heading.rect
        wide = min(theme.px(100), beside.height * 2 // 3)
        card = lying_card(self._look.court_card, wide, self._style, -11 if self.hovered else -6)
        painter.centre(card, (beside.right - wide * 2 // 3, beside.centery + theme.px(4)))


class _Numeral(Widget):
    def __init__(self, digits: str, ink: Colour) -> None:
        super().__init__()
        self._digits, self._ink = digits, ink

    def width(self, theme: Theme) -> int:
        return fonts.width(self._digits, self._typeface(theme))

    def height(self, theme: Theme, width: int) -> int:
        return round(self._typeface(theme).size * 1.08)

    def draw(self, painter: Painter) -> None:
        ink = BLACK if painter.theme.high_contrast else self._ink
        painter.text(self._digits, self._typeface(painter.theme), ink, midleft=self.rect.midleft)

    def _typeface(self, theme: Theme) -> Typeface:
        return Typeface(theme.typeface(Style.DISPLAY).size + theme.px(24), "Bold")


class _Patch(Padded):
    def __init__(self, child: Widget, across: float, down: float, fill: Colour) -> None:
        super().__init__(child, across, down)
        self._fill = fill

    def draw(self, painter: Painter) -> None:
        painter.box(self.rect, painter.theme.px(10), self._fill)
        super().draw(painter)


def _example(look: _Look, partners: tuple[str, str]) -> Widget:
    def bids(portrait: str, tricks: int) -> Widget:
        bid = _Patch(_inked(str(tricks), Style.STRONG), 10, 4, CREAM)
        return Row(face(portrait, 38, Tone.US), bid, gap=4)

    arrow = Image(lambda theme: icon(Icon.ARROW, theme.text_px(18), _FADED_INK))
    total = _inked(_("Team {tricks}", tricks=_TEAM_BID), Style.STRONG, look.ink)
    joint = "+" if look.adds_up else _("then", context="one bid, then another")
    row = Row(
        bids(partners[0], _FIRST_BID),
        _inked(joint, Style.HEADING if look.adds_up else Style.CAPTION, _FADED_INK),
        bids(partners[1], _TEAM_BID - _FIRST_BID if look.adds_up else _TEAM_BID),
        Row(arrow, total, gap=8),
        gap=10,
        align="centre",
    )
    return _Patch(row, 6, 9, _STRIP)


def _inked(words: str, style: Style, ink: Colour = Theme.INK) -> Label:
    return Label(words, style, colour=ink)
