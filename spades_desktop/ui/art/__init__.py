"""The cards, the suits and the icon: vector art, sharp at any size."""

from spades_desktop.ui.art.images import app_icon, card_back, card_face, suit_shape
from spades_desktop.ui.art.style import ASPECT, CORNER, DeckStyle, suit_colour

__all__ = [
    "ASPECT",
    "CORNER",
    "DeckStyle",
    "app_icon",
    "card_back",
    "card_face",
    "suit_colour",
    "suit_shape",
]
