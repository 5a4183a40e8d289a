"""One upright card in a layout."""

from spades_desktop.ui.render.art import ASPECT
from spades_desktop.ui.render.cards import SHADOW_MARGIN, Face, upright
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.toolkit.widgets.base import Described


class CardView(Described):
    """Shows ``face``, whose width is here in design units and not pixels."""

    def __init__(self, face: Face, spoken: str = "") -> None:
        super().__init__(spoken)
        self.face = face

    def width(self, theme: Theme) -> int:
        return round(theme.px(self.face.width) * (1 + 2 * SHADOW_MARGIN))

    def least_width(self, theme: Theme) -> int:
        return self.width(theme)

    def height(self, theme: Theme, width: int) -> int:
        return round(theme.px(self.face.width) * (ASPECT + 2 * SHADOW_MARGIN))

    def draw(self, painter: Painter) -> None:
        face = self.face._replace(width=painter.theme.px(self.face.width))
        painter.centre(upright(face), self.rect.center)
