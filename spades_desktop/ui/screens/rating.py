"""The player's rating, its uncertainty and its history."""

from spades_desktop.text.catalogue import Message, _, number, plural
from spades_desktop.text.rating import among_the_levels, how_it_works, no_rating_yet, rating_basis
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.screens.parts.rating_charts import rating_history, rating_scale
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Label,
    Panel,
    Progress,
    Row,
    Style,
    Tone,
    Widget,
)


class RatingScreen(SavedGamesScreen):
    fixed_title = Message("Your rating")
    width = 1200

    @property
    def animating(self) -> bool:
        return super().animating or not self.app.ratings.ready

    def update(self, dt: float) -> None:
        super().update(dt)
        was_ready, was_waiting = self.app.ratings.ready, self.app.ratings.waiting
        if self.app.ratings.poll():
            self.refresh()
            if not was_ready or (was_waiting and not self.app.ratings.waiting):
                self.host.read_again()

    def build(self) -> Widget:
        ratings = self.app.ratings
        scale = rating_scale(ratings.now, self._preferences.usual_portrait)
        chart = None
        if ratings.history[1:]:
            heading = Label(_("Hand by hand, with its uncertainty"), Style.CAPTION)
            course = rating_history(ratings.history).stretch_down()
            chart = Panel(Column(heading, course, gap=6), padding=20).stretch_down()
        return Column(
            self.progress() or self._analysing(),
            Panel(Column(self._headline(), scale), inset=True),
            chart,
            Column(*map(note, how_it_works()), gap=6),
        )

    def _analysing(self) -> Widget | None:
        done, waiting = len(self.app.ratings.lost), self.app.ratings.waiting
        if not waiting:
            return None
        words = plural("Analysing {count} earlier hand", "Analysing {count} earlier hands", waiting)
        return Row(note(words), Progress(done / (done + waiting)))

    def _headline(self) -> Widget:
        ratings = self.app.ratings
        if (rating := ratings.now) is None:
            return Label(no_rating_yet(ratings), Style.STRONG)
        doubt = _("give or take {points}", points=rating.uncertainty)
        figure = Row(Label(number(rating.value), Style.DISPLAY), Label(doubt, tone=Tone.MUTED))
        words = Column(
            Label(among_the_levels(rating), Style.HEADING, Tone.US),
            Label(rating_basis(rating, len(ratings.lost))),
            gap=2,
        )
        return Row(figure, words.grow(basis=300), gap=32)
