"""A frame is a list of cached surfaces. Only where it differs from the last are pixels drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher

from pygame import SRCALPHA, Rect, Surface

from spades_desktop.ui.platform.areas import merged
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.fonts import Typeface
from spades_desktop.ui.render.theme import BLACK, Colour, Theme

Box = tuple[int, int, int, int]
Layer = tuple[Surface, Box, Box]  # the picture, where it goes, and the part of it that shows

_VEIL_STRIPS = 16
_BOX_STRIP = 48  # pixels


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
        if rect.width <= 0 or rect.height <= 0 or not self.clip.colliderect(rect):
            return
        end = max(radius, thickness)
        size = (rect.width, min(rect.height, 2 * end + _BOX_STRIP))
        self._stretch(shapes.rounded(size, radius, fill, edge, thickness, alpha), rect, end)

    def shaded(self, rect: Rect, radius: int, top: Colour, bottom: Colour) -> None:
        """A rounded box whose colour runs from ``top`` to ``bottom``."""
        size = (min(rect.width, 2 * radius + _BOX_STRIP), rect.height)
        self._stretch(shapes.shaded(size, radius, top, bottom), rect, radius)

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

    def _stretch(self, picture: Surface, rect: Rect, end: int) -> None:
        """Fill ``rect`` by repeating the picture's middle: whole, a panel takes megabytes."""
        if picture.size == rect.size:
            self.blit(picture, rect)
            return
        for x, width, from_x in _strips(rect.width, picture.width, end):
            for y, height, from_y in _strips(rect.height, picture.height, end):
                with self.clipped(Rect(x, y, width, height).move(rect.topleft)):
                    self.blit(picture, (rect.left + x - from_x, rect.top + y - from_y))


def _strips(length: int, pictured: int, end: int) -> list[tuple[int, int, int]]:
    """Along one side: where each begins, its length, and where in the picture it is from."""
    if length == pictured:
        return [(0, length, 0)]
    last = length - end
    middle = [(at, min(_BOX_STRIP, last - at), end) for at in range(end, last, _BOX_STRIP)]
    return [(0, end, 0), *middle, (last, end, pictured - end)]


def composite(target: Surface, before: list[Layer], after: list[Layer]) -> list[Rect]:
    """Turn ``target`` from one frame into the next, and give the areas that were redrawn."""
    if before == after:
        return []
    boxes = [Rect(box) for _, box, _ in after]
    areas = merged(_changes(before, after))
    for area in areas:
        target.set_clip(area)
        target.blits([after[index] for index in area.collidelistall(boxes)], doreturn=False)
    target.set_clip(None)
    return areas


def _changes(before: list[Layer], after: list[Layer]) -> list[Rect]:
    old, new = set(before), set(after)
    restacked = _restacked([a for a in before if a in new], [b for b in after if b in old])
    return [Rect(box) for _, box, _ in (old ^ new) | restacked]


def _restacked(before: list[Layer], after: list[Layer]) -> set[Layer]:
    """Layers that stay may change their order, or their number if some are alike."""
    if before == after:
        return set()
    edits = SequenceMatcher(None, before, after).get_opcodes()
    return {
        layer
        for kind, start, end, new_start, new_end in edits
        if kind != "equal"
        for layer in before[start:end] + after[new_start:new_end]
    }
