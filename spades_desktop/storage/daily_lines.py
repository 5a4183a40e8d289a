"""How each character played each hand of a daily deal.

They can be worked out again, but a later version's bots may play otherwise. They are kept so that
a place in the standings, once earned, stays as it was.
"""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from spades_desktop.bots.characters import Character
from spades_desktop.storage.entry_files import EntryFiles
from spades_desktop.storage.occasions import DAILY_HANDS
from spades_desktop.storage.paths import Paths
from spades_desktop.storage.reports import Problem
from spades_desktop.storage.saver import Saver

_WIDEST = 10_000


class StoredLine(Struct, frozen=True):
    margin: Annotated[int, Meta(ge=-_WIDEST, le=_WIDEST)]  # its side's points, less the opponents'
    moves: str  # as in a record, with commas between


_Lines = dict[str, StoredLine]  # by the hand's number and the character, as in "3 fox"


class LineFiles:
    """A file for each day."""

    def __init__(self, paths: Paths, saver: Saver) -> None:
        self._files = EntryFiles(paths, paths.daily_lines, _Lines, saver)
        self._days: dict[date, _Lines] = {}
        self._noted: dict[date, _Lines] = {}

    def get(self, day: date, hand_index: int, character: Character) -> StoredLine | None:
        return self._of(day).get(_key(hand_index, character))

    def totals(self, day: date) -> dict[Character, int] | None:
        """Each character's margin over all the hands. None while a line is missing."""
        lines, hands = self._of(day), range(DAILY_HANDS)
        try:
            return {c: sum(lines[_key(index, c)].margin for index in hands) for c in Character}
        except KeyError:
            return None

    def note(self, day: date, hand_index: int, character: Character, line: StoredLine) -> None:
        key = _key(hand_index, character)
        self._of(day)[key] = line
        noted = self._noted[day] = self._noted.get(day, {}) | {key: line}
        self._files.add(f"{day}.json", noted)

    def problems(self) -> list[Problem]:
        return self._files.problems()

    def _of(self, day: date) -> _Lines:
        """From all its files, as a sync may have left several. The original has the last word."""
        if day not in self._days:
            lines: _Lines = {}
            for path in sorted(self._files.find(str(day)), key=lambda path: len(path.name)):
                lines = self._files.read(path) | lines
            self._days[day] = lines
        return self._days[day]


def _key(hand_index: int, character: Character) -> str:
    return f"{hand_index + 1} {character}"
