"""The small print of a chart."""

import math

from pygame import Surface

from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.theme import Colour, Style, Theme

_MOST_NUMBERS = 14  # along a chart


def hands_between_numbers(hands: int, theme: Theme) -> int:
    return math.ceil(hands * theme.text_scale / _MOST_NUMBERS)


def write(
    surface: Surface, theme: Theme, words: str, ink: Colour, **anchor: tuple[float, float]
) -> None:
    """Writes words at an anchor of ``Rect``, such as ``midleft=``, but never off the chart."""
    image = fonts.render(words, theme.typeface(Style.SMALL), ink)
    surface.blit(image, image.get_rect(**anchor).clamp(surface.get_rect()))
