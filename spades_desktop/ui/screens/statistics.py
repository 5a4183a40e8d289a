"""All the figures, each beside the expert's, and a chart of any one of them over time."""

from functools import partial

from spades_desktop.progress.expert import EXPERT
from spades_desktop.progress.statistics import (
    Selection,
    Statistic,
    lost_by_hand,
    over_time,
    statistics,
)
from spades_desktop.text.catalogue import Message, _, with_commas
from spades_desktop.text.statistics import (
    MEASURE_NAMES,
    beside_the_expert,
    how_the_expert_was_measured,
    word_amount,
    word_basis,
    word_streaks,
)
from spades_desktop.text.summaries import date_words
from spades_desktop.ui.context import Context
from spades_desktop.ui.screens.parts.charts import paint_trend
from spades_desktop.ui.screens.parts.filters import filters
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.screens.parts.tiles import PanelTile
from spades_desktop.ui.toolkit.widgets import (
    Canvas,
    Cells,
    Centred,
    Column,
    Label,
    Panel,
    Row,
    Spacer,
    Style,
    Tone,
    Widget,
)


class StatisticsScreen(SavedGamesScreen):
    fixed_title = Message("All figures")

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._chosen: Selection | None = None  # until the player touches a filter
        self._measure = Statistic.WINS

    def games_changed(self) -> None:
        self._games = self.history.summaries()
        self._selection = self._chosen or Selection.usual_for(self._games)
        games = self._selection.pick(self._games)
        points_lost = lost_by_hand(self.store, games)
        self._periods = over_time(games, points_lost)
        self._totals = statistics(games, points_lost, [period for _when, period in self._periods])
        if self._measure not in self._measures:
            self._measure = Statistic.WINS
        self.refresh()

    def _select(self, selection: Selection) -> None:
        self._chosen = selection
        self.games_changed()
        self.host.read_again()

    @property
    def _measures(self) -> list[Statistic]:
        rules = self._selection.rules
        return [each for each in Statistic if rules is None or each.applies_under(rules)]

    def read_aloud(self) -> None:
        """Reads the figures, which the usual reading would skip as they lie in controls."""
        self.host.say(self.title)
        self.host.say(word_streaks(self._totals))
        for measure in self._measures:
            if measure.of(self._totals) is not None:
                self.host.say(self._spoken(measure))
        self.repeat_focus()

    def build(self) -> Widget:
        return Column(
            self.progress(),
            filters(self._selection, self._games, self.store.settings, self._select),
            Label(word_streaks(self._totals), Style.STRONG),
            Cells([*map(self._figure, self._measures)], 2 if self.one_column else 5, gap=12),
            Panel(self._chart(), padding=18).stretch_down(),
            note(how_the_expert_was_measured()),
        )

    def _spoken(self, measure: Statistic) -> str:
        own, experts = (word_amount(measure, measure.of(of)) for of in (self._totals, EXPERT))
        return beside_the_expert(MEASURE_NAMES[measure](), own, experts)

    def _figure(self, measure: Statistic) -> Widget:
        def choose() -> None:
            self._measure = measure
            self.read_out(self._chart())

        own, experts = (word_amount(measure, measure.of(of)) for of in (self._totals, EXPERT))
        beside = Label(_("Expert {amount}", amount=experts), Style.CAPTION, Tone.MUTED)
        content = Column(
            Label(MEASURE_NAMES[measure](), Style.CAPTION),
            Row(Label(own, Style.FIGURE, Tone.US).grow(basis=0), beside, gap=6),
            note(word_basis(measure, self._totals)),
            gap=0,
        )
        tile = PanelTile(measure.name, content, choose, padding=(14, 10), fills=True)
        tile.chosen = measure is self._measure
        tile.description = f"{self._spoken(measure)} {word_basis(measure, self._totals)}"
        return tile

    def _chart(self) -> Widget:
        measure = self._measure
        values = ((when, measure.of(period)) for when, period in self._periods)
        points = [(when, value) for when, value in values if value is not None]
        heading = _("{figure}, over time", figure=MEASURE_NAMES[measure]())
        title = Label(heading, Style.CAPTION, Tone.GOLD)
        if len(points) < 2:
            waiting = _("The chart appears once two games have something to show.")
            empty = Centred(Label(waiting, tone=Tone.MUTED, align="centre"))
            return Column(title, empty.stretch_down())
        amounts = [value for _when, value in points]
        spoken = with_commas(word_amount(measure, value) for value in amounts)
        chart = Canvas(
            partial(paint_trend, measure, amounts, measure.of(EXPERT)),
            lambda theme, width: theme.px(70) + theme.text_px(50),
            spoken=_("From old to new: {amounts}", amounts=spoken),
        )
        first, last = (note(date_words(points[end][0], clock=False)) for end in (0, -1))
        return Column(title, chart.stretch_down(), Row(first, Spacer(), last), gap=4)
