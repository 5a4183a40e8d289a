"""The home screen's art: the wordmark, and a table under a lamp in a dark room."""

from collections.abc import Sequence

import pygame
from pygame import Surface

from spades_desktop.engine import Deck
from spades_desktop.resources import asset
from spades_desktop.ui.render.art.images import card_face
from spades_desktop.ui.render.art.style import DeckStyle
from spades_desktop.ui.render.art.svg import rasterise
from spades_desktop.ui.render.art.table_top import under_a_lamp
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import BLACK, WHITE, Colour, Theme, mix

SCENE = (620, 640)  # the lamp and the table, in the units of the drawing
BRASS: Colour = (208, 166, 98)
WORDMARK_ASPECT = 4

_TABLE_TOP, _TABLE_SIZE = 196, (560, 372)
_SHADOW_SHRINK = 8


def dark_room(size: tuple[int, int], theme: Theme) -> Surface:
    middle, corner = theme.cloth
    return under_a_lamp(size, mix(middle, corner, 0.92), mix(corner, BLACK, 0.66))


@cached
def wordmark(height: int) -> Surface:
    size = (WORDMARK_ASPECT * height, height)
    return pygame.image.load_sized_svg(asset("wordmark.svg"), size)


@cached
def lit_table(scale: float, middle: Colour, corner: Colour) -> Surface:
    """``scale`` is in pixels a unit, and the colours are the cloth's."""
    width, height = SCENE
    wood = ('stop-color="#a8693c"', 'stop-color="#7c472a"', 'stop-color="#5a321e"')
    light = ('stop-color="#ffe6a6" stop-opacity=".36"', 'stop-color="#ffe6a6" stop-opacity="0"')
    lit, dim = _stop(mix(middle, WHITE, 0.1)), _stop(mix(middle, corner, 0.7))
    gradients = (
        _gradient("linear", "wood", 'x1="0" y1="196" x2="0" y2="568"', wood)
        + _gradient("radial", "felt", 'cx="310" cy="370" r="280"', (lit, _stop(middle), dim))
        + _gradient("linear", "beam", 'x1="0" y1="56" x2="0" y2="370"', light)
        + _gradient("linear", "shade", 'x1="240" y1="0" x2="380" y2="0"', (dim, lit, dim, dim))
    )
    brass = _hex(BRASS)
    table = (
        _oval(-3, 'fill="none" stroke="#000" stroke-opacity=".2" stroke-width="16"', drop=18)
        + _oval(8, 'fill="none" stroke="#2c160b" stroke-width="16"', drop=11)
        + _oval(16, 'fill="url(#felt)"')
        + _oval(10, 'fill="none" stroke="url(#wood)" stroke-width="20"')
        + _oval(6, 'fill="none" stroke="#fff" stroke-opacity=".09" stroke-width="2"')
        + _oval(13, 'fill="none" stroke="#000" stroke-opacity=".14" stroke-width="1.5"')
        + _oval(24, 'fill="none" stroke="#000" stroke-opacity=".22" stroke-width="7"')
        + _oval(20, f'fill="none" stroke="{brass}" stroke-width="2"')
        + _oval(46, f'fill="none" stroke="{brass}" stroke-opacity=".28" stroke-width="1.4"')
    )
    lamp = (
        '<path d="M246 56H374L520 370H100Z" fill="url(#beam)"/>'
        '<ellipse cx="310" cy="56" rx="20" ry="12" fill="#fff3cf"/>'
        '<path d="M240 52C244 24 272 11 310 11S376 24 380 52Z" fill="url(#shade)"/>'
        f'<rect x="236" y="50" width="148" height="6" rx="3" fill="{brass}"/>'
        f'<rect x="296" y="6" width="28" height="8" rx="3" fill="{brass}"/>'
    )
    shapes = f'<g transform="translate({-width / 2} {-height / 2})">{table}{lamp}</g>'
    size = (round(width * scale), round(height * scale))
    return rasterise(f"<defs>{gradients}</defs>{shapes}", size, scale)


@cached
def lying_card(code: str, width: int, style: DeckStyle, angle: float) -> Surface:
    """With its shadow, which is blurred while small, as that is quick."""
    face = card_face(Deck.STANDARD.by_code[code], width, style, angle=angle)
    small = pygame.transform.smoothscale_by(face, 1 / _SHADOW_SHRINK)
    padded = Surface((small.width + 4, small.height + 4), pygame.SRCALPHA)
    padded.blit(small, (2, 2))
    padded.fill((0, 0, 0, 90), special_flags=pygame.BLEND_RGBA_MULT)
    size = (face.width + 4 * _SHADOW_SHRINK, face.height + 4 * _SHADOW_SHRINK)
    picture = pygame.transform.smoothscale(pygame.transform.box_blur(padded, 1), size)
    picture.blit(face, face.get_rect(center=picture.get_rect().center).move(0, -width // 30))
    return picture


def _oval(inset: float, paint: str, drop: float = 0) -> str:
    width, height = (side - 2 * inset for side in _TABLE_SIZE)
    left, top = (SCENE[0] - width) / 2, _TABLE_TOP + inset + drop
    return (
        f'<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{height / 2}" {paint}/>'
    )


def _gradient(kind: str, name: str, geometry: str, stops: Sequence[str]) -> str:
    """The stops are evenly spaced."""
    spaced = "".join(
        f'<stop offset="{index / (len(stops) - 1)}" {stop}/>' for index, stop in enumerate(stops)
    )
    opening = f'<{kind}Gradient id="{name}" gradientUnits="userSpaceOnUse" {geometry}>'
    return f"{opening}{spaced}</{kind}Gradient>"


def _stop(colour: Colour) -> str:
    return f'stop-color="{_hex(colour)}"'


def _hex(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
