"""A round button with an icon, and a name for a listener."""

from collections.abc import Callable

from spades_desktop.text.catalogue import _
from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.art.icons import Icon, icon
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import WHITE, Theme
from spades_desktop.ui.toolkit.widgets import Control
from spades_desktop.ui.toolkit.widgets.base import Point


def button_size(theme: Theme) -> int:
    return max(theme.finger, theme.px(44))


class RoundButton(Control):
    def __init__(self, id: str, shape: Icon, description: str, action: Callable[[], None]) -> None:
        super().__init__(id)
        self._shape, self.description, self._action = shape, description, action

    @property
    def spoken(self) -> str:
        return _("{caption}, button", caption=self.description)

    def width(self, theme: Theme) -> int:
        return button_size(theme)

    def height(self, theme: Theme, width: int) -> int:
        return button_size(theme)

    def click(self, point: Point) -> None:
        self._action()

    def draw(self, painter: Painter) -> None:
        theme, size = painter.theme, self.rect.width
        fill = theme.hover if self.hovered else theme.control
        painter.blit(shapes.disc(size, fill, theme.edge or theme.panel, theme.px(2)), self.rect)
        painter.centre(icon(self._shape, size // 2, WHITE), self.rect.center)
        self.draw_ring(painter)
