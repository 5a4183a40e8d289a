"""A short shower of suits, for a win."""

import math
import random

from spades_desktop.engine import SUITS
from spades_desktop.storage import Settings
from spades_desktop.ui.render.art import suit_shape
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Tone

_PIECES, _SECONDS = 70, 5.0
_TONES = (Tone.GOLD, Tone.US, Tone.THEM, Tone.TEXT)


class Confetti:
    def __init__(self) -> None:
        self._time = _SECONDS  # nothing falls until it is started
        self._pieces = [
            (random.random(), random.uniform(0, 1.8), random.uniform(0.36, 0.6))
            for _ in range(_PIECES)
        ]

    @property
    def falling(self) -> bool:
        return self._time < _SECONDS

    def start(self, settings: Settings) -> None:
        if not settings.reduced_motion:
            self._time = 0.0

    def advance(self, dt: float) -> None:
        self._time += dt

    def draw(self, painter: Painter) -> None:
        if not self.falling:
            return
        width, height = painter.theme.size
        for index, (across, delay, speed) in enumerate(self._pieces):
            age = self._time - delay
            size = painter.theme.px(16 + 7 * (index % 3))
            shape = suit_shape(SUITS[index % 4], size, _TONES[index // 4 % 4].value)
            x = across + 0.015 * math.sin(3 * age + index)
            painter.centre(shape, (round(x * width), round((age * speed - 0.05) * height)))
