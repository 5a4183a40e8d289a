"""A panel that looks like the table."""

from pygame import Rect

from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import WOOD, Theme, Tone, mix
from spades_desktop.ui.toolkit.widgets import Padded, Widget

_RAIL, _RADIUS = 8, 22


class FeltPanel(Padded):
    """Cloth in a wooden rail."""

    def __init__(self, child: Widget, across: float = _RAIL + 10, down: float = _RAIL + 14) -> None:
        super().__init__(child, across, down)

    def draw(self, painter: Painter) -> None:
        draw_felt(painter, self.rect)
        super().draw(painter)


def rail_width(theme: Theme) -> int:
    return theme.px(_RAIL / 2 if theme.short else _RAIL)


def draw_felt(painter: Painter, rect: Rect) -> None:
    theme = painter.theme
    (middle, corner), rail = theme.cloth, rail_width(theme)
    cloth, radius = rect.inflate(-2 * rail, -2 * rail), theme.px(_RADIUS) - rail
    painter.shaded(rect, theme.px(_RADIUS), *WOOD)
    painter.shaded(cloth, radius, mix(middle, corner, 0.25), mix(middle, corner, 0.65))
    painter.box(cloth, radius, None, theme.colour(Tone.GOLD), theme.px(1.5))
