"""A cached picture in a layout."""

from collections.abc import Callable

from pygame import Surface

from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.toolkit.widgets.base import Align, Described, aligned


class Image(Described):
    """Shows ``picture(theme)``. That is called at each use, so it should be a cached drawing."""

    def __init__(
        self, picture: Callable[[Theme], Surface], align: Align = "centre", *, spoken: str = ""
    ) -> None:
        super().__init__(spoken)
        self.picture, self.align = picture, align

    def width(self, theme: Theme) -> int:
        return self.picture(theme).width

    def least_width(self, theme: Theme) -> int:
        return self.width(theme)

    def height(self, theme: Theme, width: int) -> int:
        return self.picture(theme).height

    def draw(self, painter: Painter) -> None:
        picture = self.picture(painter.theme)
        left = self.rect.left + aligned(self.align, self.rect.width - picture.width)
        painter.blit(picture, (left, self.rect.centery - picture.height // 2))
