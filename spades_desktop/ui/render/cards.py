"""Cards as they lie on the cloth: with a shadow, perhaps dimmed or outlined, and turned."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface

from spades_desktop.engine import ACE, Card, Move, Pass, Play, Suit
from spades_desktop.storage import Back, Settings, SortOrder
from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.art import ASPECT, CORNER, DeckStyle, card_back, card_face, card_veil
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import BLACK, Colour

# An unplayable card is printed on mint in softer inks, and all but its indices is faded.
_MINT, _DARKEST_INK, _FADE = "#cbe6dd", "#104038", 0.6
SHADOW_MARGIN = 0.075  # round a card, for its shadow, as a share of its width
_OUTLINE = 0.042  # of a card's width
_FACE_SHADOW, _BACK_SHADOW = 105, 48  # opacities


class Face(NamedTuple):
    """All that decides a card's upright picture. With no ``card`` it is face down."""

    card: Card | None
    width: int
    style: DeckStyle
    back: Back
    dimmed: bool = False
    outline: Colour | None = None


def short_rank(card: Card) -> str:
    """A rank in a letter or two. The cards that rank above the ace go by their codes."""
    return card.code if card.rank > ACE else card.code[0].replace("T", "10")


def cards_of(move: Move | None) -> tuple[Card, ...]:
    """The cards that a move plays or passes."""
    if isinstance(move, Pass):
        return move.cards
    return (move.card,) if isinstance(move, Play) else ()


def _is_red(suit: Suit) -> bool:
    return suit in (Suit.HEARTS, Suit.DIAMONDS)


def sorted_hand(cards: Sequence[Card], settings: Settings) -> list[Card]:
    """The hand in order: spades at the chosen end, and the other suits red and black in turn."""
    has_hearts = any(card.suit is Suit.HEARTS for card in cards)
    suits = "SHCD" if has_hearts else "SDC"
    if settings.sort_order is not SortOrder.SPADES_LEFT:
        suits = suits[::-1]
    direction = -1 if settings.high_cards_left else 1
    return sorted(cards, key=lambda card: (suits.index(card.suit), direction * card.rank))


def same_colour_break(cards: Sequence[Card]) -> int | None:
    """The index at which a sorted hand changes suit but not colour, as it must without clubs."""
    for index, (left, right) in enumerate(pairwise(cards), start=1):
        if left.suit is not right.suit and _is_red(left.suit) == _is_red(right.suit):
            return index
    return None


@cached
def upright(face: Face) -> Surface:
    if face.dimmed or face.outline:
        picture = upright(face._replace(dimmed=False, outline=None)).copy()
    else:
        # Backs lie in tight fans, where full shadows would add up to black.
        picture = _shadow(face.width, _FACE_SHADOW if face.card else _BACK_SHADOW).copy()
        if face.card:
            art = card_face(face.card, face.width, face.style)
        else:
            art = card_back(face.back, face.width)
        shapes.blit_centred(picture, art)
    if face.dimmed:
        picture.fill(_MINT, special_flags=pygame.BLEND_RGB_MIN)
        picture.fill(_DARKEST_INK, special_flags=pygame.BLEND_RGB_MAX)
        veil = card_veil(face.width, face.style, _MINT, _FADE)
        shapes.blit_centred(picture, veil)
    if face.outline:
        thickness = max(3, round(face.width * _OUTLINE))
        size = (face.width + 2 * (thickness - 1), round(face.width * ASPECT) + 2 * (thickness - 1))
        radius = round(face.width * CORNER) + thickness - 1
        ring = shapes.rounded(size, radius, None, face.outline, thickness)
        shapes.blit_centred(picture, ring)
    return picture


@cached
def _shadow(width: int, depth: int) -> Surface:
    """A card's shadow, blurred small and then enlarged, which is far quicker."""
    margin = round(width * SHADOW_MARGIN)
    small = Surface((69, 93), pygame.SRCALPHA)
    pygame.draw.rect(small, (*BLACK, depth), (5, 6, 59, 83), border_radius=5)
    size = (width + 2 * margin, round(width * ASPECT) + 2 * margin)
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 2), size)
