"""Small pictures for the daily deal, the drills, the ladder and the honours."""

import pygame
from pygame import Rect, Surface

from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.art.club_room import lying_card
from spades_desktop.ui.render.art.portraits import portrait
from spades_desktop.ui.render.art.style import DeckStyle
from spades_desktop.ui.render.art.svg import rasterise
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.fonts import Typeface
from spades_desktop.ui.render.theme import BLACK, CREAM, WHITE, Colour, Theme, mix

_CALENDAR_RED: Colour = (196, 38, 56)
_TICK = ((0.24, 0.53), (0.43, 0.71), (0.77, 0.33))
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
    leaf.blit(shapes.rounded(sheet.size, radius, _CALENDAR_RED), sheet, ((0, 0), head.size))
    _write(leaf, weekday, tall * 0.18, WHITE, head.center)
    _write(leaf, str(day), tall * 0.46, Theme.INK, (sheet.centerx, (head.bottom + tall) // 2))
    return pygame.transform.rotozoom(pygame.transform.smoothscale_by(leaf, 1 / _DOUBLE), 4, 1)


@cached
def drill_cards(due: int, height: int, style: DeckStyle, badge: Colour) -> Surface:
    """Two cards, and over them the number of drills that are due, if any are."""
    picture = Surface((height * 9 // 8, height), pygame.SRCALPHA)
    for code, across, lean in (("QS", 0.37, 10), ("9H", 0.58, -6)):
        card = lying_card(code, round(height * 0.6), style, lean)
        picture.blit(card, card.get_rect(center=(picture.width * across, height * 0.54)))
    if due:
        disc = shapes.disc(round(height * 0.38), badge)
        spot = picture.blit(disc, disc.get_rect(topright=(picture.width, 0)))
        _write(picture, str(min(due, 99)), disc.height * 0.55, Theme.INK, spot.center)
    return picture


@cached
def rising_faces(names: tuple[str, ...], height: int, ring: Colour) -> Surface:
    """Each higher and larger than the last."""
    picture = Surface((height * 5 // 4, height), pygame.SRCALPHA)
    for step, name in enumerate(names):
        climbed = step / (len(names) - 1)
        size = round(height * (0.46 + 0.28 * climbed))
        face = portrait(name, size, ring if climbed == 1 else mix(ring, BLACK, 0.55))
        picture.blit(face, ((picture.width - size) * climbed, (height - size) * (1 - climbed)))
    return picture


@cached
def tick(size: int, done: bool, colour: Colour) -> Surface:
    """A filled disc with a tick, or else an empty ring."""
    if not done:
        return shapes.disc(size, None, colour, max(1, size // 12))
    disc = shapes.disc(size, colour).copy()
    mark = shapes.stroke(size * 4 // 5, _TICK, Theme.INK)
    disc.blit(mark, mark.get_rect(center=disc.get_rect().center))
    return disc


@cached
def medal(glyph: str, height: int, metal: Colour, ribbon: Colour, ink: Colour) -> Surface:
    """``glyph`` is a path of strokes in a square of 24 units, centred on the origin."""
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
