"""The list of lessons."""

from functools import partial

from spades_desktop.play.lessons import Lesson, lessons
from spades_desktop.ui.screens.lesson_guide import start_lesson
from spades_desktop.ui.screens.parts.pieces import Shelf, titled
from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Label,
    Row,
    Spacer,
    Style,
    Tile,
    Tone,
    Widget,
    page,
)


class LessonsScreen(Screen):
    width = 900

    def shown(self) -> None:
        self.refresh(self._next_id())

    def build(self) -> Widget:
        return page(
            "Lessons",
            Shelf(*map(self._tile, lessons())),
            Spacer(),
            Button("Back", self.back),
            subtitle="Each is a few tricks at the table, with a guide.",
        )

    def _next_id(self) -> str:
        done = self.shell.settings.lessons_done
        return next((lesson.id for lesson in lessons() if lesson.id not in done), "Back")

    def _tile(self, lesson: Lesson) -> Widget:
        done = lesson.id in self.shell.settings.lessons_done
        content = Row(
            Label(str(lessons().index(lesson) + 1), Style.HEADING, Tone.GOLD).grow(0, 20),
            titled(lesson.title, lesson.summary).grow(),
            Label("Done", Style.CAPTION, Tone.US) if done else None,
        )
        start = partial(start_lesson, self.shell, lesson)
        primary = lesson.id == self._next_id()
        return Tile(content, start, name=lesson.id, primary=primary, padding=(18, 14)).grow(
            basis=340
        )
