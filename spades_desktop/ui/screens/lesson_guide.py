"""Steers the table through a lesson."""

from spades_desktop.engine import Move, Phase, View
from spades_desktop.play.lessons import Lesson, lessons
from spades_desktop.ui import routes
from spades_desktop.ui.table.guide import Guide
from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.shell import Shell
from spades_desktop.ui.toolkit.widgets import Button, Label, Spacer, Widget, page


def start_lesson(shell: Shell, lesson: Lesson) -> None:
    routes.play_lesson(shell, lesson.game.record, _LessonGuide(shell, lesson))


class _LessonGuide(Guide):
    def __init__(self, shell: Shell, lesson: Lesson) -> None:
        self._shell, self._lesson = shell, lesson
        self._concluded = False

    def scripted(self, view: View) -> Move | None:
        step = self._lesson.step(view)
        return step.move if step else None

    def prompt(self, view: View) -> str:
        step = self._lesson.step(view)
        return step.prompt if step else ""

    def is_quiz(self, view: View) -> bool:
        step = self._lesson.step(view)
        return step is not None and step.is_quiz

    def objection(self, view: View, move: Move) -> str | None:
        step = self._lesson.step(view)
        return step.correction if step and move != step.move else None

    def interlude(self, view: View) -> Screen | None:
        done = self._lesson.steps_done(view)
        if done == 0:
            return _Introduction(self._shell, self._lesson)
        if done == len(self._lesson.steps) and view.phase is not Phase.OVER:
            return self._conclude(at_table=True)
        return None

    def finish(self) -> None:
        if not self._concluded:
            self._shell.push(self._conclude(at_table=False))

    def _conclude(self, *, at_table: bool) -> Screen:
        self._concluded = True
        done = self._shell.settings.lessons_done | {self._lesson.id}
        self._shell.store.change_settings(lessons_done=done)
        return _Conclusion(self._shell, self._lesson, at_table)


class _Introduction(Screen):
    width = 620
    overlay = True

    def __init__(self, shell: Shell, lesson: Lesson) -> None:
        super().__init__(shell)
        self._lesson = lesson

    def build(self) -> Widget:
        return page(
            self._lesson.title,
            Label(self._lesson.introduction),
            Button("Leave", lambda: routes.show_lessons(self.shell)),
            Spacer(),
            Button("Start", self.back, primary=True),
            subtitle=f"Lesson {lessons().index(self._lesson) + 1} of {len(lessons())}",
        )


class _Conclusion(Screen):
    width = 660
    overlay = True

    def __init__(self, shell: Shell, lesson: Lesson, at_table: bool) -> None:
        super().__init__(shell)
        self._lesson, self._at_table = lesson, at_table
        self._later = lessons()[lessons().index(lesson) + 1 :]

    def build(self) -> Widget:
        onward = ("Next lesson", self._next) if self._later else ("Play a game", self._play)
        return page(
            "Well played",
            Label(self._lesson.conclusion),
            Button("All lessons", lambda: routes.show_lessons(self.shell)),
            Button("Finish the hand", self.back) if self._at_table else None,
            Spacer(),
            Button(*onward, primary=True),
            subtitle=self._lesson.title,
        )

    def _play(self) -> None:
        self.shell.go_home()
        self.shell.top.back()  # which at home moves the focus to the game that Enter starts

    def _next(self) -> None:
        routes.show_lessons(self.shell)
        start_lesson(self.shell, self._later[0])
