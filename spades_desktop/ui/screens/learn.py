"""Learn: the path of themes, the drills that are due, and the rules."""

from functools import partial

from spades_desktop.progress.drills import Drill, DrillBook
from spades_desktop.progress.themes import ThemeProgress, next_theme, theme_progress
from spades_desktop.text import learning as words
from spades_desktop.text.catalogue import _
from spades_desktop.ui import pages
from spades_desktop.ui.render.art.learning import card_fan, magnifier, rule_book
from spades_desktop.ui.screens.parts.bar import Section
from spades_desktop.ui.screens.parts.felt_panel import FeltPanel
from spades_desktop.ui.screens.parts.learning_path import (
    DRILLS,
    LESSON,
    OpenCard,
    StageHeading,
    Stop,
    WindingPath,
)
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.screens.parts.tiles import picture_tile
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Centred,
    Column,
    Image,
    Label,
    Panel,
    Panes,
    Scroll,
    Style,
    Tone,
    Widget,
)

_START = "start"


class LearnScreen(SavedGamesScreen):
    section = Section.LEARN
    _due: list[Drill]
    _themes: list[ThemeProgress]
    _chosen: str | None = None  # the id of the theme that the player has opened

    def shown(self) -> None:
        super().shown()
        self.refresh(_START if self._due and not self._chosen else _next_step(self._open))

    @property
    def _open(self) -> ThemeProgress:
        chosen = (theme for theme in self._themes if theme.lesson.id == self._chosen)
        return next(chosen, next_theme(self._themes))

    def games_changed(self) -> None:
        book = DrillBook(self.history)
        self._due, self._themes = book.due, theme_progress(book, self.store.settings.lessons_done)
        self.refresh()

    def build(self) -> Widget:
        stops = [self._stop(theme) for theme in self._themes]
        each = len(stops) // len(words.STAGES)
        stages = {name(): stops[i * each : (i + 1) * each] for i, name in enumerate(words.STAGES)}
        if self.one_column:
            rows = [Column(StageHeading(name), *row, gap=6) for name, row in stages.items()]
            panels = [FeltPanel(Column(*rows)), self._study(), self._rules()]
            panels.insert(0 if self._due else 1, self._due_panel())
            return Column(*panels, gap=16)
        side = Column(self._due_panel().stretch_down(), self._study(), self._rules(), gap=16)
        path = FeltPanel(Scroll(WindingPath(stages)))
        return Panes(path.grow(5, 560), Scroll(side).grow(1, 230))

    def _stop(self, theme: ThemeProgress) -> Stop | OpenCard:
        here, lesson = next_theme(self._themes), theme.lesson
        face = self._preferences.usual_portrait if theme is here else None
        if theme is not self._open:
            return Stop(theme, face, partial(self._choose, theme), in_a_list=self.one_column)
        play, drill = partial(self.app.play_lesson, lesson), partial(self.start_drills, lesson)
        return OpenCard(theme, face, play, drill, None if self._due else _next_step(theme))

    def _choose(self, theme: ThemeProgress) -> None:
        self._chosen = theme.lesson.id
        self.host.ignore_double_click()
        self.host.say(theme.lesson.summary())
        self.refresh(_next_step(theme))

    def _due_panel(self) -> Widget:
        heading, line = words.on_what_is_due(self._due)
        style = self._preferences.deck_style
        caption = _("Start") if self._due else _("Mixed drills")
        cards = Image(lambda theme: card_fan(theme.px(110 if theme.short else 150), style))
        content = Column(
            Label(_("Due today"), Style.CAPTION, Tone.GOLD, "centre"),
            None if self.one_column else cards,
            Column(
                Label(heading, Style.TITLE, align="centre"),
                Label(line, Style.SMALL, Tone.MUTED, "centre"),
                gap=0,
            ),
            self.progress(),
            Button(_START, caption, partial(self.start_drills, None), primary=bool(self._due)),
        )
        return Panel(Centred(content), padding=20)

    def _study(self) -> Widget:
        about, small = _("Ask the coach about any 13 cards"), self.host.theme.short
        show = self.app.link(pages.STUDY)
        return picture_tile("study", magnifier, _("Study a hand"), about, show, small=small)

    def _rules(self) -> Widget:
        show = self.app.link(pages.ALL_RULES, self.store.settings.last_rules)
        about, small = _("How every game is played and scored"), self.host.theme.short
        return picture_tile("rules", rule_book, _("The rules"), about, show, small=small)


def _next_step(theme: ThemeProgress) -> str:
    """The id of the button that a player who opens the theme most likely wants."""
    return DRILLS if theme.lesson_done else LESSON
