"""The twelve players of the club: three of each level."""

from enum import StrEnum, auto

from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import Move, View


class Character(StrEnum):
    RABBIT = auto()
    DUCK = auto()
    PIG = auto()
    BEAR = auto()
    CAT = auto()
    BULL = auto()
    FOX = auto()
    BADGER = auto()
    TORTOISE = auto()
    OWL = auto()
    RAVEN = auto()
    TIGER = auto()

    @property
    def level(self) -> Level:
        return next(level for level, characters in BY_LEVEL.items() if self in characters)


BY_LEVEL = {
    Level.EASY: (Character.RABBIT, Character.DUCK, Character.PIG),
    Level.MEDIUM: (Character.BEAR, Character.CAT, Character.BULL),
    Level.HARD: (Character.FOX, Character.BADGER, Character.TORTOISE),
    Level.EXPERT: (Character.OWL, Character.RAVEN, Character.TIGER),
}


def decide_as(character: Character, view: View, seed: int) -> Move:
    return decide(character.level, view, seed)
