"""The game's sounds, which ``build/make_sounds.py`` synthesises."""

from contextlib import suppress
from enum import StrEnum, auto

import pygame

from spades_desktop.resources import asset

IDLE_SECONDS = 20.0


class Cue(StrEnum):
    SHUFFLE = auto()
    FLIP = auto()
    PLAY = auto()
    TRUMP = auto()
    SWEEP = auto()
    BID = auto()
    TURN = auto()
    ILLEGAL = auto()
    SPADES_BROKEN = auto()
    NIL_MADE = auto()
    NIL_BROKEN = auto()
    SET = auto()
    BAG_PENALTY = auto()
    SCORE = auto()
    WIN = auto()
    LOSE = auto()


class Sounds:
    """Holds the audio device only around a sound, as an open device keeps a laptop awake."""

    def __init__(self) -> None:
        self.muted = False
        self.volume = 100  # per cent
        self._enabled = False
        self._loaded: dict[Cue, pygame.mixer.Sound] = {}
        self._seconds_left = 0.0  # until the device is closed, or a missing one is sought again

    def enable(self) -> None:
        """Lets sounds play. Call it after the first frame, as finding a device can be slow."""
        self._enabled = True

    def play(self, cue: Cue) -> None:
        if self.muted or not self._enabled:
            return
        if not self._seconds_left:
            self._seconds_left = IDLE_SECONDS
            with suppress(pygame.error):  # there is no device
                pygame.mixer.init(buffer=1024)
        if pygame.mixer.get_init():
            self._seconds_left = IDLE_SECONDS
            if cue not in self._loaded:
                self._loaded[cue] = pygame.mixer.Sound(asset("sounds", f"{cue}.wav"))
            self._loaded[cue].set_volume((self.volume / 100) ** 2)  # so the steps sound even
            self._loaded[cue].play()

    def update(self, dt: float) -> None:
        if self._seconds_left:
            self._seconds_left -= dt
            if self.muted or self._seconds_left <= 0:
                self.close()

    def close(self) -> None:
        self._seconds_left = 0.0
        self._loaded.clear()
        pygame.mixer.quit()
