"""Anti-aliased shapes."""

import math
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import WHITE, Colour, mix

TICK = ((0.2, 0.54), (0.42, 0.74), (0.8, 0.3))  # for ``stroke``

_OVERSAMPLE = 4
_STROKE = 0.13  # of a glyph's size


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


@cached
def band(size: tuple[int, int], fill: Colour, edge: Colour | None, thickness: int) -> Surface:
    """The opaque middle of a box, with its left and right edges."""
    middle = Surface(size, depth=32)
    middle.fill(edge or fill)
    middle.fill(fill, middle.get_rect().inflate(-2 * thickness, 0))
    return middle


@cached
def shaded(size: tuple[int, int], radius: int, top: Colour, bottom: Colour) -> Surface:
    """A rounded box whose colour runs from ``top`` to ``bottom``."""
    column = Surface((1, size[1]), pygame.SRCALPHA)
    for y in range(size[1]):
        column.set_at((0, y), mix(top, bottom, y / size[1]))
    box = pygame.transform.scale(column, size)
    if radius:
        box.blit(rounded(size, radius, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return box


def disc(diameter: int, fill: Colour | None, edge: Colour | None = None, ring: int = 1) -> Surface:
    return rounded((diameter, diameter), diameter // 2, fill, edge, ring)


def blit_centred(target: Surface, piece: Surface) -> Surface:
    """Draws ``piece`` in the middle of ``target``, and returns ``target``."""
    target.blit(piece, piece.get_rect(center=target.get_rect().center))
    return target


@cached
def stroke(size: int, points: tuple[tuple[float, float], ...], colour: Colour) -> Surface:
    """A small glyph, such as a tick or a chevron: one line through points of the unit square."""
    side = size * _OVERSAMPLE
    large = Surface((side, side), pygame.SRCALPHA)
    large.fill((*colour, 0))
    polyline(large, [(x * side, y * side) for x, y in points], colour, side * _STROKE)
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
