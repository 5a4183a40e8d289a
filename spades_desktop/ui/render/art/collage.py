"""A picture put together from cards, faces, drawings and words."""

import pygame
from pygame import Surface

from spades_desktop.resources import asset
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.art.club_room import lying_card
from spades_desktop.ui.render.art.portraits import Expression, portrait
from spades_desktop.ui.render.art.style import DeckStyle
from spades_desktop.ui.render.fonts import Typeface
from spades_desktop.ui.render.theme import Colour

Spot = tuple[float, float]


class Collage:
    """Lengths are in units of ``scale`` pixels, and each piece is placed from the middle."""

    def __init__(self, size: tuple[int, int], scale: float, style: DeckStyle | None = None) -> None:
        self.surface = Surface(size, pygame.SRCALPHA)
        self.scale, self._style = scale, style or DeckStyle()

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def put(self, piece: Surface, at: Spot = (0, 0)) -> None:
        x, y = self.surface.get_rect().center
        middle = (x + round(at[0] * self.scale), y + round(at[1] * self.scale))
        self.surface.blit(piece, piece.get_rect(center=middle))

    def drawing(self, name: str) -> None:
        """One of ``assets/emblems``, as large as fits."""
        self.put(pygame.image.load_sized_svg(asset("emblems", f"{name}.svg"), self.surface.size))

    def card(self, code: str, width: float, lean: float) -> Surface:
        return lying_card(code, self.px(width), self._style, lean)

    def fan(
        self, codes: tuple[str, ...], at: Spot, width: float, step: float, lean: float = 9
    ) -> None:
        """Cards, each ``step`` further right and ``lean`` degrees further round than the last."""
        for index, code in enumerate(codes):
            place = index - (len(codes) - 1) / 2
            card = self.card(code, width, -place * lean)
            self.put(card, (at[0] + place * step, at[1] + place**2 * width / 20))

    def face(
        self,
        name: str,
        at: Spot,
        diameter: float,
        ring: Colour,
        expression: Expression = Expression.CALM,
    ) -> None:
        self.put(portrait(name, self.px(diameter), ring, expression), at)

    def words(self, words: str, at: Spot, size: float, colour: Colour, lean: float = 0) -> None:
        large = fonts.render(words, Typeface(self.px(2 * size), "Bold"), colour)
        self.put(pygame.transform.rotozoom(large, lean, 0.5), at)
