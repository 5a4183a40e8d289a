"""What the store has to tell the player. ``text.storage`` puts it into words."""

from dataclasses import dataclass
from enum import Enum, auto

from msgspec import Struct

from spades_desktop.engine import IllegalRecord
from spades_desktop.formats.reading import Unreadable

Place = tuple[str, ...]  # the keys that lead to a value in a JSON file, in lower case


class SaveTrouble(Enum):
    """Why saving is behind."""

    DISK_FULL = auto()
    READ_ONLY = auto()
    FOLDER_MISSING = auto()
    FILE_HELD = auto()  # by another program, such as a virus scanner
    TOO_LARGE = auto()  # to be read again
    DISK_ERROR = auto()


class NewsKind(Enum):
    FOLDER_REMADE = auto()
    GAME_KEPT_TWICE = auto()  # its file was changed by something else, so ours has a new name
    SETTINGS_MERGED = auto()
    SETTINGS_MOVED = auto()  # their file became unreadable, so ours has a new name


@dataclass(frozen=True)
class News:
    """Something that is told once."""

    kind: NewsKind
    file: str = ""  # the name under which saving goes on


class BadValue(Struct, frozen=True, array_like=True, gc=False):
    """A value that was passed over, in a file that was otherwise read."""

    place: Place
    cause: str


@dataclass(frozen=True)
class Problem:
    file: str
    cause: Unreadable | IllegalRecord | BadValue

    @property
    def whole_file(self) -> bool:
        return not isinstance(self.cause, BadValue)
