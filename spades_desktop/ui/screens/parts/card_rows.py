"""Cards as pictures on a screen: the home screen's fan, and plain rows."""

import math
from collections.abc import Sequence

import pygame
from pygame import Surface

from spades_desktop.engine import Deck
from spades_desktop.ui.render.art import DeckStyle, card_face
from spades_desktop.ui.render.cache import cached

_FAN = {"JC": 21, "QH": 7, "KD": -7, "AS": -21}  # each card's lean, in degrees
_SHADOW_SHRINK = 10


@cached
def fan(size: tuple[int, int], style: DeckStyle) -> Surface:
    """Four honours."""
    surface = Surface(size, pygame.SRCALPHA)
    width = round(min(surface.width / 2.8, surface.height / 1.95))
    reach = 1.62 * width  # from the fan's pivot to the middle of a card
    pivot = (surface.width / 2, surface.height / 2 + reach - 0.12 * width)
    for code, angle in _FAN.items():
        face = card_face(Deck.STANDARD.by_code[code], width, style, angle=angle)
        lean = math.radians(angle)
        x, y = pivot[0] - reach * math.sin(lean), pivot[1] - reach * math.cos(lean)
        shadow = _shadow(face)
        surface.blit(shadow, shadow.get_rect(center=(x - width / 90, y + width / 50)))
        surface.blit(face, face.get_rect(center=(x, y)))
    return surface


def paint_row(surface: Surface, pictures: Sequence[Surface], step: int) -> None:
    """Centred, and closer together than ``step`` if they must be."""
    width, gaps = pictures[0].width, len(pictures) - 1
    step = min(step, (surface.width - width) // max(1, gaps))
    left = (surface.width - width - step * gaps) // 2
    surface.blits([(picture, (left + step * place, 0)) for place, picture in enumerate(pictures)])


def _shadow(card: Surface) -> Surface:
    """Blurred while small, which is quick."""
    small = pygame.transform.smoothscale_by(card, 1 / _SHADOW_SHRINK)
    padded = Surface((small.width + 6, small.height + 6), pygame.SRCALPHA)
    padded.blit(small, (3, 3))
    padded.fill((0, 0, 0, 80), special_flags=pygame.BLEND_RGBA_MULT)
    size = (card.width + 6 * _SHADOW_SHRINK, card.height + 6 * _SHADOW_SHRINK)
    return pygame.transform.smoothscale(pygame.transform.box_blur(padded, 1), size)
