"""The ways to the drills, and to the lesson on a topic."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from spades_desktop.ui.navigation.services import Services

if TYPE_CHECKING:
    from spades_desktop.coach.topics import Topic
    from spades_desktop.play.drill_round import Marked, Round, Showing


class DrillNavigation(Services):
    def show_drills(self) -> None:
        from spades_desktop.ui.screens.drills import DrillsScreen

        self.shell.push(DrillsScreen(self.shell, self, self.store))

    def teach(self, topic: Topic) -> None:
        from spades_desktop.play.topic_lessons import lesson_on

        self.play_lesson(lesson_on(topic))

    def start_drills(self, topic: Topic | None = None) -> None:
        from spades_desktop.play.analyses import Analyses
        from spades_desktop.play.drill_round import Round
        from spades_desktop.play.drills import DrillBook
        from spades_desktop.ui.screens.drill_pages import RoundScreen

        analyses = Analyses(self.move_worker)  # no bot needs it, and the player is waiting
        drills = Round(DrillBook(self.store).next_round(topic), self.store, analyses, self.report)
        self.shell.push(RoundScreen(self.shell, drills, partial(self._sit_down_to_drill, drills)))

    def _sit_down_to_drill(self, drills: Round, showing: Showing) -> None:
        from spades_desktop.play.drill_round import DRILL_MODE
        from spades_desktop.play.match import Match
        from spades_desktop.play.seating import Seating
        from spades_desktop.ui.table.drill import DrillTable

        seating = Seating.around(showing.puzzle.seen.seat, showing.saved)
        match = Match(
            showing.saved,
            seating,
            DRILL_MODE,
            store=self.store,
            worker=self.move_worker,
            report=self.report,
        )
        self.shell.push(
            DrillTable(
                self.shell, self, self.preferences, match, self.sounds, self.prerenderer, drills
            )
        )

    def show_drill_so_far(self, drills: Round) -> None:
        from spades_desktop.ui.screens.drill_pages import SoFar

        self.shell.push(SoFar(self.shell, self, self.preferences, drills))

    def show_drill_mark(self, drills: Round, marked: Marked) -> None:
        from spades_desktop.ui.screens.drill_pages import MarkPage

        self.shell.push(MarkPage(self.shell, self, self.preferences, drills, marked))
