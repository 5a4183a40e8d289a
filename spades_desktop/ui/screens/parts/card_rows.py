"""Cards in a row, as a picture on a screen."""

from collections.abc import Sequence

from pygame import Surface


def paint_row(surface: Surface, pictures: Sequence[Surface], step: int) -> None:
    """Centred, and closer together than ``step`` if they must be."""
    width, gaps = pictures[0].width, len(pictures) - 1
    step = min(step, (surface.width - width) // max(1, gaps))
    left = (surface.width - width - step * gaps) // 2
    surface.blits([(picture, (left + step * place, 0)) for place, picture in enumerate(pictures)])
