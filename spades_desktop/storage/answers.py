"""Every answer to a drill."""

import secrets

from spades_desktop.coach.schedule import Answer
from spades_desktop.storage.entry_files import EntryFiles
from spades_desktop.storage.saver import Receipt


class Answers(EntryFiles[Answer]):
    def all(self) -> list[Answer]:
        self.look_again()
        return list(self.read("answers").values())

    def note(self, answer: Answer) -> Receipt:
        """Stores an answer under a random key, so that two computers never use the same one."""
        return self.add("answers", secrets.token_hex(6), answer)
