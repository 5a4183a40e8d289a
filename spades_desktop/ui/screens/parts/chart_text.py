"""The small print of a chart."""

from pygame import Surface

from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.theme import Colour, Style, Theme


def write(
    surface: Surface, theme: Theme, words: str, ink: Colour, **anchor: tuple[float, float]
) -> None:
    """Placed by a keyword of ``Rect`` such as ``midleft=``, but never off the chart."""
    image = fonts.render(words, theme.typeface(Style.SMALL), ink)
    surface.blit(image, image.get_rect(**anchor).clamp(surface.get_rect()))
