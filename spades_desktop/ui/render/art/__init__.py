"""The cards, the suits and the icon: vector art, sharp at any size."""

from spades_desktop.ui.render.art.images import (
    app_icon,
    card_back,
    card_chip,
    card_face,
    card_veil,
    suit_shape,
)
from spades_desktop.ui.render.art.style import ASPECT, CHIP_ASPECT, CORNER, DeckStyle, suit_colour

__all__ = [
    "ASPECT",
    "CHIP_ASPECT",
    "CORNER",
    "DeckStyle",
    "app_icon",
    "card_back",
    "card_chip",
    "card_face",
    "card_veil",
    "suit_colour",
    "suit_shape",
]
