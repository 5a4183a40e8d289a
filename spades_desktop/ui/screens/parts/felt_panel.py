"""A panel that looks like the table."""

from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Tone, mix
from spades_desktop.ui.toolkit.widgets import Padded, Widget

_RAIL, _RADIUS = 8, 22
_WOOD = (166, 106, 56), (104, 58, 30)


class FeltPanel(Padded):
    """Cloth in a wooden rail."""

    def __init__(self, child: Widget) -> None:
        super().__init__(child, _RAIL + 10, _RAIL + 14)

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        (middle, corner), radius = theme.cloth, theme.px(_RADIUS - _RAIL)
        cloth = self.rect.inflate(-2 * theme.px(_RAIL), -2 * theme.px(_RAIL))
        painter.shaded(self.rect, theme.px(_RADIUS), *_WOOD)
        painter.shaded(cloth, radius, mix(middle, corner, 0.35), mix(middle, corner, 0.8))
        painter.box(cloth, radius, None, theme.colour(Tone.GOLD), theme.px(1.5))
        super().draw(painter)
