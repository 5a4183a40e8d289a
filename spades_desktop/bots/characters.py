"""The twelve players of the club: three of each level."""

from enum import StrEnum, auto

from spades_desktop.bots.habits import Habit, by_habit
from spades_desktop.bots.levels import Level, valued_move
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

    @property
    def habit(self) -> Habit:
        return _HABITS[self]


BY_LEVEL = {
    Level.EASY: (Character.RABBIT, Character.DUCK, Character.PIG),
    Level.MEDIUM: (Character.BEAR, Character.CAT, Character.BULL),
    Level.HARD: (Character.FOX, Character.BADGER, Character.TORTOISE),
    Level.EXPERT: (Character.OWL, Character.RAVEN, Character.TIGER),
}

_HABITS = {
    Character.RABBIT: Habit.CAREFUL_BIDS,
    Character.DUCK: Habit.FOND_OF_NIL,
    Character.PIG: Habit.LEADS_TRUMPS,
    Character.BEAR: Habit.LEADS_TRUMPS,
    Character.CAT: Habit.FOND_OF_NIL,
    Character.BULL: Habit.BOLD_BIDS,
    Character.FOX: Habit.LEADS_TRUMPS,
    Character.BADGER: Habit.OUT_TO_SET,
    Character.TORTOISE: Habit.CAREFUL_BIDS,
    Character.OWL: Habit.CAREFUL_BIDS,
    Character.RAVEN: Habit.FOND_OF_NIL,
    Character.TIGER: Habit.BOLD_BIDS,
}


def decide_as(character: Character, view: View, seed: int) -> Move:
    level = character.level
    return by_habit(character.habit, level, view, *valued_move(level, view, seed))
