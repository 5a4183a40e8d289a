"""The drills in words."""

from datetime import date
from typing import NamedTuple

from spades_desktop.coach.schedule import Learning
from spades_desktop.progress.drills import Drill, Due
from spades_desktop.text.cards import spelt
from spades_desktop.text.wording import counted

_DRILLS_A_MINUTE = 1.5
_HOW_THEY_RETURN = "Each comes back, less and less often, until you have it."
_WHERE_THEY_COME_FROM = "Clear mistakes from your games will come here."


class DueWords(NamedTuple):
    lead: str  # it stands out, before the rest
    rest: str
    second_line: str


def word_due(due: Due) -> DueWords:
    if not due.count:
        if due.untried:
            return DueWords(counted(due.untried, "position"), "to try", "Sorted by theme")
        return DueWords("Nothing is due.", "", "Any theme can be practised")
    minutes = round(due.count / _DRILLS_A_MINUTE)
    length = f"About {spelt(minutes)} minutes" if minutes > 1 else "About a minute"
    if due.own == due.count:
        return DueWords(f"{due.count} due,", "from your own mistakes", length)
    rest = f"{due.own} from your own games" if due.own else "for another try"
    return DueWords(f"{due.count} due,", rest, length)


def word_progress(drills: list[Drill]) -> str:
    solved = f"{sum(drill.learning.solved for drill in drills)} of {len(drills)} solved"
    own = sum(drill.is_own for drill in drills)
    return f"{solved} · {own} from your games" if own else solved


def word_return(learning: Learning, today: date) -> str:
    days = learning.days_left(today)
    if days is None:
        return "Solved."
    return f"It comes back in {spelt(days)} days." if days > 1 else "It comes back tomorrow."


def word_today(due: Due) -> tuple[str, str]:
    """A heading, and what it means."""
    if due.count:
        lead, rest, length = word_due(due)
        return f"{lead} {rest}", f"{length}. {_HOW_THEY_RETURN}"
    return "A few of every kind", f"Nothing is due. {_WHERE_THEY_COME_FROM}"
