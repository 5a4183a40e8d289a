"""Kinds of tile that several screens use."""

from collections.abc import Callable

from pygame import Surface

from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.toolkit.widgets import Column, Image, Label, Row, Style, Tile, Tone
from spades_desktop.ui.toolkit.widgets.base import ROUNDING


class Bare(Tile):
    """It has no box until the pointer is on it."""

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        fill = theme.control if self.hovered else None
        if fill or theme.edge:
            painter.box(self.rect, theme.px(ROUNDING), fill, theme.edge, theme.px(1))
        self.children[0].draw(painter)
        self.draw_ring(painter)


class Candidate(Tile):
    """One of several. The one that is chosen has a gold edge."""

    chosen = False

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if self.chosen:
            theme = painter.theme
            painter.box(self.rect, theme.px(ROUNDING), None, theme.colour(Tone.GOLD), theme.px(2))


class PanelTile(Tile):
    """A whole panel that can be pressed."""

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        fill, edge = (theme.inset, theme.rule) if self.hovered else (theme.panel, theme.control)
        painter.box(self.rect, theme.px(14), fill, theme.edge or edge, theme.px(1))
        self.children[0].draw(painter)
        self.draw_ring(painter)


def picture_tile(
    id: str,
    picture: Callable[[int], Surface],
    title: str,
    subtitle: str,
    action: Callable[[], object],
    *,
    status: str = "",
    small: bool = False,
) -> Tile:
    """A way to another screen. ``picture`` is cached, and is given its height in pixels.

    A ``small`` one keeps its subtitle for the ear alone.
    """

    def sized(theme: Theme) -> Surface:
        return picture(theme.px(48 if small else 88))

    words = Column(
        Label(title, Style.STRONG if small else Style.HEADING),
        Label(subtitle, Style.SMALL, Tone.MUTED) if subtitle and not small else None,
        Label(status, Style.CAPTION, Tone.US) if status else None,
        gap=1,
    )
    content = Row(Image(sized), words.grow(basis=90), gap=8 if small else 14)
    tile = PanelTile(id, content, action, padding=(10, 8) if small else (14, 14))
    tile.description = ". ".join(filter(None, (title, subtitle, status)))
    return tile
