"""A ribbon with forked tails, for the big news."""

import pygame
from pygame import Rect, Surface

from spades_desktop.ui.render.art.svg import rasterise
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import BLACK, WHITE, Colour, Style, Theme, Tone, mix
from spades_desktop.ui.toolkit.widgets.display import Label
from spades_desktop.ui.toolkit.widgets.layout import Column, Padded

_TAIL, _TUCKED, _DROP = 54, 28, 12  # how far a tail sticks out, lies behind, and hangs down
_NARROWEST = 380


class Ribbon(Padded):
    def __init__(self, title: str, detail: str, tone: Tone, theme: Theme) -> None:
        large = Style.BANNER if theme.text_scale == 1 and not theme.short else Style.TITLE
        words = Column(
            Label(title, large, align="centre", colour=Theme.INK),
            Label(detail, Style.STRONG, align="centre", colour=Theme.INK) if detail else None,
            gap=0,
        )
        super().__init__(words, _TAIL + 24, 8)
        self._tone = tone

    def width(self, theme: Theme) -> int:
        return max(super().width(theme), theme.px(_NARROWEST + 2 * _TAIL))

    def height(self, theme: Theme, width: int) -> int:
        return super().height(theme, width) + theme.down_px(_DROP)

    def least_height(self, theme: Theme, width: int) -> int:
        return self.height(theme, width)

    def arrange(self, theme: Theme) -> None:
        whole = self.rect.move_to(height=self._front(theme).height)
        inner = whole.inflate(-2 * theme.px(self.across), -2 * theme.down_px(self.down))
        self.child.place(theme, inner)

    def draw(self, painter: Painter) -> None:
        theme, colour = painter.theme, painter.theme.colour(self._tone)
        front, drop = self._front(theme), theme.down_px(_DROP)
        size = (theme.px(_TAIL + _TUCKED), front.height)
        for mirrored, left in ((False, self.rect.left), (True, self.rect.right - size[0])):
            tail = _tail(size, theme.px(_TUCKED), drop, colour, mirrored)
            painter.blit(tail, (left, front.top + drop))
        painter.shaded(front, 0, mix(colour, WHITE, 0.3), colour)
        stitch = front.inflate(-theme.px(20), 0).move_to(height=theme.px(1))
        for y in (front.top + theme.px(5), front.bottom - theme.px(6)):
            painter.box(stitch.move_to(top=y), 0, mix(colour, BLACK, 0.14))
        super().draw(painter)

    def _front(self, theme: Theme) -> Rect:
        front = self.rect.inflate(-2 * theme.px(_TAIL), 0)
        return front.move_to(height=front.height - theme.down_px(_DROP))


@cached
def _tail(size: tuple[int, int], tucked: int, drop: int, colour: Colour, mirrored: bool) -> Surface:
    x, y = size[0] / 2, size[1] / 2
    fork = f"M{-x} {-y}H{x}V{y}H{-x}L{-x * 0.4} 0Z"
    fold = f"M{x - tucked} {y - drop}H{x}V{y}Z"
    drawing = (
        f'<path d="{fork}" fill="rgb{mix(colour, BLACK, 0.27)}"/>'
        f'<path d="{fold}" fill="rgb{mix(colour, BLACK, 0.55)}"/>'
    )
    return pygame.transform.flip(rasterise(drawing, size, 1), mirrored, False)
