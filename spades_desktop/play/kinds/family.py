"""A game at the family table, where guests play from their phones."""

from dataclasses import replace
from typing import ClassVar, Self

from spades_desktop.engine import Record, Rules
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.storage import SavedGame, Seating


class Family(Kind, frozen=True):
    key: ClassVar[str] = "family"
    helps = False
    shortcuts = False  # a card that played itself would tell the others that it was forced
    rated = False

    @classmethod
    def read(cls, value: object, record: Record) -> Self:
        return cls()

    @classmethod
    def new_game(cls, rules: Rules, seating: Seating) -> SavedGame:
        return replace(SavedGame.new(Record(rules), seating), kind_json={cls.key: True})
