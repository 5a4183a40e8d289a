"""Progress: the rating, what to work on, the figures, the latest games and the honours."""

from functools import partial

from spades_desktop.progress.expert import EXPERT
from spades_desktop.progress.honours import Honour
from spades_desktop.progress.ladder import honours_won
from spades_desktop.progress.losses import recent_losses
from spades_desktop.progress.statistics import Selection, Statistic, statistics
from spades_desktop.progress.summary import Summary
from spades_desktop.text.catalogue import _, number, sentences
from spades_desktop.text.ladder import citation, honours_count
from spades_desktop.text.rating import no_rating_yet, recent_change
from spades_desktop.text.statistics import (
    MEASURE_NAMES,
    beside_the_expert,
    word_amount,
    word_what_to_work_on,
)
from spades_desktop.text.summaries import day_words, game_names
from spades_desktop.ui import pages
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import BLACK, BRASS, mix
from spades_desktop.ui.screens.parts.bar import Section
from spades_desktop.ui.screens.parts.honours import honour_medal
from spades_desktop.ui.screens.parts.list_rows import game_row, topic_row
from spades_desktop.ui.screens.parts.pieces import note, titled
from spades_desktop.ui.screens.parts.rating_charts import rating_scale
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.screens.parts.tiles import Link, ListRow, PanelTile
from spades_desktop.ui.toolkit.widgets import (
    Cells,
    Centred,
    Column,
    Divider,
    Label,
    Padded,
    Panel,
    Panes,
    Row,
    Style,
    Tile,
    Tone,
    Widget,
    icon_image,
)

_ROWS = 4  # in each of the three panels
_ROOM_FOR_EVERY_MEDAL = 1140  # on one line
_FIGURES = (Statistic.CONTRACTS, Statistic.NILS, Statistic.COVERED, Statistic.BAGS)


class ProgressScreen(SavedGamesScreen):
    section = Section.PROGRESS

    def games_changed(self) -> None:
        self._games = self.history.summaries()
        self._totals = statistics(Selection.usual_for(self._games).pick(self._games), {})
        self._honours = honours_won(self._games)
        self._losses = recent_losses(self.store, self._games)
        self.refresh()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.app.ratings.poll():
            self._losses = recent_losses(self.store, self._games)
            self.refresh()

    def build(self) -> Widget:
        panels = Panes(
            self._themes().grow(basis=340),
            self._figures().grow(basis=300),
            self._recent_games().grow(basis=370),
        )
        return Column(self._rating(), panels.stretch_down(), self._medals(), gap=14)

    def read_aloud(self) -> None:
        self.host.say(_("Progress"))
        super().read_aloud()

    def _rating(self) -> Widget:
        ratings = self.app.ratings
        if rating := ratings.now:
            spoken = _("give or take {points}", points=rating.uncertainty)
            doubt = Label(f"± {rating.uncertainty}", Style.STRONG, spoken=spoken)
            lines = [
                Row(Label(number(rating.value), Style.DISPLAY), doubt, gap=10),
                Label(recent_change(ratings.history), Style.CAPTION, Tone.MUTED),
            ]
        else:
            lines = [Label(no_rating_yet(ratings), Style.STRONG)]
        heading = Label(_("Your rating"), Style.CAPTION)
        why = Label(_("It judges your decisions, not your luck."), Style.SMALL)
        scale = rating_scale(rating, self._preferences.usual_portrait)
        words_column = Column(heading, *lines, why, gap=0 if rating else 6)
        content = Row(words_column.grow(0, 290), scale.grow(basis=420), gap=24)
        return _FeltTile("rating", content, self.app.link(pages.RATING), padding=(24, 10))

    def _themes(self) -> Widget:
        losses, link = self._losses, self.app.link
        rows: list[Widget] = []
        for topic in losses.costliest_first[:_ROWS] if losses.points else ():
            rows.append(row := topic_row(topic, losses, link(pages.ERRORS, topic)))
            row.chosen = topic is losses.weakest
        onward = Link("themes", _("All themes"), link(pages.ERRORS, losses.costliest_first[0]))
        body = _nothing_yet(word_what_to_work_on(losses))
        if rows:
            unit = Label(_("Points lost a hand"), Style.CAPTION, Tone.MUTED, "right")
            body = Column(Padded(unit, 10, 0), _even(rows).stretch_down(), gap=4)
        return _panel(_("What to work on"), onward, body)

    def _figures(self) -> Widget:
        def line(name: str, own: str, experts: str, style: Style) -> Widget:
            yours = Label(own, style, Tone.US, "right", spoken="").grow(0, 52)
            theirs = Label(experts, style, Tone.MUTED, "right", spoken="").grow(0, 66)
            spoken = beside_the_expert(name, own, experts) if name else ""
            return Row(Label(name, spoken=spoken).grow(basis=100), yours, theirs, gap=6)

        rows = [line("", _("You"), _("Expert"), Style.CAPTION)]
        for measure in _FIGURES:
            own, experts = (word_amount(measure, measure.of(of)) for of in (self._totals, EXPERT))
            figures = Centred(line(MEASURE_NAMES[measure](), own, experts, Style.HEADING))
            rows += [Divider(), figures.stretch_down()]
        table = Padded(Column(*rows, gap=4), 10, 0)
        onward = Link("figures", _("All figures"), self.app.link(pages.STATISTICS))
        return _panel(_("Beside the expert"), onward, table)

    def _recent_games(self) -> Widget:
        words = titled(_("Are the deals fair?"), _("See how your cards have run"))
        fair = Row(icon_image(Icon.SCALES, Tone.US, 26), words.grow(basis=100))
        fairness = ListRow("fairness", fair, self.app.link(pages.FAIRNESS))
        rows = [*map(self._game, self._games[: _ROWS - 1])]
        body = _even([*rows, *(Widget() for _slot in range(_ROWS - 1 - len(rows))), fairness])
        if not rows:
            empty = _nothing_yet(_("Every game you play is kept here, to review any hand."))
            body = Column(empty.stretch_down(), fairness)
        onward = Link("games", _("All games"), self.app.link(pages.HISTORY))
        return _panel(_("Recent games"), onward, body)

    def _game(self, game: Summary) -> Widget:
        details = f"{day_words(game.updated)} · {game_names(game, self.store.settings)[0]}"
        return game_row(game, details, partial(self.with_game, game, self.show_game))

    def _medals(self) -> Widget:
        def medal(honour: Honour) -> Widget:
            won = honour in self._honours
            name = Label(
                citation(honour)[0], Style.CAPTION, Tone.TEXT if won else Tone.MUTED, "centre"
            )
            return Column(honour_medal(honour, 58, won=won), name, gap=2)

        count = honours_count(len(self._honours))
        words = Column(Label(_("Honours"), Style.HEADING), note(count), gap=0)
        is_roomy = self.host.area.width >= self.host.theme.text_px(_ROOM_FOR_EVERY_MEDAL)
        medals = Cells([*map(medal, Honour)], len(Honour) // (1 if is_roomy else 2), gap=6)
        content = Row(words.grow(0, 110), medals.grow(basis=600))
        tile = PanelTile("honours", content, self.app.link(pages.HONOURS), padding=(24, 10))
        tile.description = sentences(_("Honours."), count)
        return tile


class _FeltTile(Tile):
    def draw_background(self, painter: Painter) -> None:
        theme, radius = painter.theme, painter.theme.px(14)
        middle, corner = theme.cloth
        top = mix(middle, corner, 0.3 if self.hovered else 0.45)
        painter.shaded(self.rect, radius, top, mix(middle, corner, 0.8))
        painter.box(self.rect, radius, None, theme.edge or mix(BRASS, BLACK, 0.3), theme.px(1))


def _panel(title: str, onward: Widget, body: Widget) -> Widget:
    heading = Row(Padded(Label(title, Style.HEADING), 10, 0).grow(basis=120), onward, gap=0)
    return Panel(Column(heading, body.stretch_down(), gap=2), padding=12)


def _even(rows: list[Widget]) -> Widget:
    return Cells(rows, 1, gap=6)


def _nothing_yet(words: str) -> Widget:
    return Centred(Padded(Label(words, tone=Tone.MUTED, align="centre"), 20, 20))
