"""Controls that do something when pressed."""

from collections.abc import Callable

from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import BLACK, WHITE, Style, Theme, Tone, mix
from spades_desktop.ui.toolkit.widgets.base import ROUNDING, Control, Point, Widget, spoken_button
from spades_desktop.ui.toolkit.widgets.display import Label
from spades_desktop.ui.toolkit.widgets.layout import Centred, Padded

Action = Callable[[], object]


class Tile(Control):
    """Any content, pressed like a button. A ``primary`` one is gold, and is what Enter does."""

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
        self.description = ". ".join(content.reading())
        super().__init__(id, [Padded(content if fills else Centred(content), *padding)])
        self.action, self.primary, self.enabled = action, primary, enabled
        self.golden = primary

    @property
    def spoken(self) -> str:
        return spoken_button(self.description)

    def width(self, theme: Theme) -> int:
        return max(super().width(theme), theme.finger)

    def height(self, theme: Theme, width: int) -> int:
        return max(super().height(theme, width), theme.finger)

    def click(self, point: Point) -> None:
        self.action()

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        if not self.enabled:
            fill, ink = theme.inset, theme.disabled
        elif self.golden:
            fill, ink = mix(theme.colour(Tone.GOLD), WHITE, 0.25 if self.hovered else 0), theme.INK
        else:
            fill, ink = theme.hover if self.hovered else theme.control, None
        edge = theme.edge if self.enabled else None
        if self.enabled and self.golden:
            face = self.rect.move_to(height=self.rect.height - theme.px(2))
            painter.box(self.rect, theme.px(ROUNDING), mix(fill, BLACK, 0.3))
            light = mix(fill, WHITE, 0.25)
            painter.blit(shapes.shaded(face.size, theme.px(ROUNDING), light, fill), face)
        else:
            painter.box(self.rect, theme.px(ROUNDING), fill, edge, theme.px(1))
        for widget in self.walk():
            if isinstance(widget, Label):
                widget.colour = ink
        super().draw(painter)
        self.draw_ring(painter)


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
