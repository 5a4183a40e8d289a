"""Jobs that failed in a worker, and which of them to tell the player of. Play always goes on."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from spades_desktop.engine import Seat
from spades_desktop.play.worker_process import NumPyUnusable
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


class FailuresTold:
    """Remembers what the player has been told, as a broken bot fails again at every move."""

    def __init__(self) -> None:
        self._told: set[object] = set()

    def is_news(self, failure: FailedTask) -> bool:
        """Whether to tell of it: once a game for each task, once for NumPy, always for a hint."""
        lacks_numpy = isinstance(failure.error, NumPyUnusable)
        kind = NumPyUnusable if lacks_numpy else (failure.task, failure.saved.id)
        is_first = kind not in self._told
        self._told.add(kind)
        return is_first or failure.task is Task.HINT
