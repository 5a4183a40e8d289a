"""Small pictures for the home screen's tiles and the honours."""

import pygame
from pygame import Rect, Surface

from spades_desktop.resources import asset
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.art.chip_stacks import chip_stack
from spades_desktop.ui.render.art.collage import Collage
from spades_desktop.ui.render.art.style import DeckStyle
from spades_desktop.ui.render.art.svg import rasterise
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.fonts import Typeface
from spades_desktop.ui.render.theme import BLACK, CREAM, RED, WHITE, Colour, Theme, Tone, mix

CHIP_BLUE: Colour = (53, 101, 174)

_EMBLEM = (104, 88)  # the picture on a tile, in its own units
_DOUBLE = 2  # a picture is drawn this much too large, to be turned smoothly


@cached
def calendar_leaf(weekday: str, day: int, height: int) -> Surface:
    tall = _DOUBLE * height * 15 // 16
    sheet = Rect(0, 0, tall * 6 // 7, tall)
    head, radius = sheet.move_to(height=tall * 3 // 10), tall // 8
    leaf = Surface(sheet.inflate(4, 4).size, pygame.SRCALPHA)
    leaf.fill((*CREAM, 0))
    sheet.topleft = head.topleft = (2, 2)
    leaf.blit(shapes.rounded(sheet.size, radius, CREAM), sheet)
    leaf.blit(shapes.rounded(sheet.size, radius, RED), sheet, ((0, 0), head.size))
    _write(leaf, weekday, tall * 0.18, WHITE, head.center)
    _write(leaf, str(day), tall * 0.46, Theme.INK, (sheet.centerx, (head.bottom + tall) // 2))
    return pygame.transform.rotozoom(pygame.transform.smoothscale_by(leaf, 1 / _DOUBLE), 4, 1)


@cached
def daily_emblem(weekday: str, day: int, height: int) -> Surface:
    picture = _emblem(height)
    picture.put(calendar_leaf(weekday, day, picture.px(78)))
    return picture.surface


@cached
def ladder_emblem(player: str, rival: str, height: int) -> Surface:
    picture = _emblem(height)
    for x, tall, colour in ((-31, 20, RED), (0, 30, Tone.GOLD.value), (31, 50, CHIP_BLUE)):
        picture.put(chip_stack((picture.px(32), picture.px(tall)), colour), (x, 42 - tall / 2))
    picture.face(player, (-1, 0), 34, Tone.GOLD.value)
    picture.face(rival, (31, -22), 38, Tone.THEM.value)
    return picture.surface


@cached
def family_emblem(height: int) -> Surface:
    picture = _emblem(height)
    picture.drawing("phones")
    picture.face("rabbit", (-22, -10), 26, Tone.US.value)
    picture.face("bear", (23, -10), 26, Tone.THEM.value)
    return picture.surface


@cached
def cards_emblem(codes: tuple[str, ...], style: DeckStyle, height: int) -> Surface:
    picture = _emblem(height, style)
    picture.fan(codes, (0, 0), 48, 17, lean=14)
    return picture.surface


@cached
def crown(width: int) -> Surface:
    return pygame.image.load_sized_svg(asset("emblems", "crown.svg"), (width, width))


@cached
def tick(size: int, colour: Colour) -> Surface:
    """A disc with a tick."""
    mark = shapes.stroke(size * 2 // 3, shapes.TICK, Theme.INK)
    return shapes.blit_centred(shapes.disc(size, colour).copy(), mark)


@cached
def lettered_disc(letters: str, size: int, colour: Colour) -> Surface:
    sign = fonts.render(letters, Typeface(max(1, size * 11 // 20), "Bold"), Theme.INK)
    return shapes.blit_centred(shapes.disc(size, colour).copy(), sign)


@cached
def medal(glyph: str, height: int, metal: Colour, ribbon: Colour, ink: Colour) -> Surface:
    """A medal on its ribbon. ``glyph`` is a path in a square of 24 units round the origin."""
    rim, shine = mix(metal, BLACK, 0.25), mix(metal, WHITE, 0.2)
    tails = (
        f'<path d="M-4 8L-17 27L-10 26L-7 32L3 12Z" fill="rgb{mix(ribbon, BLACK, 0.2)}"/>'
        f'<path d="M4 8L17 27L10 26L7 32L-3 12Z" fill="rgb{ribbon}"/>'
    )
    disc = (
        f'<circle r="24" fill="rgb{rim}"/><circle r="21.5" fill="rgb{shine}"/>'
        f'<circle r="19" fill="rgb{metal}"/>'
        f'<path d="{glyph}" transform="scale(1.15)" fill="none" stroke="rgb{ink}" '
        'stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>'
    )
    drawing = f'{tails}<g transform="translate(0 -7)">{disc}</g>'
    return rasterise(drawing, (height * 25 // 32, height), height / 64)


def _write(
    surface: Surface, words: str, size: float, colour: Colour, centre: tuple[int, int]
) -> None:
    letters = fonts.render(words, Typeface(max(1, round(size)), "Bold"), colour)
    surface.blit(letters, letters.get_rect(center=centre))


def _emblem(height: int, style: DeckStyle | None = None) -> Collage:
    scale = height / _EMBLEM[1]
    return Collage((round(_EMBLEM[0] * scale), height), scale, style)
