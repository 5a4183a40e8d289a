"""Kinds of tile that several screens use."""

from collections.abc import Callable

from pygame import Rect, Surface

from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Colour, Theme, mix
from spades_desktop.ui.toolkit.widgets import (
    Action,
    Column,
    Image,
    Label,
    Row,
    Style,
    Tile,
    Tone,
    Widget,
    icon_image,
)
from spades_desktop.ui.toolkit.widgets.base import ROUNDING


class FlatTile(Tile):
    """A tile that has no box until the pointer is on it."""

    def draw_background(self, painter: Painter) -> None:
        theme = painter.theme
        fill = theme.control if self.hovered else None
        if fill or theme.edge:
            painter.box(self.rect, theme.px(ROUNDING), fill, theme.edge, theme.px(1))


class OptionTile(Tile):
    """One of several options. The chosen one has a gold edge."""

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if self.chosen:
            theme = painter.theme
            painter.box(self.rect, theme.px(ROUNDING), None, theme.colour(Tone.GOLD), theme.px(2))


class PanelTile(Tile):
    """A whole panel that can be pressed."""

    def draw_background(self, painter: Painter) -> None:
        theme = painter.theme
        fill, edge = (theme.inset, theme.rule) if self.hovered else (theme.panel, theme.control)
        _box(painter, self.rect, 14, fill, edge, chosen=self.chosen)


class ListRow(Tile):
    """A row of a list, with an arrow, that opens something."""

    def __init__(self, id: str, content: Widget, action: Action) -> None:
        row = Row(content.grow(basis=0), icon_image(Icon.RIGHT, Tone.MUTED, 16), gap=8)
        super().__init__(id, row, action, padding=(12, 6))

    def draw_background(self, painter: Painter) -> None:
        fill = painter.theme.control if self.hovered else painter.theme.inset
        _box(painter, self.rect, 12, fill, None, chosen=self.chosen)


class Link(FlatTile):
    """A few words with an arrow, that open another screen."""

    def __init__(self, id: str, words: str, action: Action) -> None:
        row = Row(Label(words, Style.CAPTION, Tone.US), icon_image(Icon.RIGHT, Tone.US, 14), gap=4)
        super().__init__(id, row, action, padding=(10, 8))


def _box(
    painter: Painter, rect: Rect, radius: int, fill: Colour, edge: Colour | None, *, chosen: bool
) -> None:
    theme = painter.theme
    if chosen:
        gold = theme.colour(Tone.GOLD)
        painter.box(rect, theme.px(radius), mix(fill, gold, 0.08), gold, theme.px(2))
    else:
        painter.box(rect, theme.px(radius), fill, theme.edge or edge, theme.px(1))


def icon_button(id: str, shape: Icon, words: str, action: Action, tone: Tone = Tone.TEXT) -> Tile:
    content = Row(icon_image(shape, tone, 19), Label(words, Style.CAPTION, tone), gap=8)
    return Tile(id, content, action, padding=(16, 10))


def picture_tile(
    id: str,
    picture: Callable[[int], Surface],
    title: str,
    subtitle: str,
    action: Action,
    *,
    status: str = "",
    small: bool = False,
) -> Tile:
    """A tile that opens another screen. ``picture`` is cached, and takes a height in pixels.

    The subtitle of a ``small`` one is spoken but not shown.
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
