"""A frame is a list of cached surfaces. Only where it differs from the last are pixels drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest

from pygame import SRCALPHA, Rect, Surface

from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.fonts import Typeface
from spades_desktop.ui.render.theme import BLACK, Colour, Theme

Box = tuple[int, int, int, int]
Layer = tuple[Surface, Box, Box]  # the picture, where it goes, and the part of it that shows

_VEIL_STRIPS = 16


class Painter:
    """Collects the layers of one frame. A surface handed to it must never change afterwards."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.layers: list[Layer] = []
        self.clip = Rect((0, 0), theme.size)

    def blit(self, surface: Surface, position: tuple[int, int] | Rect) -> None:
        x, y = position[0], position[1]
        left, top, width, height = self.clip.clip(x, y, surface.width, surface.height)
        if width and height:
            shown = (left - x, top - y, width, height)
            self.layers.append((surface, (left, top, width, height), shown))

    def centre(self, surface: Surface, point: tuple[int, int]) -> None:
        self.blit(surface, (point[0] - surface.width // 2, point[1] - surface.height // 2))

    def box(
        self,
        rect: Rect,
        radius: int,
        fill: Colour | None,
        edge: Colour | None = None,
        thickness: int = 1,
        alpha: int = 255,
    ) -> None:
        if rect.width > 0 and rect.height > 0 and self.clip.colliderect(rect):
            self.blit(shapes.rounded(rect.size, radius, fill, edge, thickness, alpha), rect)

    def text(self, line: str, face: Typeface, colour: Colour, **anchor: tuple[int, int]) -> Rect:
        """One line, placed by a keyword of ``Rect`` such as ``midleft=``."""
        surface = fonts.render(line, face, colour)
        rect = surface.get_rect(**anchor)
        self.blit(surface, rect)
        return rect

    def sign(self, rect: Rect, radius: int, edge: Colour | None = None) -> None:
        """The dark ground of something that lies on the table. An ``edge`` sets it off."""
        theme = self.theme
        line = edge or theme.edge or theme.hover
        self.box(rect, radius, theme.panel, line, theme.px(2 if edge else 1))

    def flattened(self, area: Rect) -> Surface:
        """What has been drawn in ``area``, as one picture."""
        picture = Surface(area.size, SRCALPHA)
        for surface, box, shown in self.layers:
            picture.blit(surface, (box[0] - area.left, box[1] - area.top), shown)
        return picture

    def veil(self) -> None:
        """Darken all that is drawn so far."""
        width, height = self.theme.size
        strip = shapes.rounded((width, height // _VEIL_STRIPS + 1), 0, BLACK, alpha=120)
        for top in range(0, height, strip.height):
            self.blit(strip, (0, top))

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer, self.clip = self.clip, self.clip.clip(rect)
        yield
        self.clip = outer


def composite(target: Surface, before: list[Layer], after: list[Layer]) -> list[Rect]:
    """Turn ``target`` from one frame into the next, and give the areas that were redrawn."""
    if before == after:
        return []
    boxes = [Rect(box) for _, box, _ in after]
    areas = _merged(_changes(before, after))
    for area in areas:
        target.set_clip(area)
        target.blits([after[index] for index in area.collidelistall(boxes)], doreturn=False)
    target.set_clip(None)
    return areas


def _changes(before: list[Layer], after: list[Layer]) -> list[Rect]:
    old, new = set(before), set(after)
    # Those that stayed may have changed their order, or their number if some are alike.
    stayed = zip_longest((a for a in before if a in new), (b for b in after if b in old))
    restacked = {layer for pair in stayed if pair[0] != pair[1] for layer in pair if layer}
    return [Rect(box) for _, box, _ in (old ^ new) | restacked]


def _merged(rects: list[Rect]) -> list[Rect]:
    """Areas that cover ``rects``. Two are joined only where that saves pixels."""
    areas: list[Rect] = []
    for rect in sorted(rects, key=_pixels, reverse=True):
        for index in rect.collidelistall(areas):
            joined = rect.union(areas[index])
            if _pixels(joined) <= _pixels(rect) + _pixels(areas[index]):
                areas[index] = joined
                break
        else:
            areas.append(rect)
    return areas


def _pixels(rect: Rect) -> int:
    return rect.width * rect.height
