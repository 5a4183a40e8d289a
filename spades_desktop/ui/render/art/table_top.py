"""What lies behind everything: the cloth, and the card table with its wooden rim."""

import math
import random

import pygame
from pygame import Rect, Surface

from spades_desktop.ui.render.theme import BLACK, BRASS, WHITE, Colour, Theme, Tone, mix

Size = tuple[int, int]

_GRAIN = 160
_GLOW, _RINGS = 512, 100
_GLOW_HEIGHT, _GLOW_REACH, _GLOW_FALLOFF = 0.47, 0.72, 1.15
_BESIDE, _ABOVE, _BELOW = 0.044, 0.078, 0.055  # the floor that shows, as shares of the window
_RIM, _INLAY = 24, 42  # in design units
_WOOD_DARK, _WOOD_LIGHT = (74, 42, 24), (150, 96, 56)
_WOOD_GRAIN = (0.1, 0.55, 0.85, 1.0, 0.8, 0.9, 0.72, 0.78, 0.55, 0.62, 0.4, 0.2)  # outside in


def cloth(size: Size, theme: Theme) -> Surface:
    return under_a_lamp(size, *theme.cloth)


def table_top(size: Size, theme: Theme) -> Surface:
    middle, corner = theme.cloth
    floor = mix(corner, BLACK, 0.55)
    picture = under_a_lamp(size, mix(middle, WHITE, 0.02), mix(corner, BLACK, 0.1))
    width, height = size
    table = Rect(0, round(height * _ABOVE), round(width * (1 - 2 * _BESIDE)), 0)
    table.centerx, table.height = width // 2, round(height * (1 - _BELOW)) - table.top
    _fill_outside(picture, table.inflate(-2, -2), floor)
    band = theme.px(_RIM) / len(_WOOD_GRAIN)
    for index, light in enumerate(_WOOD_GRAIN):
        wood = mix(_WOOD_DARK, _WOOD_LIGHT, light / 2 if theme.high_contrast else light)
        _outline(picture, table, round(index * band), wood, math.ceil(band) + 2)
    _outline(picture, table, theme.px(_RIM), BRASS, theme.px(2) + 1)
    _outline(picture, table, theme.px(_RIM + 2), mix(corner, BLACK, 0.2), theme.px(2))
    inlay = mix(mix(middle, corner, 0.55), Tone.GOLD.value, 0.16)
    _outline(picture, table, theme.px(_RIM + _INLAY), inlay, theme.px(1.5))
    return picture


def under_a_lamp(size: Size, middle: Colour, corner: Colour) -> Surface:
    """Cloth that is brightest in the middle. A faint grain hides the bands of the gradient."""
    glow = Surface((_GLOW, _GLOW), depth=32)
    glow.fill(corner)
    centre = (_GLOW / 2, _GLOW * _GLOW_HEIGHT)
    for ring in range(_RINGS, 0, -1):
        colour = mix(middle, corner, (ring / _RINGS) ** _GLOW_FALLOFF)
        pygame.draw.circle(glow, colour, centre, _GLOW_REACH * _GLOW * ring / _RINGS)
    felt = pygame.transform.scale(glow, size)
    noise = random.Random(0).randbytes(_GRAIN * _GRAIN)
    grain = pygame.image.frombytes(noise, (_GRAIN, _GRAIN), "P")
    grain.set_palette([(level % 4,) * 3 for level in range(256)])
    tile = Surface((_GRAIN, _GRAIN), depth=32)
    tile.blit(grain)
    for x in range(0, size[0], _GRAIN):
        for y in range(0, size[1], _GRAIN):
            felt.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_SUB)
    return felt


def _fill_outside(picture: Surface, table: Rect, colour: Colour) -> None:
    radius = min(table.size) // 2
    for y in range(picture.height):
        past_the_straight = max(0, table.top + radius - y, y - table.bottom + radius)
        if past_the_straight >= radius:
            picture.fill(colour, (0, y, picture.width, 1))
            continue
        inset = radius - math.isqrt(radius**2 - past_the_straight**2)
        picture.fill(colour, (0, y, table.left + inset, 1))
        picture.fill(colour, (table.right - inset, y, picture.width, 1))


def _outline(picture: Surface, table: Rect, inset: int, colour: Colour, thickness: int) -> None:
    """A smooth line that runs round the table, so far inside its edge."""
    outer = min(table.size) // 2
    radius, centres = outer - inset, table.inflate(-2 * outer, -2 * outer)
    corners = (centres.topright, centres.topleft, centres.bottomleft, centres.bottomright)
    for quadrant, centre in enumerate(corners):
        top_right, top_left, bottom_left, bottom_right = (each == quadrant for each in range(4))
        pygame.draw.aacircle(
            picture,
            colour,
            centre,
            radius,
            thickness,
            top_right,
            top_left,
            bottom_left,
            bottom_right,
        )
    for offset in (-radius, radius - thickness + 1):
        top = (centres.top if offset < 0 else centres.bottom) + offset
        left = (centres.left if offset < 0 else centres.right) + offset
        picture.fill(colour, (centres.left, top, centres.width + 1, thickness))
        picture.fill(colour, (left, centres.top, thickness, centres.height + 1))
