"""Colours, type sizes and the scale that turns design units into pixels."""

from colorsys import hsv_to_rgb, rgb_to_hsv
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from spades_desktop.ui.render.fonts import Typeface

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
CREAM: Colour = (253, 247, 234)
BLACK: Colour = (0, 0, 0)
RED: Colour = (196, 38, 56)  # inks on cream
NAVY: Colour = (31, 58, 104)
BRASS: Colour = (208, 166, 98)
WOOD: tuple[Colour, Colour] = ((156, 98, 55), (96, 55, 30))  # in the light, and in the shade
_DESIGN_SIZE = (1280, 800)
_DEEP_SATURATION, _DEEP_VALUE = 0.85, 140
_SHRINK, _SMALLEST_UNIT = 0.6, 0.82  # the second in points
_FINGER, _SMALLEST_TEXT = 44, 13  # points
_SHORT_WINDOW, _SMALL_GAP, _CLOSE_UP = 680, 10, 0.65

# The middle and the corners of each cloth.
FELTS: dict[str, tuple[Colour, Colour]] = {
    "green": ((36, 118, 95), (12, 50, 41)),
    "blue": ((42, 98, 150), (13, 36, 64)),
    "wine": ((134, 48, 66), (52, 15, 26)),
    "slate": ((82, 94, 108), (26, 32, 40)),
}


class Style(Enum):
    """A size in design units, and a weight."""

    DISPLAY = (56, "Bold")
    BANNER = (42, "Bold")
    FIGURE = (32, "Bold")
    TITLE = (28, "Bold")
    HEADING = (20, "SemiBold")
    STRONG = (17, "SemiBold")
    BODY = (16, "Medium")
    CAPTION = (14, "SemiBold")
    SMALL = (14, "Medium")


class Tone(Enum):
    """What a piece of text is for. Each reads at 4.5:1 or better on any panel or control."""

    TEXT = WHITE
    MUTED = (178, 200, 193)
    LOSS = (255, 159, 150)
    GOLD = (242, 194, 96)
    US = (127, 214, 192)
    THEM = (247, 170, 144)
    THIRD = (203, 184, 255)  # without partners there are four sides
    FOURTH = (150, 205, 255)


def rgb(code: str) -> Colour:
    """The colour that SVG writes as ``#rrggbb``."""
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def deepened(colour: Colour) -> Colour:
    """The same hue, dark enough to read on cream."""
    hue, _, _ = rgb_to_hsv(*colour)
    red, green, blue = map(round, hsv_to_rgb(hue, _DEEP_SATURATION, _DEEP_VALUE))
    return red, green, blue


@dataclass(frozen=True)
class Theme:
    size: tuple[int, int]
    felt: str = "green"
    high_contrast: bool = False
    text_scale: float = 1.0
    density: float = 1.0  # pixels a point

    INK = (24, 26, 32)  # text on gold, teal, coral or white

    @cached_property
    def unit(self) -> float:
        """Pixels in a design unit. A small window shrinks things less, to keep text legible."""
        fit = min(self.size[0] / _DESIGN_SIZE[0], self.size[1] / _DESIGN_SIZE[1]) / self.density
        points = fit if fit >= 1 else max(_SMALLEST_UNIT, 1 - (1 - fit) * _SHRINK)
        return points * self.density

    @cached_property
    def short(self) -> bool:
        """Whether height is scarce, as on a small laptop."""
        return self.size[1] < self.px(_SHORT_WINDOW)

    @cached_property
    def finger(self) -> int:
        """The least side of anything that is pressed, however small the window."""
        return round(_FINGER * self.density)

    @cached_property
    def smallest_text(self) -> int:
        return round(_SMALLEST_TEXT * self.density)

    def down_px(self, units: float) -> int:
        """A gap or a margin above or below something. A short window closes it up."""
        return self.px(units * _CLOSE_UP if self.short and units > _SMALL_GAP else units)

    def px(self, units: float) -> int:
        """A length that follows the window."""
        return max(1, round(units * self.unit)) if units else 0

    def text_px(self, units: float) -> int:
        """A length that follows the window and the player's text size."""
        return self.px(units * self.text_scale)

    def typeface(self, style: Style) -> Typeface:
        return self._typefaces[style]

    @cached_property
    def _typefaces(self) -> dict[Style, Typeface]:
        def scaled(size: int, weight: str) -> Typeface:
            # Headings are large already, so they gain no more than a 20-unit line does.
            grown = self.px(size + min(size, 20) * (self.text_scale - 1))
            return Typeface(max(grown, self.smallest_text), weight)

        return {style: scaled(*style.value) for style in Style}

    def colour(self, tone: Tone) -> Colour:
        if self.high_contrast:
            return WHITE if tone is Tone.MUTED else mix(tone.value, WHITE, 0.15)
        return tone.value

    @cached_property
    def cloth(self) -> tuple[Colour, Colour]:
        middle, corner = FELTS[self.felt]
        return (corner, mix(corner, BLACK, 0.5)) if self.high_contrast else (middle, corner)

    @cached_property
    def panel(self) -> Colour:
        return BLACK if self.high_contrast else mix(FELTS[self.felt][1], (14, 20, 22), 0.42)

    @cached_property
    def inset(self) -> Colour:
        """A panel within a panel."""
        return self._lit(0.09)

    @cached_property
    def control(self) -> Colour:
        return self._lit(0.23)

    @cached_property
    def hover(self) -> Colour:
        return self._lit(0.32)

    @cached_property
    def rule(self) -> Colour:
        """Dividing lines and the grid of a chart."""
        return mix(self.panel, WHITE, 0.7) if self.high_contrast else self._lit(0.42)

    @cached_property
    def disabled(self) -> Colour:
        """The text of a control that cannot be used now."""
        return mix(self.inset, WHITE, 0.54)

    @property
    def edge(self) -> Colour | None:
        """The outline that high contrast gives to panels and controls."""
        return self.rule if self.high_contrast else None

    def _lit(self, share: float) -> Colour:
        """The panel's colour, lightened with a tint of the felt so that it never looks grey."""
        return mix(self.panel, mix(FELTS[self.felt][0], WHITE, 0.3), share)
