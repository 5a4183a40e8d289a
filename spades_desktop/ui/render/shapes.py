"""Anti-aliased shapes, and the cloth."""

import math
import random
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import Colour, mix

_OVERSAMPLE = 4
_GRAIN = 160
_GLOW, _RINGS = 512, 100


@cached
def rounded(
    size: tuple[int, int],
    radius: int,
    fill: Colour | None,
    edge: Colour | None = None,
    thickness: int = 1,
    alpha: int = 255,
) -> Surface:
    """A rounded box. Only its corners are oversampled; the rest is stretched from them."""
    width, height = size
    box = Surface(size, pygame.SRCALPHA)
    corner = min(max(radius, thickness), width // 2, height // 2)
    side = 2 * corner + 1
    large = Surface((side * _OVERSAMPLE,) * 2, pygame.SRCALPHA)
    large.fill((*(edge or fill or (0, 0, 0)), 0))
    curve = min(radius, corner) * _OVERSAMPLE
    if fill:
        pygame.draw.rect(large, (*fill, alpha), large.get_rect(), 0, curve)
    if edge:
        pygame.draw.rect(large, edge, large.get_rect(), thickness * _OVERSAMPLE, curve)
    small = pygame.transform.smoothscale(large, (side, side))

    def spans(length: int) -> list[tuple[int, int, int, int]]:
        middle = (corner, 1, corner, length - 2 * corner)
        return [(0, corner, 0, corner), middle, (corner + 1, corner, length - corner, corner)]

    for from_x, from_w, x, w in spans(width):
        for from_y, from_h, y, h in spans(height):
            if w and h:
                piece = small.subsurface(from_x, from_y, from_w, from_h)
                pygame.transform.scale(piece, (w, h), box.subsurface(x, y, w, h))
    return box


def disc(diameter: int, fill: Colour | None, edge: Colour | None = None, ring: int = 1) -> Surface:
    return rounded((diameter, diameter), diameter // 2, fill, edge, ring)


@cached
def stroke(size: int, points: tuple[tuple[float, float], ...], colour: Colour) -> Surface:
    """A small glyph, such as a tick or a chevron: one line through points of the unit square."""
    side = size * _OVERSAMPLE
    large = Surface((side, side), pygame.SRCALPHA)
    large.fill((*colour, 0))
    polyline(large, [(x * side, y * side) for x, y in points], colour, side * 0.13)
    return pygame.transform.smoothscale(large, (size, size))


def polyline(
    surface: Surface, points: list[tuple[float, float]], colour: Colour, thickness: float
) -> None:
    """A smooth line with round joints, woven from thin ones."""
    strands = math.ceil(thickness)
    for start, end in pairwise(map(Vector2, points)):
        if start != end:
            side = (end - start).normalize().rotate(90) * (thickness - 1) / 2
            for share in range(-strands, strands + 1):
                shift = side * share / strands
                pygame.draw.aaline(surface, colour, start + shift, end + shift)
    for point in points:
        pygame.draw.aacircle(surface, colour, point, thickness / 2)


@lru_cache(maxsize=1)
def cloth(size: tuple[int, int], middle: Colour, corner: Colour) -> Surface:
    """Felt under a lamp. A faint grain hides the bands of the gradient."""
    glow = Surface((_GLOW, _GLOW), depth=32)
    glow.fill(corner)
    for ring in range(_RINGS, 0, -1):
        colour = mix(middle, corner, (ring / _RINGS) ** 1.15)
        pygame.draw.circle(glow, colour, (_GLOW / 2, _GLOW * 0.47), 0.72 * _GLOW * ring / _RINGS)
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
