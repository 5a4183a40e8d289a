"""Runs frames in real time, and far fewer while nothing moves."""

import time
from collections.abc import Callable, Iterable
from typing import Protocol

import pygame

from spades_desktop.ui.platform.event_queue import get_events
from spades_desktop.ui.platform.layouts import as_latin
from spades_desktop.ui.platform.repeats import RepeatFilter
from spades_desktop.ui.platform.window import Window

_SLOWEST_RATE, _FASTEST_RATE = 60, 144  # frames a second, while anything moves
FRAME = 1 / _SLOWEST_RATE
_NAP = 0.05  # between looks at the input, when nothing moves
_ALERT_SECONDS = 0.7  # after any input, more is likely
_LONGEST_STEP = 0.1  # after a stall, motion resumes rather than leaps
_CHORE_SECONDS = 0.25


class Program(Protocol):
    running: bool

    @property
    def animating(self) -> bool: ...

    def frame(self, events: Iterable[pygame.Event], dt: float) -> None: ...

    def rest(self, seconds: float) -> None:
        """Waits for the next frame."""


def run(program: Program, window: Window, chore: Callable[[], None]) -> None:
    """Runs frames until the program stops, and calls ``chore`` a few times a second."""
    repeats = RepeatFilter()
    last_frame = last_input = last_chore = time.perf_counter()

    def frame(events: Iterable[pygame.Event] = ()) -> None:
        nonlocal last_frame
        before, last_frame = last_frame, time.perf_counter()
        program.frame(events, min(last_frame - before, _LONGEST_STEP))

    while program.running:
        events = [normalised(event) for event in get_events(frame) if repeats.allows(event)]
        frame(events)
        if events:
            last_input = last_frame
        if last_frame - last_chore > _CHORE_SECONDS:
            last_chore = last_frame
            chore()
        if program.animating:
            interval = 1 / min(max(window.refresh_rate, _SLOWEST_RATE), _FASTEST_RATE)
        else:
            interval = FRAME if last_frame - last_input < _ALERT_SECONDS else _NAP
        program.rest(max(0.0, last_frame + interval - time.perf_counter()))


def normalised(event: pygame.Event) -> pygame.Event:
    """The event as it would be from a US keyboard, or from a wheel with notches."""
    if event.type == pygame.KEYDOWN:
        return as_latin(event)
    if event.type == pygame.MOUSEWHEEL:
        # SDL adds a trackpad's fractions up into ``y``, and pygame drops the events in between.
        return pygame.Event(event.type, event.dict | {"precise_y": float(event.y)})
    return event
