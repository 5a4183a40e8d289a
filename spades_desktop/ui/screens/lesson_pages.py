"""The pages that open and close a lesson."""

from functools import partial

from spades_desktop.engine import RULES_250, RULES_500, view
from spades_desktop.play.lessons import Illustration, Lesson, Page, lessons
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.parts.faces import company
from spades_desktop.ui.screens.parts.lesson_pictures import cards, face_down, scoreboard
from spades_desktop.ui.screens.parts.pieces import note, rewind
from spades_desktop.ui.screens.parts.routes import Routes
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.widgets import Button, Column, Label, Spacer, Widget, page

_ONWARD = "onward"


class _OneOf(Widget):
    """As tall as the tallest page, so that the buttons stay under the pointer."""

    def __init__(self, pages: list[Widget], index: int) -> None:
        super().__init__([pages[index]])
        self._pages = pages

    def height(self, theme: Theme, width: int) -> int:
        return max(each.height(theme, width) for each in self._pages)


class Introduction(Screen):
    width = 700
    overlay = True

    def __init__(
        self, host: Host, routes: Routes, preferences: Preferences, lesson: Lesson
    ) -> None:
        super().__init__(host)
        self._routes, self._preferences, self._lesson = routes, preferences, lesson
        self._index = 0

    def build(self) -> Widget:
        lesson, index = self._lesson, self._index
        shown, last = lesson.pages[index], index == len(lesson.pages) - 1
        onward = ("Start", self.back) if last else ("Next", partial(self._turn, 1))
        return page(
            shown.heading(),
            _OneOf([self._body(each) for each in lesson.pages], index),
            Button("leave", "Leave", self._routes.show_lessons),
            Button("previous", "Back", partial(self._turn, -1)) if index else None,
            Spacer(),
            note(f"{index + 1} of {len(lesson.pages)}") if len(lesson.pages) > 1 else None,
            Button(_ONWARD, *onward, primary=True),
            subtitle=f"Lesson {lessons().index(lesson) + 1} of {len(lessons())}: {lesson.title()}",
        )

    def _body(self, shown: Page) -> Widget:
        paragraphs = Column(*map(Label, shown.text().split("\n")), gap=6)
        return Column(self._picture(shown), paragraphs, gap=18)

    def _picture(self, shown: Page) -> Widget | None:
        lesson, preferences = self._lesson, self._preferences
        match shown.picture:
            case Illustration.PLAYERS:
                return company(preferences, 96)
            case Illustration.CARDS:
                return cards(shown.cards.split(), preferences.deck_style)
            case Illustration.FACE_DOWN:
                return face_down(preferences.settings.back)
            case Illustration.SCOREBOARD:
                people = preferences.people_of(preferences.settings.lineup, lesson.learner)
                return scoreboard(view(lesson.game.state, lesson.learner), people)
        return None

    def _turn(self, direction: int) -> None:
        self._index += direction
        rewind(self)
        self.refresh(_ONWARD)
        self.host.spend_click()
        self.host.read_again()


class Conclusion(Screen):
    width = 660
    overlay = True

    def __init__(self, host: Host, routes: Routes, lesson: Lesson, *, at_table: bool) -> None:
        super().__init__(host)
        self._routes, self._lesson, self._at_table = routes, lesson, at_table
        self._later = lessons()[lessons().index(lesson) + 1 :]

    def build(self) -> Widget:
        at_table = Button("finish", "Finish the hand", self.back) if self._at_table else None
        if self._later:
            title, other = "Well played", at_table
            onward = Button(_ONWARD, "Next lesson", self._next, primary=True)
        else:
            title, start = "You are ready for a game", self._routes.new_game
            other = Button("500", "Play to 500", partial(start, RULES_500))
            onward = Button(_ONWARD, "Play to 250", partial(start, RULES_250), primary=True)
        words = Label(self._lesson.conclusion())
        back = Button("lessons", "All lessons", self._routes.show_lessons)
        return page(title, words, back, other, Spacer(), onward, subtitle=self._lesson.title())

    def _next(self) -> None:
        self._routes.show_lessons()
        self._routes.play_lesson(self._later[0])
