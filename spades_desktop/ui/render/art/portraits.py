"""The players' faces, from the drawings in ``assets/portraits``."""

from enum import StrEnum

import pygame

from spades_desktop.resources import asset
from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import Colour

_RING, _GAP = 0.032, 0.022  # as shares of the diameter
_BEHIND: Colour = (13, 37, 33)


class Expression(StrEnum):
    """A face's mood. Each value is the ending of its drawings' file names."""

    CALM = ""
    GLAD = "-glad"
    DISMAYED = "-dismayed"


@cached
def portrait(
    name: str, diameter: int, ring: Colour, expression: Expression = Expression.CALM
) -> pygame.Surface:
    """A face in a ring of its side's colour."""
    thickness = max(2, round(diameter * _RING))
    inner = diameter - 2 * (thickness + max(1, round(diameter * _GAP)))
    face = pygame.image.load_sized_svg(
        asset("portraits", f"{name}{expression}.svg"), (inner, inner)
    )
    framed = shapes.disc(diameter, _BEHIND, ring, thickness).copy()
    return shapes.blit_centred(framed, face)
