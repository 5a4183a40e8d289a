"""The art as surfaces, drawn on demand at the size asked for."""

import pygame

from spades_desktop.engine import Card
from spades_desktop.storage import Back
from spades_desktop.ui.render.art.backs import back_svg, icon_svg
from spades_desktop.ui.render.art.faces import body_svg, chip_svg, face_svg
from spades_desktop.ui.render.art.style import ASPECT, CHIP_ASPECT, CORNER, HEIGHT, WIDTH, DeckStyle
from spades_desktop.ui.render.art.svg import GOLD_PAPER, PAPER, pip, rasterise, rounded
from spades_desktop.ui.render.cache import cached


def card_face(card: Card, width: int, style: DeckStyle, *, angle: float = 0) -> pygame.Surface:
    """A card's face, turned ``angle`` degrees anticlockwise."""
    face = _card(face_svg(card, style), width, angle)
    if style.large_index:  # SDL ignores an SVG's clip
        outline = rounded(WIDTH, HEIGHT, WIDTH * CORNER, 'fill="#fff"')
        face.blit(_card(outline, width, angle), special_flags=pygame.BLEND_RGBA_MIN)
    return face


@cached
def card_veil(width: int, style: DeckStyle, colour: str, opacity: float) -> pygame.Surface:
    """A wash to lay on a face, which fades all but the indices."""
    return _card(body_svg(style, f'fill="{colour}" opacity="{opacity}"'), width, 0)


def card_back(back: Back, width: int) -> pygame.Surface:
    return _card(back_svg(back), width, 0)


@cached
def card_chip(card: Card, width: int, style: DeckStyle, *, marked: bool = False) -> pygame.Surface:
    shapes = chip_svg(card, style, GOLD_PAPER if marked else PAPER)
    return rasterise(shapes, (width, round(width * CHIP_ASPECT)), width / 100)


@cached
def suit_shape(suit: str, size: int, colour: pygame.typing.ColorLike) -> pygame.Surface:
    """A suit (``S``, ``H``, ``D`` or ``C``) in a square, since the fonts have none."""
    red, green, blue, _ = pygame.Color(colour)
    return rasterise(pip(suit, 0, 0, 100, f"rgb({red},{green},{blue})"), (size, size), size / 100)


def app_icon(size: int) -> pygame.Surface:
    return rasterise(icon_svg(), (size, size), size / 100)


def _card(shapes: str, width: int, angle: float) -> pygame.Surface:
    return rasterise(shapes, (width, round(width * ASPECT)), width / WIDTH, angle)
