"""A short shower of suits, for a win."""

import math
import random

from spades_desktop.engine import SUITS
from spades_desktop.ui.render.art import suit_shape
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Tone

_PIECES, _SECONDS = 70, 5.0
_TONES = (Tone.GOLD, Tone.US, Tone.THEM, Tone.TEXT)


class Confetti:
    def __init__(self) -> None:
        self._time = 0.0
        self._pieces = [
            (random.random(), random.uniform(0, 1.8), random.uniform(0.36, 0.6))
            for _ in range(_PIECES)
        ]

    def advance(self, dt: float) -> bool:
        """Say whether any of it is still falling."""
        self._time += dt
        return self._time < _SECONDS

    def draw(self, painter: Painter) -> None:
        width, height = painter.theme.size
        for index, (across, delay, speed) in enumerate(self._pieces):
            age = self._time - delay
            size = painter.theme.px(16 + 7 * (index % 3))
            shape = suit_shape(SUITS[index % 4], size, _TONES[index // 4 % 4].value)
            x = across + 0.015 * math.sin(3 * age + index)
            painter.centre(shape, (round(x * width), round((age * speed - 0.05) * height)))
