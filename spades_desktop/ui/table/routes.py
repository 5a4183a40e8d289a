"""The screens that the table opens, without knowing what they are."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from spades_desktop.engine import Game, View
from spades_desktop.text.people import People

if TYPE_CHECKING:  # the home screen opens sooner without them
    from spades_desktop.play.lessons import Lesson
    from spades_desktop.play.match import Match
    from spades_desktop.play.status import Doubting


class TableRoutes(Protocol):
    def show_menu(self, match: Match) -> None: ...

    def ask_if_sure(self, match: Match, doubting: Doubting) -> None: ...

    def show_hand_sheet(self, match: Match) -> None: ...

    def show_score_sheet(self, game: Game, people: People) -> None: ...

    def show_last_trick(self, seen: View, people: People) -> None: ...

    def show_cards_out(self, seen: View, people: People) -> None: ...

    def introduce_lesson(self, lesson: Lesson) -> None: ...

    def conclude_lesson(self, lesson: Lesson, *, at_table: bool) -> None: ...
