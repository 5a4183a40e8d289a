"""What opens over the table: the last trick, the score sheet and the cards still out."""

from spades_desktop.engine import View
from spades_desktop.play.match import Match
from spades_desktop.text.cards import card_name
from spades_desktop.text.catalogue import _, sentences
from spades_desktop.text.people import People
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.screens.parts.charts import score_graph
from spades_desktop.ui.screens.parts.scores import score_sheet
from spades_desktop.ui.table.counter import counter_sheet
from spades_desktop.ui.toolkit.widgets import (
    Button,
    CardView,
    Column,
    Grid,
    Label,
    Spacer,
    Style,
    Tone,
    Widget,
    page,
)


class _Overlay(AppScreen):
    overlay = True

    def sheet(self, title: str, body: Widget, subtitle: str = "") -> Widget:
        close = Button("close", _("Close"), self.back, primary=True)
        return page(title, body, Spacer(), close, subtitle=subtitle)


class LastTrick(_Overlay):
    width = 620

    def __init__(self, app: Context, view: View, people: People) -> None:
        super().__init__(app)
        self.view, self.people = view, people

    def build(self) -> Widget:
        trick, settings = self.view.tricks[-1], self._preferences.settings
        people = self.people
        cards: list[Widget] = []
        players: list[Widget] = []
        for seat, card in trick.plays:
            won = seat is trick.winner
            name = people.who(seat)
            spoken = f"{name}: {card_name(card)}"
            cards.append(CardView(card, 104, settings, best=won, spoken=spoken))
            tone = Tone.GOLD if won else Tone.MUTED
            players.append(Label(name, Style.CAPTION, tone, "centre", spoken=""))
        led = people.about(trick.leader, "You led.", "{name} led.")
        taken = people.about(trick.winner, "You took it.", "{name} took it.")
        body = Grid([cards, players], gap=10, row_gap=2, stretch=None)
        return self.sheet(_("Last trick"), body, sentences(led, taken))


class ScoreSheet(_Overlay):
    width = 720

    def __init__(self, app: Context, match: Match) -> None:
        super().__init__(app)
        self._match, self.game, self.people = match, match.game, app.preferences.people(match.saved)

    def build(self) -> Widget:
        if not self.game.results:
            return self.sheet(
                _("Score sheet"), Label(_("No hand is finished yet."), tone=Tone.MUTED)
            )
        body = Column(
            score_sheet(
                self.game,
                self.people,
                self._match.saved.assisted_hands if self._match.kind.kept else (),
            ),
            None if self._match.kind.duplicate else score_graph(self.game, self.people),
            gap=20,
        )
        return self.sheet(_("Score sheet"), body)


class CardsOut(_Overlay):
    width = 700

    def __init__(self, app: Context, view: View, people: People) -> None:
        super().__init__(app)
        self.view, self.people = view, people

    def build(self) -> Widget:
        body = counter_sheet(self.view, self.people)
        return self.sheet(_("Cards still out"), body, _("Those not played, and not in your hand."))
