"""A round button with an icon, and a name for a listener."""

from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.art.icons import Icon, icon
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import WHITE, Theme
from spades_desktop.ui.toolkit.widgets import Action, Pressable


def button_size(theme: Theme) -> int:
    return max(theme.finger, theme.px(44))


class RoundButton(Pressable):
    def __init__(self, id: str, shape: Icon, description: str, action: Action) -> None:
        super().__init__(id, description, action)
        self._shape = shape

    def width(self, theme: Theme) -> int:
        return button_size(theme)

    def height(self, theme: Theme, width: int) -> int:
        return button_size(theme)

    def draw(self, painter: Painter) -> None:
        theme, size = painter.theme, self.rect.width
        fill = theme.hover if self.hovered else theme.control
        painter.blit(shapes.disc(size, fill, theme.edge or theme.panel, theme.px(2)), self.rect)
        painter.centre(icon(self._shape, size // 2, WHITE), self.rect.center)
        self.draw_ring(painter)
