"""A game's picture, at any width."""

from spades_desktop.engine import Nil
from spades_desktop.text.wording import short_call_name
from spades_desktop.ui.render.art import DeckStyle
from spades_desktop.ui.render.art.banners import banner
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.toolkit.widgets import Widget

_LEAST_HEIGHT, _USUAL_HEIGHT = 96, 170


class Banner(Widget):
    def __init__(self, key: str, style: DeckStyle) -> None:
        super().__init__()
        self._key, self._style = key, style

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(_LEAST_HEIGHT if theme.short else _USUAL_HEIGHT)

    def draw(self, painter: Painter) -> None:
        nil = short_call_name(Nil())
        picture = banner(self._key, self.rect.size, painter.theme.px(10), self._style, nil)
        painter.blit(picture, self.rect)
