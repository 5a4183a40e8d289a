"""The buttons in the table's corner, and the sign that says whether spades are broken."""

from pygame import Rect

from spades_desktop.engine import Table
from spades_desktop.text.catalogue import _
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.art import suit_shape
from spades_desktop.ui.render.art.icons import Icon, icon
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import WHITE, Style, Theme, Tone
from spades_desktop.ui.toolkit.widgets import Action, Padded, Pressable, Row, Widget

_ICON, _PADDING, _GAP = 20, 11, 6


class ToolButton(Pressable):
    """An icon. Its caption stands beside it if it is ``named``, and else shows when pointed at."""

    def __init__(
        self,
        id: str,
        caption: str,
        shape: Icon,
        action: Action,
        *,
        enabled: bool = True,
        named: bool = False,
    ) -> None:
        super().__init__(id, caption, action)
        self._shape, self.enabled, self._named = shape, enabled, named

    def width(self, theme: Theme) -> int:
        words = fonts.width(self.description, theme.typeface(Style.BODY)) + theme.px(_GAP)
        own = self._icon(theme) + 2 * theme.px(_PADDING) + (words if self._named else 0)
        return max(own, theme.finger)

    def height(self, theme: Theme, width: int) -> int:
        return max(theme.typeface(Style.BODY).size + theme.px(20), theme.finger)

    def draw(self, painter: Painter) -> None:
        theme, face = painter.theme, painter.theme.typeface(Style.BODY)
        ink = WHITE if self.enabled else theme.disabled
        if self.hovered:
            painter.box(self.rect, self.rect.height // 2, theme.hover)
        picture = icon(self._shape, self._icon(theme), ink)
        spot = picture.get_rect(midleft=(self.rect.left + theme.px(_PADDING), self.rect.centery))
        painter.blit(picture, spot if self._named else spot.move_to(center=self.rect.center))
        if self._named:
            painter.text(
                self.description, face, ink, midleft=(spot.right + theme.px(_GAP), spot.centery)
            )
        elif self.hovered or self.ringed:
            tip = Rect(
                0, 0, fonts.width(self.description, face) + theme.px(20), face.line + theme.px(8)
            )
            tip.topright = (self.rect.right, self.rect.bottom + theme.px(10))
            painter.box(tip, theme.px(8), WHITE)
            painter.text(self.description, face, theme.INK, center=tip.center)
        self.draw_ring(painter)

    def _icon(self, theme: Theme) -> int:
        return (theme.px(_ICON) + theme.text_px(_ICON)) // 2


class Toolbar(Padded):
    def __init__(self, *buttons: ToolButton) -> None:
        super().__init__(Row(*buttons, gap=0, align="right"), 4, 0)

    def draw(self, painter: Painter) -> None:
        painter.sign(self.rect, painter.theme.px(23))
        super().draw(painter)


class SpadesSign(Widget):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self._always_open = not table.rules.must_break_spades
        self._broken = table.spades_broken or self._always_open

    def width(self, theme: Theme) -> int:
        face = theme.typeface(Style.SMALL)
        return fonts.width(self._words(theme), face) + face.size + theme.px(30)

    def height(self, theme: Theme, width: int) -> int:
        return theme.typeface(Style.SMALL).size + theme.px(14)

    def draw(self, painter: Painter) -> None:
        theme, face, sign = painter.theme, painter.theme.typeface(Style.SMALL), self.rect
        colour = theme.colour(Tone.TEXT if self._broken else Tone.MUTED)
        painter.sign(sign, sign.height // 2)
        spade = suit_shape("S", face.size, colour)
        painter.centre(spade, (sign.left + theme.px(11) + face.size // 2, sign.centery))
        painter.text(
            self._words(theme), face, colour, midright=(sign.right - theme.px(13), sign.centery)
        )

    def _words(self, theme: Theme) -> str:
        if self._always_open:
            return _("May be led", context="spades")
        if theme.text_scale > 1:  # the picture of a spade says the rest
            return _("Broken") if self._broken else _("Unbroken")
        return _("Spades broken") if self._broken else _("Spades unbroken")
