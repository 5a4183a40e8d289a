"""One upright card in a layout."""

from spades_desktop.engine import Card
from spades_desktop.storage import Settings
from spades_desktop.ui.render.art import ASPECT, DeckStyle
from spades_desktop.ui.render.cards import SHADOW_MARGIN, Face, upright
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme, Tone
from spades_desktop.ui.toolkit.widgets.base import Described


class CardView(Described):
    """``width`` is in design units. The ``best`` card is outlined in gold."""

    def __init__(
        self, card: Card, width: int, settings: Settings, *, best: bool, spoken: str = ""
    ) -> None:
        super().__init__(spoken)
        outline = Tone.GOLD.value if best else None
        self._face = Face(card, width, DeckStyle.of(settings), settings.back, outline=outline)

    def width(self, theme: Theme) -> int:
        return round(theme.px(self._face.width) * (1 + 2 * SHADOW_MARGIN))

    def least_width(self, theme: Theme) -> int:
        return self.width(theme)

    def height(self, theme: Theme, width: int) -> int:
        return round(theme.px(self._face.width) * (ASPECT + 2 * SHADOW_MARGIN))

    def draw(self, painter: Painter) -> None:
        face = self._face._replace(width=painter.theme.px(self._face.width))
        painter.centre(upright(face), self.rect.center)
