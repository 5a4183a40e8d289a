"""When a drill comes back: a fold over the answers given to it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum, auto

from msgspec import Struct

WAITS = (1, 3, 7)  # days, by the right answers in a row so far; after that it is solved
_TIME_ZONES = 1  # days that a traveller's date can go back


class Mark(StrEnum):
    """How an answer to a drill went. The values are stored in files, so they must not change."""

    RIGHT = auto()
    WRONG = auto()
    KNOWN = auto()  # right at first sight, in a position where the player never erred
    DROPPED = auto()  # a second analysis did not find the mistake


class Answer(Struct, frozen=True, array_like=True, order=True):
    drill: str
    earlier: int  # how many answers came before it, which orders them when the clock is wrong
    day: date
    mark: Mark


@dataclass(frozen=True)
class Learning:
    """How far the player has come with one drill."""

    answers: int = 0
    first_day: date | None = None
    last_day: date | None = None  # of the answer that the wait runs from
    streak: int = 0
    dropped: bool = False

    @property
    def solved(self) -> bool:
        return self.streak >= len(WAITS)

    def days_left(self, today: date) -> int | None:
        """0 if it is due, None if it never will be. A wait that began in the future is over."""
        if self.solved or self.dropped:
            return None
        waited = (today - self.last_day).days if self.last_day else None
        if waited is None or waited < -_TIME_ZONES:
            return 0
        return max(0, WAITS[self.streak] - waited)

    def after(self, answer: Answer) -> "Learning":
        """A right answer counts only when the drill was due, and a wrong one always."""
        day = answer.day
        seen = replace(self, answers=self.answers + 1, first_day=self.first_day or day)
        match answer.mark:
            case Mark.DROPPED:
                return replace(seen, dropped=True)
            case Mark.WRONG:
                return replace(seen, last_day=day, streak=0)
            case Mark.KNOWN if not self.answers:
                return replace(seen, last_day=day, streak=len(WAITS))
        if self.days_left(day) == 0:
            return replace(seen, last_day=day, streak=self.streak + 1)
        return seen


def learning_from(answers: Iterable[Answer]) -> dict[str, Learning]:
    """The progress with each drill, whatever order the answers come in."""
    found: dict[str, Learning] = {}
    for answer in sorted(answers):
        found[answer.drill] = found.get(answer.drill, Learning()).after(answer)
    return found
