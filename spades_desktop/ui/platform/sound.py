"""The game's sounds, which ``build/make_sounds.py`` synthesises."""

from enum import StrEnum, auto

import pygame

from spades_desktop.resources import asset


class Cue(StrEnum):
    SHUFFLE = auto()
    DEAL = auto()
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
    """Silent until opened, and for good if there is no audio device."""

    def __init__(self) -> None:
        self.muted = False
        self._sounds: dict[Cue, pygame.mixer.Sound] = {}

    def open(self) -> None:
        """Finding a device can be slow, so call this after the first frame."""
        try:
            pygame.mixer.init(buffer=1024)
        except pygame.error:
            return
        self._sounds = {cue: pygame.mixer.Sound(asset("sounds", f"{cue}.wav")) for cue in Cue}

    def play(self, cue: Cue) -> None:
        if cue in self._sounds and not self.muted:
            self._sounds[cue].play()
