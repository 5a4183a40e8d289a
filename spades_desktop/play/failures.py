"""A job that failed in a worker. Play goes on after each of them."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from spades_desktop.engine import Seat
from spades_desktop.storage import SavedGame


class Task(Enum):
    MOVE = auto()
    HINT = auto()
    TUTOR = auto()
    REVIEW = auto()
    LINES = auto()  # the characters' play of a daily deal


@dataclass(frozen=True)
class FailedTask:
    task: Task
    saved: SavedGame
    seat: Seat
    error: Exception


Report = Callable[[FailedTask], None]
