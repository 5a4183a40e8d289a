"""What keeps a game out of the unassisted statistics."""

from dataclasses import replace
from enum import Enum, auto

from spades_desktop.storage import SavedGame


class Assistance(Enum):
    """Each thing that a player can do which marks a game as assisted. They are told first."""

    HINT = auto()
    UNDO = auto()
    EXPORT = auto()  # of an unfinished game, whose record shows every hand
    SHOW_NUMBER = auto()  # of an unfinished game, whose number gives every deal
    CONTINUE_RECORD = auto()
    CHOOSE_NUMBER = auto()


def with_deals_known(saved: SavedGame) -> SavedGame:
    return replace(saved, deals_known=True)
