"""The room behind the frame, the wordmark, and the table and cards of the home screen."""

import pygame
from pygame import Surface

from spades_desktop.engine import Deck
from spades_desktop.resources import asset
from spades_desktop.ui.render.art.images import card_face
from spades_desktop.ui.render.art.style import DeckStyle
from spades_desktop.ui.render.art.svg import rasterise, rounded
from spades_desktop.ui.render.art.table_top import under_a_lamp
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import BLACK, BRASS, WHITE, WOOD, Colour, Theme, mix

_WORDMARK_ASPECT = 4
_TABLE_EDGE = 10  # how much of its side shows
_SHADOW_SHRINK = 8


def dark_room(size: tuple[int, int], theme: Theme) -> Surface:
    middle, corner = theme.cloth
    return under_a_lamp(size, mix(middle, corner, 0.92), mix(corner, BLACK, 0.66))


@cached
def wordmark(height: int) -> Surface:
    size = (_WORDMARK_ASPECT * height, height)
    return pygame.image.load_sized_svg(asset("wordmark.svg"), size)


@cached
def oval_table(size: tuple[int, int], unit: float, middle: Colour, corner: Colour) -> Surface:
    """The home screen's table. ``unit`` is pixels a design unit; the colours are the cloth's."""
    width, height = size[0] / unit, size[1] / unit - _TABLE_EDGE

    def oval(inset: float, paint: str, drop: float = 0) -> str:
        shape = rounded(width - 2 * inset, height - 2 * inset, height / 2 - inset, paint)
        return f'<g transform="translate(0 {drop - _TABLE_EDGE / 2})">{shape}</g>'

    def line(inset: float, thickness: float, colour: str, opacity: float = 1) -> str:
        stroke = f'stroke="{colour}" stroke-width="{thickness}" stroke-opacity="{opacity}"'
        return oval(inset, f'fill="none" {stroke}')

    felt = mix(middle, WHITE, 0.04), mix(middle, corner, 0.6)
    shapes = (
        _gradient("linear", "wood", f'x1="0" y1="{-height / 2}" x2="0" y2="{height / 2}"', WOOD)
        + _gradient("radial", "felt", f'cx="0" cy="0" r="{width / 2}"', felt)
        + oval(8, 'fill="none" stroke="#351c0e" stroke-width="16"', drop=_TABLE_EDGE)
        + oval(20, 'fill="url(#felt)"')
        + line(12, 24, "url(#wood)")
        + line(1.5, 1.5, "#d79a62", 0.45)
        + line(9, 1, "#3a1e0e", 0.25)
        + line(15, 1, "#3a1e0e", 0.2)
        + line(28, 8, "#000", 0.14)
        + line(23, 2, f"rgb{BRASS}")
    )
    return rasterise(shapes, size, unit)


@cached
def lying_card(code: str, width: int, style: DeckStyle, angle: float) -> Surface:
    """A turned card with its shadow, which is blurred while small, as that is quick."""
    face = card_face((Deck.JOKERS.by_code | Deck.STANDARD.by_code)[code], width, style, angle=angle)
    small = pygame.transform.smoothscale_by(face, 1 / _SHADOW_SHRINK)
    padded = Surface((small.width + 4, small.height + 4), pygame.SRCALPHA)
    padded.blit(small, (2, 2))
    padded.fill((0, 0, 0, 90), special_flags=pygame.BLEND_RGBA_MULT)
    size = (face.width + 4 * _SHADOW_SHRINK, face.height + 4 * _SHADOW_SHRINK)
    picture = pygame.transform.smoothscale(pygame.transform.box_blur(padded, 1), size)
    picture.blit(face, face.get_rect(center=picture.get_rect().center).move(0, -width // 30))
    return picture


def _gradient(kind: str, name: str, geometry: str, ends: tuple[Colour, Colour]) -> str:
    opening = f'<{kind}Gradient id="{name}" gradientUnits="userSpaceOnUse" {geometry}>'
    stops = "".join(f'<stop offset="{at}" stop-color="rgb{each}"/>' for at, each in enumerate(ends))
    return f"<defs>{opening}{stops}</{kind}Gradient></defs>"
