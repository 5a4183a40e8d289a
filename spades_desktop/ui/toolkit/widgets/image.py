"""A cached picture in a layout."""

from collections.abc import Callable

from pygame import Surface

from spades_desktop.ui.render.art.icons import Icon, icon
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme, Tone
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


def icon_image(shape: Icon, tone: Tone, size: float, *, spoken: str = "") -> Image:
    """An icon that grows with the text."""
    return Image(lambda theme: icon(shape, theme.text_px(size), theme.colour(tone)), spoken=spoken)
