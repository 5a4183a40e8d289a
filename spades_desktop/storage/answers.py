"""Every answer to a drill. They are only ever added to, so two computers' files can be joined."""

import secrets

from spades_desktop.coach.schedule import Answer
from spades_desktop.storage.entry_files import EntryFiles
from spades_desktop.storage.paths import Paths
from spades_desktop.storage.reports import Problem
from spades_desktop.storage.saver import Receipt, Saver

_Answers = dict[str, Answer]  # each under a random name
_NAME_BYTES = 6


class Answers:
    def __init__(self, paths: Paths, saver: Saver) -> None:
        self._files = EntryFiles(paths, paths.drills, _Answers, saver)
        self._known: _Answers = {}

    def all(self) -> list[Answer]:
        for path in self._files.find():
            self._known = self._known | self._files.read(path)
        return list(self._known.values())

    def note(self, answer: Answer) -> Receipt:
        """Writes all that are known, which mends a file that a sync has put back."""
        self._known = self._known | {secrets.token_hex(_NAME_BYTES): answer}
        return self._files.add("answers.json", self._known)

    def problems(self) -> list[Problem]:
        return self._files.problems()
