"""The pages that open and close a lesson."""

from spades_desktop.play.lessons import Lesson, lessons
from spades_desktop.ui.screens.parts.routes import Routes
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.widgets import Button, Label, Spacer, Widget, page


class Introduction(Screen):
    width = 620
    overlay = True

    def __init__(self, host: Host, routes: Routes, lesson: Lesson) -> None:
        super().__init__(host)
        self._routes, self._lesson = routes, lesson

    def build(self) -> Widget:
        return page(
            self._lesson.title,
            Label(self._lesson.introduction),
            Button("leave", "Leave", self._routes.show_lessons),
            Spacer(),
            Button("start", "Start", self.back, primary=True),
            subtitle=f"Lesson {lessons().index(self._lesson) + 1} of {len(lessons())}",
        )


class Conclusion(Screen):
    width = 660
    overlay = True

    def __init__(self, host: Host, routes: Routes, lesson: Lesson, *, at_table: bool) -> None:
        super().__init__(host)
        self._routes, self._lesson, self._at_table = routes, lesson, at_table
        self._later = lessons()[lessons().index(lesson) + 1 :]

    def build(self) -> Widget:
        onward = ("Next lesson", self._next) if self._later else ("Play a game", self._play)
        return page(
            "Well played",
            Label(self._lesson.conclusion),
            Button("lessons", "All lessons", self._routes.show_lessons),
            Button("finish", "Finish the hand", self.back) if self._at_table else None,
            Spacer(),
            Button("onward", *onward, primary=True),
            subtitle=self._lesson.title,
        )

    def _play(self) -> None:
        self.host.go_home()
        self.host.top.back()  # which at home moves the focus to the game that Enter starts

    def _next(self) -> None:
        self._routes.show_lessons()
        self._routes.play_lesson(self._later[0])
