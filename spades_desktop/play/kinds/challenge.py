"""A friend's challenge: their deals and their table, with their result to beat."""

from dataclasses import replace
from typing import ClassVar, Self

import msgspec

from spades_desktop.engine import Record
from spades_desktop.formats.reading import convert, fold_keys
from spades_desktop.play.challenges import FinalScore, Invitation
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.storage import SavedGame, Seating


class Challenge(Kind, frozen=True):
    to_beat: FinalScore

    key: ClassVar[str] = "challenge"
    helps = False
    rated = False  # the friend has seen the deals, and may have told

    @classmethod
    def read(cls, value: object, record: Record) -> Self:
        return cls(convert(fold_keys(value, cls.key), FinalScore))

    @classmethod
    def new_game(cls, invitation: Invitation) -> SavedGame:
        seating = Seating.alone(invitation.lineup)
        saved = SavedGame.new(Record(invitation.rules), seating, invitation.number)
        return replace(saved, kind_json={cls.key: msgspec.to_builtins(invitation.score)})

    @property
    def friends_score(self) -> FinalScore:
        return self.to_beat
