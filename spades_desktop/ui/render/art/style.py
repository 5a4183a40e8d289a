"""The proportions and inks of the deck."""

from dataclasses import dataclass
from typing import Self

from spades_desktop.storage import Settings
from spades_desktop.ui.render.art.svg import PAPER, rounded

WIDTH = 126  # of a card, in the units of the drawings
ASPECT = 1.4
CHIP_ASPECT = 1.55
CORNER = 0.08
HEIGHT = WIDTH * ASPECT

BLANK_CARD = rounded(WIDTH, HEIGHT, WIDTH * CORNER, 'fill="#c9c2b0"') + rounded(
    WIDTH - 1.6, HEIGHT - 1.6, WIDTH * CORNER - 0.8, f'fill="{PAPER}"'
)

_ON_PAPER = {"S": "#1c2026", "H": "#c62839", "D": "#1558c0", "C": "#14733c"}
_ON_DARK = {"S": "#f4f7f5", "H": "#ff9a9a", "D": "#8fc1ff", "C": "#8be0a4"}
_TWO_COLOURS = {"S": "S", "C": "S", "H": "H", "D": "H"}
_LARGE_TEXT = 1.5  # from this text size up, the ranks are large too


@dataclass(frozen=True)
class DeckStyle:
    four_colours: bool = False
    large_index: bool = False

    @classmethod
    def of(cls, settings: Settings) -> Self:
        large = settings.large_index or settings.text_scale >= _LARGE_TEXT
        return cls(settings.four_colours, large)


def suit_colour(suit: str, style: DeckStyle, *, on_dark: bool = False) -> str:
    inks = _ON_DARK if on_dark else _ON_PAPER
    return inks[suit if style.four_colours else _TWO_COLOURS[suit]]
