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

_WIDE_BOX = 600  # pixels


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
        corner = max(radius, thickness)
        if fill and alpha == 255 and min(rect.size) > 3 * corner and rect.width > _WIDE_BOX:
            # Between its corners a box is opaque, and that is far quicker to draw.
            ends = shapes.rounded((rect.width, 2 * corner + 1), radius, fill, edge, thickness)
            middle = rect.inflate(0, -2 * corner)
            self.blit(ends, rect)
            self.blit(ends, rect.move_to(top=rect.bottom - ends.height))
            self.blit(shapes.band(middle.size, fill, edge, thickness), middle)
        else:
            self.blit(shapes.rounded(rect.size, radius, fill, edge, thickness, alpha), rect)

    def shaded(self, rect: Rect, radius: int, top: Colour, bottom: Colour) -> None:
        """A rounded box whose colour runs from ``top`` to ``bottom``."""
        self.blit(shapes.shaded(rect.size, radius, top, bottom), rect)

    def text(self, line: str, face: Typeface, colour: Colour, **anchor: tuple[int, int]) -> Rect:
        """One line, placed by a keyword of ``Rect`` such as ``midleft=``."""
        surface = fonts.render(line, face, colour)
        rect = surface.get_rect(**anchor)
        self.blit(surface, rect)
        return rect

    def sign(self, rect: Rect, radius: int, edge: Colour | None = None) -> None:
        """The dark background of a label that lies on the table. An ``edge`` highlights it."""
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
        self.blit(shapes.rounded(self.theme.size, 0, BLACK, alpha=120), (0, 0))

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
    """The layers, common to both frames, that changed their place in the stack or their count."""
    if before == after:
        return set()
    edits = SequenceMatcher(None, before, after).get_opcodes()
    return {
        layer
        for kind, start, end, new_start, new_end in edits
        if kind != "equal"
        for layer in before[start:end] + after[new_start:new_end]
    }
