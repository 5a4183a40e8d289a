"""Widgets that only show something."""

from collections.abc import Callable

import pygame
from pygame import Surface

from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Colour, Style, Theme, Tone
from spades_desktop.ui.toolkit.widgets.base import Align, Described, Widget, aligned

Paint = Callable[[Surface, Theme], None]


class Label(Described):
    """Text that wraps. ``lead`` goes before it in gold; ``spoken`` is read in its place."""

    def __init__(
        self,
        content: str,
        style: Style = Style.BODY,
        tone: Tone = Tone.TEXT,
        align: Align = "left",
        *,
        lead: str = "",
        spoken: str | None = None,
        colour: Colour | None = None,
    ) -> None:
        self.content = f"{lead} {content}".strip() if lead else content
        super().__init__(self.content if spoken is None else spoken)
        self.style, self.tone, self.align, self.lead = style, tone, align, lead
        self.colour = colour  # in place of the tone's, for a label on a light fill

    def width(self, theme: Theme) -> int:
        face = theme.typeface(self.style)
        return max(fonts.width(line, face) for line in self.content.split("\n"))

    def least_width(self, theme: Theme) -> int:
        face = theme.typeface(self.style)
        return max(
            (fonts.width(word, face) for word in self.content.replace("\n", " ").split(" ")),
            default=0,
        )

    def height(self, theme: Theme, width: int) -> int:
        face = self.face(theme, width)
        return face.line * len(fonts.wrap(self.content, face, width))

    def face(self, theme: Theme, width: int) -> fonts.Typeface:
        return fonts.keeping_words_whole(self.content, theme.typeface(self.style), width)

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        face, colour = self.face(theme, self.rect.width), self.colour or theme.colour(self.tone)
        wrap = fonts.balanced if self.align == "centre" else fonts.wrap
        lines = wrap(self.content, face, self.rect.width)
        y = self.rect.centery - face.line * (len(lines) - 1) // 2
        golden = len(self.lead)
        for line in lines:
            x = self.rect.left + aligned(self.align, self.rect.width - fonts.width(line, face))
            if golden > 0:
                x = painter.text(line[:golden], face, theme.colour(Tone.GOLD), midleft=(x, y)).right
            painter.text(line[max(0, golden) :], face, colour, midleft=(x, y))
            golden -= len(line) + 1
            y += face.line


class ShortLabel(Widget):
    """One line, such as a player's name over a column, that ends in an ellipsis if it must."""

    def __init__(
        self,
        content: str,
        style: Style,
        tone: Tone,
        align: Align = "left",
        *,
        widest: str = "Mmmmm",
    ) -> None:
        """It asks for no more width than ``widest`` takes."""
        super().__init__()
        self._widest = widest
        self.content, self.style, self.tone, self.align = content, style, tone, align

    def width(self, theme: Theme) -> int:
        face = theme.typeface(self.style)
        return min(fonts.width(self.content, face), fonts.width(self._widest, face))

    def least_width(self, theme: Theme) -> int:
        return self.width(theme)

    def height(self, theme: Theme, width: int) -> int:
        return theme.typeface(self.style).line

    def reading(self) -> list[str]:
        return [self.content]

    def draw(self, painter: Painter) -> None:
        usual = painter.theme.typeface(self.style)
        line, face = fonts.one_line(self.content, usual, self.rect.width)
        x = self.rect.left + aligned(self.align, self.rect.width - fonts.width(line, face))
        painter.text(line, face, painter.theme.colour(self.tone), midleft=(x, self.rect.centery))


class Canvas(Described):
    """A picture that ``paint(surface, theme)`` draws once, on a clear surface of its size.

    ``height`` is in design units, or a function from the theme and the width to pixels.
    """

    def __init__(
        self,
        paint: Paint,
        height: float | Callable[[Theme, int], int],
        *,
        spoken: str = "",
    ) -> None:
        super().__init__(spoken)
        self.paint = paint
        self._height = height
        self._picture: Surface | None = None
        self.grow()

    def height(self, theme: Theme, width: int) -> int:
        return self._height(theme, width) if callable(self._height) else theme.px(self._height)

    def arrange(self, theme: Theme) -> None:
        self._picture = None

    def draw(self, painter: Painter) -> None:
        if self._picture is None:
            self._picture = Surface(self.rect.size, pygame.SRCALPHA)
            self.paint(self._picture, painter.theme)
        painter.blit(self._picture, self.rect)


class Progress(Widget):
    """A bar, filled to ``share`` (0 to 1)."""

    def __init__(self, share: float, tone: Tone = Tone.GOLD) -> None:
        super().__init__()
        self.share, self.tone = share, tone
        self.grow(basis=60)

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(8)

    def draw(self, painter: Painter) -> None:
        bar = self.rect.copy()
        painter.box(bar, bar.height // 2, painter.theme.hover)
        bar.width = round(bar.width * min(1.0, self.share))
        painter.box(bar, bar.height // 2, painter.theme.colour(self.tone))
