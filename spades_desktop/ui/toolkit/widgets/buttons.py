"""Controls that do something when pressed."""

from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import BLACK, WHITE, Style, Theme, Tone, mix
from spades_desktop.ui.toolkit.widgets.base import ROUNDING, Action, Pressable, Widget
from spades_desktop.ui.toolkit.widgets.display import Label
from spades_desktop.ui.toolkit.widgets.layout import Centred, Padded


class Tile(Pressable):
    """Any content, pressed like a button. A ``primary`` one is gold, and is what Enter does."""

    chosen = False  # among several; the kinds of tile that can be chosen show it

    def __init__(
        self,
        id: str,
        content: Widget,
        action: Action,
        *,
        primary: bool = False,
        enabled: bool = True,
        padding: tuple[float, float] = (20, 14),
        fills: bool = False,
    ) -> None:
        """Spare height goes round the content, unless that ``fills`` the tile."""
        padded = Padded(content if fills else Centred(content), *padding)
        super().__init__(id, ". ".join(content.reading()), action, [padded])
        self.primary, self.enabled = primary, enabled

    def width(self, theme: Theme) -> int:
        return max(super().width(theme), theme.finger)

    def height(self, theme: Theme, width: int) -> int:
        return max(super().height(theme, width), theme.finger)

    def draw(self, painter: Painter) -> None:
        self.draw_background(painter)
        super().draw(painter)
        self.draw_ring(painter)

    def draw_background(self, painter: Painter) -> None:
        """Draws the box, and gives the labels an ink that reads on it."""
        theme = painter.theme
        if not self.enabled:
            fill, ink = theme.inset, theme.disabled
        elif self.primary:
            fill, ink = mix(theme.colour(Tone.GOLD), WHITE, 0.25 if self.hovered else 0), theme.INK
        else:
            fill, ink = theme.hover if self.hovered else theme.control, None
        edge = theme.edge if self.enabled else None
        if self.enabled and self.primary:
            face = self.rect.move_to(height=self.rect.height - theme.px(2))
            painter.box(self.rect, theme.px(ROUNDING), mix(fill, BLACK, 0.3))
            painter.shaded(face, theme.px(ROUNDING), mix(fill, WHITE, 0.25), fill)
        else:
            painter.box(self.rect, theme.px(ROUNDING), fill, edge, theme.px(1))
        for widget in self.walk():
            if isinstance(widget, Label):
                widget.colour = ink


class Button(Tile):
    def __init__(
        self,
        id: str,
        label: str,
        action: Action,
        *,
        primary: bool = False,
        enabled: bool = True,
        small: bool = False,
    ) -> None:
        style = Style.CAPTION if small else Style.STRONG
        super().__init__(
            id,
            Label(label, style, align="centre"),
            action,
            primary=primary,
            enabled=enabled,
            padding=(16, 10) if small else (24, 13),
        )

    def width(self, theme: Theme) -> int:
        return max(super().width(theme), theme.px(180) if self.primary else 0)

    def least_width(self, theme: Theme) -> int:
        return super().width(theme)
