"""The pages that open and close a lesson."""

from functools import partial

from pygame import Surface

from spades_desktop.bots.levels import Level
from spades_desktop.engine import RULES_500, View, view
from spades_desktop.play.lessons import ENOUGH_FOR_A_GAME, Illustration, Lesson, Page, lessons
from spades_desktop.text.catalogue import _
from spades_desktop.text.people import People
from spades_desktop.text.wording import part_of
from spades_desktop.ui import pages
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.parts.card_rows import face_down_hand, face_up_row
from spades_desktop.ui.screens.parts.faces import who_plays_whom
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.table.scoreboard import Scoreboard
from spades_desktop.ui.table.timeline import Picture
from spades_desktop.ui.toolkit.widgets import Button, Canvas, Column, Label, Spacer, Widget, page

_ONWARD = "onward"
_CARD_HEIGHT = 126


class _SteadyBody(Widget):
    """One page's body, as tall as the tallest, so that the buttons stay under the pointer."""

    def __init__(self, bodies: list[Widget], index: int) -> None:
        super().__init__([bodies[index]])
        self._pages = bodies

    def height(self, theme: Theme, width: int) -> int:
        return max(each.height(theme, width) for each in self._pages)


class Introduction(AppScreen):
    width = 700
    overlay = True

    def __init__(self, app: Context, lesson: Lesson) -> None:
        super().__init__(app)
        self._lesson = lesson
        self._index = 0

    def build(self) -> Widget:
        lesson, index = self._lesson, self._index
        shown, last = lesson.pages[index], index == len(lesson.pages) - 1
        onward = (_("Start"), self.back) if last else (_("Next"), partial(self._turn, 1))
        return page(
            shown.heading(),
            _SteadyBody([self._body(each) for each in lesson.pages], index),
            Button("leave", _("Leave"), self.app.link(pages.LEARN)),
            Button("previous", _("Back"), partial(self._turn, -1)) if index else None,
            Spacer(),
            note(part_of(index + 1, len(lesson.pages))) if len(lesson.pages) > 1 else None,
            Button(_ONWARD, *onward, primary=True),
            subtitle=_(
                "Lesson {number}: {title}", number=lessons().index(lesson) + 1, title=lesson.title()
            ),
        )

    def _body(self, shown: Page) -> Widget:
        paragraphs = Column(*map(Label, shown.text().split("\n")), gap=6)
        return Column(self._picture(shown), paragraphs, gap=18)

    def _picture(self, shown: Page) -> Widget | None:
        lesson, preferences = self._lesson, self._preferences
        match shown.picture:
            case Illustration.PLAYERS:
                return who_plays_whom(preferences, 96)
            case Illustration.CARDS:
                return face_up_row(shown.cards.split(), preferences.deck_style, _CARD_HEIGHT)
            case Illustration.FACE_DOWN:
                return face_down_hand(preferences.settings.back, _CARD_HEIGHT)
            case Illustration.SCOREBOARD:
                people = preferences.people_of(preferences.settings.characters, lesson.learner)
                return _scoreboard(view(lesson.game.state, lesson.learner), people)
        return None

    def _turn(self, direction: int) -> None:
        self._index += direction
        self.scroll_to_top()
        self.refresh(_ONWARD)
        self.host.ignore_double_click()
        self.host.read_again()


class Conclusion(AppScreen):
    width = 820
    overlay = True

    def __init__(self, app: Context, lesson: Lesson, at_table: bool) -> None:
        super().__init__(app)
        self._lesson, self._at_table = lesson, at_table
        app.preferences.change(lessons_done=app.store.settings.lessons_done | {lesson.id})
        self._later = lessons()[lessons().index(lesson) + 1 :]

    def build(self) -> Widget:
        lesson, title = self._lesson, _("Well played")
        if lesson.id == ENOUGH_FOR_A_GAME:
            title = _("You are ready for a game")
            other = Button("next", _("Next lesson"), self._next)
            onward = Button(_ONWARD, _("Play an easy game"), self._play_first_game, primary=True)
        elif self._later:
            other = Button("drills", _("Drills"), self._drill)
            onward = Button(_ONWARD, _("Next lesson"), self._next, primary=True)
        else:
            other, onward = None, Button(_ONWARD, _("Drills"), self._drill, primary=True)
        return page(
            title,
            Label(lesson.conclusion()),
            Button("lessons", _("All lessons"), self.app.link(pages.LEARN)),
            Button("finish", _("Finish the hand"), self.back) if self._at_table else None,
            Spacer(),
            other,
            onward,
            subtitle=lesson.title(),
        )

    def _next(self) -> None:
        self.app.open(pages.LEARN)
        self.app.play_lesson(self._later[0])

    def _drill(self) -> None:
        self.app.open(pages.LEARN)
        self.app.open(pages.DRILL_ROUND, self._lesson)

    def _play_first_game(self) -> None:
        self.app.new_game(
            RULES_500, lineup=self._preferences.settings.characters.against(Level.EASY)
        )


def _scoreboard(seen: View, people: People) -> Widget:
    """The table's scoreboard, as a picture that cannot be pressed."""
    board = Scoreboard(Picture.at_rest(seen), people, (_("Lesson"),), lambda: None)

    def paint(surface: Surface, theme: Theme) -> None:
        board.place(theme, board.measure(theme).move_to(centerx=surface.width // 2))
        board.draw(painter := Painter(theme))
        surface.blit(painter.flattened(surface.get_rect()))

    return Canvas(paint, board.height)
