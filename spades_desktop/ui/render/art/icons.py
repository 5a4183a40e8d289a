"""Small line icons."""

from enum import Enum

from pygame import Surface

from spades_desktop.ui.render.art.svg import rasterise
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import Colour


class Icon(Enum):
    """An icon's SVG strokes, in a square of 24 units that is centred on the origin."""

    GEAR = (
        "M7-1.9 9.9-1.6 9.9 1.6 7 1.9 6.2 3.6 8.1 5.9 5.9 8.1 3.6 6.2 1.9 7 1.6 9.9-1.6 9.9-1.9"
        " 7-3.6 6.2-5.9 8.1-8.1 5.9-6.2 3.6-7 1.9-9.9 1.6-9.9-1.6-7-1.9-6.2-3.6-8.1-5.9-5.9-8.1"
        "-3.6-6.2-1.9-7-1.6-9.9 1.6-9.9 1.9-7 3.6-6.2 5.9-8.1 8.1-5.9 6.2-3.6ZM-3 0a3 3 0 1 0 6"
        " 0a3 3 0 1 0-6 0"
    )
    LEFT = "M3-7L-4 0L3 7"
    RIGHT = "M-3-7L4 0L-3 7"
    SPEECH = "M-6-8H6q3 0 3 3V2q0 3-3 3H0l-4.5 4V5H-6q-3 0-3-3V-5q0-3 3-3Z"
    SCREEN = "M-10-8H10V5H-10ZM-5 9H5M0 5V9"
    SPEAKER = "M-10-3H-6L0-8V8L-6 3H-10ZM4-3Q6.5 0 4 3M7.5-6.5Q13 0 7.5 6.5"
    ARROW = "M-8 0H7M1-6L7 0L1 6"
    RISING = "M-9 5L-3-1L1 3L9-6M3.5-6H9V-.5"
    SCALES = "M0-9V8M-4.5 8.5h9M-7-5.5H7M-7-5.5L-10 2q3 4 6 0ZM7-5.5L4 2q3 4 6 0Z"
    EYE = "M-10 0Q0-12 10 0Q0 12-10 0ZM-2.6 0a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0"
    CAP = "M0-8L11-3L0 2L-11-3ZM-6 0V5Q0 10 6 5V0M11-3V4"
    BARS = "M-10 9H10M-6 5V0M0 5V-9M6 5V-4"
    CLOCK = "M-9.5 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0M0-5V0L4 3"
    BOOK = "M0-5Q-4-9-10-8V7Q-4 6 0 9Q4 6 10 7V-8Q4-9 0-5V9"
    SLIDERS = "M-10-7H10M-10 0H10M-10 7H10M-4-9.5V-4.5M5-2.5V2.5M-1 4.5V9.5"
    BULB = "M-3.5 6C-3.5 2-7 1-7-3.5a7 7 0 0 1 14 0C7 1 3.5 2 3.5 6ZM-2.5 10H2.5"
    UNDO = "M-4-9L-9-4L-4 1M-9-4H3a6 6 0 0 1 0 12H-2"
    REDO = "M4-9L9-4L4 1M9-4H-3a6 6 0 0 0 0 12H2"
    CARDS = "M-3-9H8V6H-3ZM-8-5V10H3"
    MENU = "M-8-6H8M-8 0H8M-8 6H8"
    WARNING = "M0-9L10 8H-10ZM0-2V2M0 5V5.2"
    SWAP = "M-8-4H8L4-8M8 4H-8L-4 8"
    TARGET = (
        "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0M-4.8 0a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0M0 0h.1"
    )
    CLOSE = "M-6-6L6 6M6-6L-6 6"
    PENCIL = "M-8 8L-7 3L4-8L8-4L-3 7ZM1-5L5-1"
    POWER = "M0-10V0M-5.5-6.5a9 9 0 1 0 11 0"


@cached
def icon(shape: Icon, size: int, colour: Colour) -> Surface:
    stroke = f'stroke="rgb{colour}" stroke-width="1.7" stroke-linecap="round"'
    path = f'<path d="{shape.value}" fill="none" {stroke} stroke-linejoin="round"/>'
    return rasterise(path, (size, size), size / 24)
