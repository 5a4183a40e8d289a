"""The lines of the daily deals. A line is how one character played one of the player's hands.

They could be worked out again, but another version's bots may play otherwise. So each attempt
keeps the lines that it was ranked against, and a place that was earned stays as it was.
"""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from spades_desktop.bots.characters import Character
from spades_desktop.storage.entry_files import EntryFiles

_WIDEST = 10_000


class StoredLine(Struct, frozen=True):
    margin: Annotated[int, Meta(ge=-_WIDEST, le=_WIDEST)]  # its side's points, less the opponents'
    moves: str  # as in a record, with commas between


class DailyLines(EntryFiles[StoredLine]):
    def get(self, day: date, attempt: str, hand_index: int, who: Character) -> StoredLine | None:
        """A line from the attempt's file, or else from the day's, which is all that 1.2.0 kept."""
        key = _key(hand_index, who)
        return self.read(_name(day, attempt)).get(key) or self.read(str(day)).get(key)

    def note(
        self, day: date, attempt: str, hand_index: int, who: Character, line: StoredLine
    ) -> None:
        name, key = _name(day, attempt), _key(hand_index, who)
        if self.read(name).get(key) != line:
            self.add(name, key, line)


def _name(day: date, attempt: str) -> str:
    return f"attempt-{day}-{attempt}"


def _key(hand_index: int, character: Character) -> str:
    return f"{hand_index + 1} {character}"
