"""How far the player has come with each theme: its lesson, and its stock drills."""

from collections.abc import Collection
from dataclasses import dataclass

from spades_desktop.play.lessons import Lesson, lessons
from spades_desktop.progress.drills import DrillBook


@dataclass(frozen=True)
class ThemeProgress:
    lesson: Lesson
    lesson_done: bool
    solved: int
    drills: int

    @property
    def is_complete(self) -> bool:
        return self.lesson_done and self.solved == self.drills


def theme_progress(book: DrillBook, lessons_done: Collection[str]) -> list[ThemeProgress]:
    """Each theme, in the lessons' order. The player's own mistakes come and go, so are left out."""
    themes = []
    for lesson in lessons():
        solved = [drill.learning.solved for drill in book.on(lesson) if not drill.is_own]
        themes.append(ThemeProgress(lesson, lesson.id in lessons_done, sum(solved), len(solved)))
    return themes


def next_theme(themes: list[ThemeProgress]) -> ThemeProgress:
    """The first theme with a lesson still to do or, after that, with drills still to solve."""
    return min(themes, key=lambda theme: (theme.lesson_done, theme.is_complete))
