"""The end of a game."""

from spades_desktop.play.match import Match
from spades_desktop.play.reviews import Reviews
from spades_desktop.text.results import PLACES, final_score, winner_headline
from spades_desktop.text.wording import figure
from spades_desktop.ui.platform.sound import Cue, Sounds
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.screens.parts.charts import score_graph
from spades_desktop.ui.screens.parts.confetti import Confetti
from spades_desktop.ui.screens.parts.routes import Routes
from spades_desktop.ui.screens.parts.scores import side_tones
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Grid,
    Label,
    Panel,
    Row,
    Scroll,
    ShortLabel,
    Spacer,
    Style,
    Tone,
    Widget,
)


class Winner(Screen):
    width = 620

    def __init__(
        self,
        host: Host,
        routes: Routes,
        preferences: Preferences,
        match: Match,
        reviews: Reviews,
        sounds: Sounds,
    ) -> None:
        super().__init__(host)
        self._routes = routes
        self.saved, self.game = match.saved, match.game
        self._people = preferences.people(match.saved, match.watcher)
        self.won = self._people.is_yours(self.game.winner)
        festive = self.won and not preferences.settings.reduced_motion
        self.confetti = Confetti() if festive else None
        self._last_hand = reviews.of(
            self.saved, self.game, len(self.game.states) - 1, match.watcher
        )
        sounds.play(Cue.WIN if self.won else Cue.LOSE)

    @property
    def animating(self) -> bool:
        return self.confetti is not None

    def update(self, dt: float) -> None:
        self._last_hand.poll()  # so that its mistakes reach the statistics
        if self.confetti and not self.confetti.advance(dt):
            self.confetti = None

    def draw(self, painter: Painter) -> None:
        if self.confetti:
            self.confetti.draw(painter)
        super().draw(painter)

    def build(self) -> Widget:
        routes, game, level = self._routes, self.game, self.saved.opponents
        assert game.winner is not None
        facts = (
            f"Against {level} opponents, assisted"
            if self.saved.assisted
            else f"Against {level} opponents"
        )
        tone = Tone.GOLD if self.won else Tone.TEXT
        heading = Column(
            Label(winner_headline(game.winner, self._people), Style.DISPLAY, tone, "centre"),
            Label(final_score(game), Style.HEADING, align="centre"),
            Label(facts, tone=Tone.MUTED, align="centre"),
            gap=2,
        )
        standings = None if game.record.rules.partners else self._standings()
        body = Column(heading, standings, score_graph(game, self._people), gap=24)
        buttons = Row(
            Button("home", "Home", self.host.go_home),
            Button("sheet", "Score sheet", lambda: routes.show_score_sheet(game, self._people)),
            Spacer(),
            Button(
                "new_game", "New game", lambda: routes.new_game(game.record.rules), primary=True
            ),
        )
        return Panel(Column(Scroll(body), buttons, gap=24))

    def _standings(self) -> Widget:
        """Equal scores share a place."""
        tones = side_tones(self.game.record.rules, self._people)
        scores = {side: self.game.totals[side].score for side in tones}
        columns: list[Widget] = []
        for side in sorted(scores, key=lambda side: -scores[side]):
            place = 1 + sum(score > scores[side] for score in scores.values())
            columns.append(
                Column(
                    Label(PLACES[place], Style.SMALL, Tone.MUTED, "centre"),
                    ShortLabel(self._people.side_name(side), Style.STRONG, tones[side], "centre"),
                    Label(figure(scores[side]), Style.HEADING, align="centre"),
                    gap=0,
                )
            )
        return Grid([columns], gap=12, stretch=None)
