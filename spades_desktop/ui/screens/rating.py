"""The player's rating, its uncertainty and its history."""

from spades_desktop.storage import USUAL_SEAT
from spades_desktop.text.rating import among_the_levels, grounds, hands_to_go, how_it_works
from spades_desktop.text.wording import counted
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.screens.parts.rating_charts import rating_history, rating_scale
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Progress,
    Row,
    Spacer,
    Style,
    Tone,
    Widget,
    page,
)


class RatingScreen(SavedGamesScreen):
    width = 940

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        people = app.preferences.people_of(app.store.settings.characters)
        self._ratings, self._portrait = app.ratings, app.preferences.portrait(people, USUAL_SEAT)

    @property
    def animating(self) -> bool:
        return super().animating or not self._ratings.ready

    def update(self, dt: float) -> None:
        super().update(dt)
        was_ready, was_waiting = self._ratings.ready, self._ratings.waiting
        if self._ratings.poll():
            self.refresh()
            if not was_ready or (was_waiting and not self._ratings.waiting):
                self.host.read_again()

    def build(self) -> Widget:
        body = Column(
            self.progress() or self._analysing(),
            self._headline(),
            rating_scale(self._ratings.now, self._portrait),
            self._history(),
            Column(*map(note, how_it_works()), gap=6),
            gap=14,
        )
        return page(
            "Your rating",
            body,
            Button("statistics", "Statistics", self.app.link(pages.STATISTICS)),
            Spacer(),
            Button("done", "Done", self.back, primary=True),
        )

    def _analysing(self) -> Widget | None:
        done, waiting = len(self._ratings.lost), self._ratings.waiting
        if not waiting:
            return None
        words = f"Analysing {counted(waiting, 'earlier hand')}"
        return Row(note(words), Progress(done / (done + waiting)))

    def _headline(self) -> Widget:
        ratings = self._ratings
        if (rating := ratings.now) is None:
            is_settled = ratings.ready and not ratings.waiting
            return Label(
                hands_to_go(len(ratings.lost)) if is_settled else "Looking over your games…"
            )
        doubt = f"give or take {rating.uncertainty}"
        figure = Row(
            Label(f"{rating.value:,}", Style.DISPLAY),
            Label(f"± {rating.uncertainty}", Style.HEADING, Tone.MUTED, spoken=doubt),
        )
        words = Column(
            Label(among_the_levels(rating), Style.HEADING, Tone.US),
            Label(grounds(rating, len(ratings.lost))),
            gap=2,
        )
        return Row(figure, words.grow(basis=300), gap=32)

    def _history(self) -> Widget | None:
        if len(history := self._ratings.history) < 2:
            return None
        chart = rating_history(history, 130 if self.host.theme.short else 190)
        heading = Label("Hand by hand, with its uncertainty", Style.CAPTION)
        return Panel(Column(heading, chart, gap=6), inset=True, padding=16)
