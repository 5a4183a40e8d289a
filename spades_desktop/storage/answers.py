"""Every answer to a drill. They are only ever added to, so two computers' files can be joined."""

import secrets
from functools import partial
from pathlib import Path

from spades_desktop.coach.schedule import Answer
from spades_desktop.formats.reading import Unreadable, convert, read_json
from spades_desktop.storage.reports import Problem
from spades_desktop.storage.saver import Receipt, Saver
from spades_desktop.storage.shared_file import add_entries

_Answers = dict[str, Answer]  # each under a random name
_NAME_BYTES = 6


def read_answers(path: Path) -> _Answers:
    """Raises ``Unreadable``."""
    return convert(read_json(path), _Answers)


class Answers:
    def __init__(self, folder: Path, saver: Saver) -> None:
        self._folder, self._saver = folder, saver
        self._known: _Answers = {}
        self._skipped: list[Problem] = []

    def all(self) -> list[Answer]:
        """From every file, as a sync may have left several."""
        self._skipped = []
        for path in sorted(self._folder.glob("[!.]*.json")):
            try:
                self._known = self._known | read_answers(path)
            except Unreadable as error:
                self._skipped.append(Problem(f"{self._folder.name}/{path.name}", error))
        return list(self._known.values())

    def note(self, answer: Answer) -> Receipt:
        """Writes all that are known, which mends a file that a sync has put back."""
        self._known = self._known | {secrets.token_hex(_NAME_BYTES): answer}
        path = self._folder / "answers.json"
        return self._saver.submit(path, partial(add_entries, path, self._known, _Answers))

    def problems(self) -> list[Problem]:
        return self._skipped
