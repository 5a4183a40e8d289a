"""The shapes that all the art is made of, and the step from SVG text to pixels."""

import io
import json
import math
from functools import cache

import pygame

from spades_desktop.resources import asset

PAPER = "#fdfbf6"
GOLD_PAPER = "#fbe3a6"  # of a card that is singled out
GOLD = "#eab648"

# Each is about 100 units high, centred on the origin.
_SUIT_PATHS = {
    "S": "M0-50C-14-28-46-12-46 12C-46 34-18 42-5 22C-6 36-11 44-19 50H19C11 44 6 36 5 22"
    "C18 42 46 34 46 12C46-12 14-28 0-50Z",
    "H": "M0 48C-12 26-47 4-47-21C-47-50-10-56 0-25C10-56 47-50 47-21C47 4 12 26 0 48Z",
    "D": "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z",
    "C": "M-7-3C-34-22-22-50 0-50C22-50 34-22 7-3C28-20 50-6 49 12C48 38 16 42 5 16"
    "C5 34 11 44 19 50H-19C-11 44-5 34-5 16C-16 42-48 38-49 12C-50-6-28-20-7-3Z",
}


def pip(suit: str, x: float, y: float, height: float, colour: str, turn: float = 0) -> str:
    return _placed(_SUIT_PATHS[suit], x, y, height, colour, turn)


def lettering(word: str, x: float, y: float, height: float, colour: str) -> str:
    """A rank or a word as an outline, since SDL draws no SVG text."""
    return _placed(_outlines()[word], x, y, height, colour, 0)


def rounded(width: float, height: float, radius: float, paint: str) -> str:
    """A rounded rectangle centred on the origin."""
    return (
        f'<rect x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" '
        f'rx="{radius}" {paint}/>'
    )


def both_ends(shapes: str) -> str:
    return f'{shapes}<g transform="rotate(180)">{shapes}</g>'


def rasterise(shapes: str, size: tuple[int, int], scale: float, angle: float = 0) -> pygame.Surface:
    """Draws shapes centred on the origin, turned anticlockwise, on a surface that just holds them.

    ``size`` is in pixels before turning, and ``scale`` in pixels a unit.
    """
    cos, sin = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
    width = math.ceil(round(size[0] * cos + size[1] * sin, 6))
    height = math.ceil(round(size[0] * sin + size[1] * cos, 6))
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="translate({width / 2} {height / 2}) rotate({-angle:.3f}) '
        f'scale({scale:.6f})">{shapes}</g></svg>'
    )
    drawn = pygame.image.load(io.BytesIO(document.encode()), "svg")
    # The loader's byte order is not the screen's, which makes every later blit slow.
    return drawn.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def _placed(path: str, x: float, y: float, height: float, colour: str, turn: float) -> str:
    return (
        f'<path d="{path}" fill="{colour}" '
        f'transform="translate({x:.2f} {y:.2f}) rotate({turn}) scale({height / 100:.4f})"/>'
    )


@cache
def _outlines() -> dict[str, str]:
    outlines: dict[str, str] = json.loads(asset("cards", "lettering.json").read_bytes())
    return outlines
