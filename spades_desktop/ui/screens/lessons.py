"""The list of lessons."""

from functools import partial

from spades_desktop.play.lessons import Lesson, lessons
from spades_desktop.ui.context import AppScreen
from spades_desktop.ui.screens.parts.pieces import Shelf, titled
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


class LessonsScreen(AppScreen):
    width = 900

    def shown(self) -> None:
        self.refresh(self._next_id())

    def build(self) -> Widget:
        return page(
            "Lessons",
            Shelf(*map(self._tile, lessons())),
            Spacer(),
            Button("back", "Back", self.back),
            subtitle="Each is played at the table, with a guide.",
        )

    def _next_id(self) -> str:
        done = self._preferences.settings.lessons_done
        return next((lesson.id for lesson in lessons() if lesson.id not in done), "back")

    def _tile(self, lesson: Lesson) -> Widget:
        done = lesson.id in self._preferences.settings.lessons_done
        content = Row(
            Label(str(lessons().index(lesson) + 1), Style.HEADING, Tone.GOLD).grow(0, 20),
            titled(lesson.title(), lesson.summary()).grow(),
            Label("Done", Style.CAPTION, Tone.US) if done else None,
        )
        start = partial(self.app.play_lesson, lesson)
        primary = lesson.id == self._next_id()
        return Tile(lesson.id, content, start, primary=primary, padding=(18, 14)).grow(basis=340)
