"""Kinds of tile that several screens use."""

from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.toolkit.widgets import Tile, Tone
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
