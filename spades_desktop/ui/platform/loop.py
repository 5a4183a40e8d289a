"""Runs frames in real time, and naps while nothing moves."""

import time
from collections.abc import Iterable
from typing import Protocol

import pygame

from spades_desktop.ui.platform.repeats import RepeatFilter

FRAME = 1 / 60
_NAP = 0.05  # between looks at the input, when nothing moves
_ALERT_SECONDS = 0.7  # after any input, more is likely
_LONGEST_STEP = 0.1  # after a stall, motion resumes rather than leaps


class Program(Protocol):
    running: bool

    @property
    def animating(self) -> bool: ...

    def frame(self, events: Iterable[pygame.Event], dt: float) -> None: ...


def run(program: Program) -> None:
    repeats = RepeatFilter()
    last_frame = last_input = time.perf_counter()
    while program.running:
        events, now = list(filter(repeats.allows, pygame.event.get())), time.perf_counter()
        if events:
            last_input = now
        program.frame(events, min(now - last_frame, _LONGEST_STEP))
        last_frame = now
        alert = program.animating or now - last_input < _ALERT_SECONDS
        time.sleep(max(0.0, now + (FRAME if alert else _NAP) - time.perf_counter()))
