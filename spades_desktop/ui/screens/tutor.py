"""The Tutor's question, before a costly move is made."""

from spades_desktop.coach.verdicts import Verdict
from spades_desktop.play.match import Match
from spades_desktop.play.status import Doubting
from spades_desktop.text.catalogue import _
from spades_desktop.text.review import what_it_cost
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.screens.parts.review_panel import explanation
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Spacer,
    Style,
    Tone,
    Widget,
    page,
)


class TutorQuestion(AppScreen):
    width = 560
    overlay = True

    def __init__(self, app: Context, match: Match, doubting: Doubting) -> None:
        super().__init__(app)
        self._match, self._people = match, app.preferences.people(match.saved)
        self._verdict = Verdict(0, doubting.move, doubting.analysis)

    def build(self) -> Widget:
        verdict = self._verdict
        warning = Label(what_it_cost(verdict), Style.STRONG, Tone.LOSS)
        return page(
            _("Are you sure?"),
            Column(warning, explanation(verdict.reason, self._people, with_move=True)),
            Button("insist", _("I’m sure"), self._insist),
            Spacer(),
            Button("think_again", _("Think again"), self.back, primary=True),
        )

    def back(self) -> None:
        self._match.think_again()
        self.host.pop()

    def _insist(self) -> None:
        self._match.insist()
        self.host.pop()
