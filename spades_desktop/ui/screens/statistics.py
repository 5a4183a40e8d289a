"""Statistics: what to work on, the figures, and a chart of any one of them over time."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from spades_desktop.bots.levels import Level
from spades_desktop.coach.topics import Topic
from spades_desktop.play.topic_lessons import lesson_on
from spades_desktop.progress.losses import recent_losses
from spades_desktop.progress.statistics import (
    Selection,
    Statistic,
    lost_to_errors,
    over_time,
    statistics,
)
from spades_desktop.text.rules import rules_names
from spades_desktop.text.statistics import MEASURE_NAMES, word_amount, word_basis, word_streaks
from spades_desktop.text.summaries import date_words
from spades_desktop.ui.context import Context
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.parts.charts import paint_trend
from spades_desktop.ui.screens.parts.pieces import TABS, Shelf, note, rewind
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.screens.parts.topic_losses import topic_losses
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Canvas,
    Choice,
    Column,
    Label,
    Panel,
    Row,
    Spacer,
    Stepper,
    Style,
    Tile,
    Tone,
    Widget,
    page,
)

_OPPONENTS = {None: "Any opponents"} | {level: f"Against {level}" for level in Level}
_HELP = {False: "Unassisted games", True: "Assisted games", None: "All games"}
_TOPICS, _FIGURES = "topics", "figures"
_TABS = {_TOPICS: "What to work on", _FIGURES: "Figures"}
_SECTION_HEIGHT = 436


class _AtLeast(Column):
    """So tall whatever it holds, which keeps the filters and the tabs under the pointer."""

    def height(self, theme: Theme, width: int) -> int:
        return max(super().height(theme, width), theme.text_px(_SECTION_HEIGHT))

    def least_height(self, theme: Theme, width: int) -> int:
        return super().height(theme, width)


class StatisticsScreen(SavedGamesScreen):
    width = 1040

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._selection = Selection()
        self._chosen = False  # whether the player has touched a filter
        self._measure = Statistic.WINS
        self._chosen_tab: str | None = None

    def games_changed(self) -> None:
        self._games = self.history.summaries()
        names = rules_names(self.store.settings.rule_sets, (game.rules for game in self._games))
        self._rule_sets = {None: "Any rules"} | names
        if self._chosen:
            self._select()
        else:  # a player whose games all had help should not open on an empty page
            self._select(assisted=False if Selection().pick(self._games) else None)

    def _select(self, **changes: Any) -> None:
        self._selection = replace(self._selection, **changes)
        games = self._selection.pick(self._games)
        points_lost = lost_to_errors(self.store, games)
        self._periods = over_time(games, points_lost)
        self._totals = statistics(games, points_lost, [period for _, period in self._periods])
        self._losses = recent_losses(self.store, games)
        if self._measure not in self._measures:
            self._measure = Statistic.WINS
        self.refresh()

    @property
    def _measures(self) -> list[Statistic]:
        rules = self._selection.rules
        return [each for each in Statistic if rules is None or each.applies_under(rules)]

    @property
    def _tab(self) -> str:
        return self._chosen_tab or (_TOPICS if self._losses.points else _FIGURES)

    def _open_tab(self, tab: str) -> None:
        self._chosen_tab = tab
        rewind(self)
        self.host.read_again()

    def read_aloud(self) -> None:
        """The figures lie in controls. Choosing one reads its chart."""
        if self._tab == _TOPICS:
            super().read_aloud()
            return
        self.host.say(f"Statistics. {word_streaks(self._totals)}")
        for measure in self._measures:
            if (value := measure.of(self._totals)) is not None:
                self.host.say(f"{MEASURE_NAMES[measure]()}: {word_amount(measure, value)}")
        self.repeat_focus()

    def _filter(self, field: str, caption: str, options: Mapping[Any, str]) -> Widget:
        def choose(value: object) -> None:
            self._chosen, self._chosen_tab = True, self._tab
            self._select(**{field: value})
            self.host.say(options[value])
            self.host.read_again()

        chosen = getattr(self._selection, field)
        return Stepper(field, caption, options, chosen, choose, bare=True).grow(basis=220)

    def build(self) -> Widget:
        filters = Row(
            self._filter("rules", "Rules", self._rule_sets),
            self._filter("opponents", "Opponents", _OPPONENTS),
            self._filter("assisted", "Help", _HELP),
        )
        tabs = Choice(TABS, "Section", _TABS, self._tab, self._open_tab, bare=True)
        body = Column(self.progress(), filters, tabs, _AtLeast(self._section()))
        return page(
            "Statistics",
            body,
            Spacer(),
            Button("done", "Done", self.back, primary=True),
            subtitle=word_streaks(self._totals),
        )

    def _section(self) -> Widget:
        if self._tab == _TOPICS:
            rules = self._selection.rules
            return topic_losses(self._losses, self._totals, rules, self._teach, self._drill)
        return Column(Shelf(*map(self._figure, self._measures)), Panel(self._chart(), inset=True))

    def _teach(self, topic: Topic) -> None:
        self.app.play_lesson(lesson_on(topic))

    def _drill(self, topic: Topic) -> None:
        self.start_drills(lesson_on(topic))

    def _figure(self, measure: Statistic) -> Widget:
        def choose() -> None:
            self._measure = measure
            self.host.say(" ".join(self._chart().reading()))

        charted = measure is self._measure
        amount, tone = measure.of(self._totals), Tone.GOLD if charted else Tone.TEXT
        spoken = "None yet" if amount is None else None
        content = Column(
            Label(word_amount(measure, amount), Style.TITLE, tone, spoken=spoken),
            Label(MEASURE_NAMES[measure](), Style.CAPTION),
            note(word_basis(measure, self._totals)),
            gap=0,
        )
        return Tile(measure.name, content, choose, padding=(14, 10)).grow(basis=172)

    def _chart(self) -> Widget:
        measure = self._measure
        values = ((when, measure.of(period)) for when, period in self._periods)
        points = [(when, value) for when, value in values if value is not None]
        title = Label(f"{MEASURE_NAMES[measure]()}, over time", Style.CAPTION, Tone.GOLD)
        if len(points) < 2:
            waiting = note("The chart appears once two games have something to show.")
            return Column(title, waiting, Canvas(lambda surface, theme: None, _chart_height), gap=4)
        spoken = "From old to new: " + ", ".join(word_amount(measure, value) for _, value in points)
        chart = Canvas(
            partial(paint_trend, measure, [value for _, value in points]),
            _chart_height,
            spoken=spoken,
        )
        first, last = (note(date_words(points[end][0], clock=False)) for end in (0, -1))
        return Column(title, chart, Row(first, Spacer(), last), gap=4)


def _chart_height(theme: Theme, width: int) -> int:
    """Kept even with no chart, so that the filters stay under the pointer."""
    return theme.px(84) + theme.text_px(50)
