"""The home screen's own kinds of button, and its motto."""

from collections.abc import Callable, Sequence

from pygame import Rect

from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.art import DeckStyle
from spades_desktop.ui.render.art.club_room import BRASS, lying_card
from spades_desktop.ui.render.art.icons import Icon, icon
from spades_desktop.ui.render.fonts import Typeface
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import BLACK, CREAM, WHITE, Colour, Style, Theme, Tone, mix
from spades_desktop.ui.screens.parts.tiles import Bare
from spades_desktop.ui.toolkit.widgets import Column, Image, Label, Row, Tile, Widget

Action = Callable[[], object]

_PARCHMENT: Colour = (240, 227, 201)
_FADED_INK: Colour = (88, 82, 68)
_MOTTO_REACH = 230


class Link(Bare):
    """Words, and perhaps an icon."""

    def __init__(
        self, id: str, words: str, action: Action, *, shape: Icon | None = None, down: float = 8
    ) -> None:
        content: Widget = Label(words, Style.CAPTION, align="centre")
        if shape:
            sign = Image(lambda theme: icon(shape, theme.text_px(19), theme.colour(Tone.MUTED)))
            content = Row(sign, Label(words), gap=8)
        super().__init__(id, content, action, padding=(14 if shape else 10, down))


class Motto(Widget):
    """Spaced capitals between two rules, as wide as the wordmark."""

    def __init__(self, words: str) -> None:
        super().__init__()
        self._words = "\N{HAIR SPACE}".join(words)

    def height(self, theme: Theme, width: int) -> int:
        return theme.typeface(Style.CAPTION).line

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        face, gap = theme.typeface(Style.CAPTION), theme.px(18)
        words = painter.text(self._words, face, BRASS, center=self.rect.center)
        rule = Rect(0, words.centery, theme.px(_MOTTO_REACH) - words.width // 2 - gap, theme.px(1))
        for side in (rule.move_to(right=words.left - gap), rule.move_to(left=words.right + gap)):
            painter.box(side, 0, mix(BRASS, BLACK, 0.45))


class _Numeral(Widget):
    def __init__(self, words: str, ink: Colour) -> None:
        super().__init__()
        self._words, self._ink = words, ink

    def width(self, theme: Theme) -> int:
        return fonts.width(self._words, self._typeface(theme))

    def height(self, theme: Theme, width: int) -> int:
        return round(self._typeface(theme).size * 1.1)

    def draw(self, painter: Painter) -> None:
        ink = BLACK if painter.theme.high_contrast else self._ink
        painter.text(self._words, self._typeface(painter.theme), ink, midleft=self.rect.midleft)

    def _typeface(self, theme: Theme) -> Typeface:
        size = theme.typeface(Style.DISPLAY).size
        return Typeface(size + theme.px(-8 if theme.short else 8), "Bold")


class GameCard(Tile):
    """Starts one of the two standard games. It looks like a playing card."""

    def __init__(
        self,
        target: str,
        ink: Colour,
        court_card: tuple[str, DeckStyle],
        remark: str,
        details: Sequence[str],
        action: Action,
        *,
        primary: bool,
    ) -> None:
        heading = Label("Play to", Style.HEADING)
        remarks = [Label(remark), *(Label(f"• {line}", Style.SMALL) for line in details)]
        self._numeral, self._court_card = _Numeral(target, ink), court_card
        content = Column(heading, self._numeral, *remarks, gap=2)
        super().__init__(target, content, action, primary=primary, padding=(24, 26))
        heading.colour = Theme.INK
        for label in remarks:
            label.colour = _FADED_INK
        self._tall = bool(details)

    def draw(self, painter: Painter) -> None:
        theme, radius = painter.theme, painter.theme.px(16)
        lift = theme.px(6 if self.hovered else 4)
        face = self.rect.move_to(height=self.rect.height - lift)
        painter.box(self.rect, radius, mix(_PARCHMENT, BLACK, 0.25))
        plain = self.hovered or theme.high_contrast
        top, bottom = (WHITE, CREAM) if plain else (CREAM, _PARCHMENT)
        painter.blit(shapes.shaded(face.size, radius, top, bottom), face)
        border = face.inflate(-theme.px(15), -theme.px(15))
        painter.box(border, theme.px(10), None, mix(BRASS, CREAM, 0.3), theme.px(1))
        code, style = self._court_card
        wide = theme.px(64 if theme.short else 80)
        card = lying_card(code, wide, style, -10 if self.hovered else -5)
        middle = self._numeral.rect.top if self._tall else face.centery
        painter.centre(card, (face.right - theme.px(22) - wide // 2, middle + theme.px(3)))
        self.children[0].draw(painter)
        self.draw_ring(painter)
